"""Reading a p-value: a number, a bound such as `< 0.001`, or a bracket from a table."""

from __future__ import annotations

import re

from msgspec import Struct

from statquiz.answers.parsing.intervals import read_interval
from statquiz.answers.parsing.notation import respell
from statquiz.answers.parsing.numbers import read_probability
from statquiz.answers.parsing.readings import Number, Unreadable

_NAME = re.compile(r"\bp[ ._-]?val(?:ue)?\b|(?:\b2 ?\*? ?|\b)p ?\([^()]*\)(?= ?[<>≤≥])", re.I)
_NUMERAL = r"[\d.,]+(?:e-?\d+)? ?%?"
# Each turns a way of writing a p-value into one that the readers of numbers and intervals know.
_REWRITES = tuple(
    (re.compile(pattern, re.IGNORECASE), spelling)
    for pattern, spelling in (
        # R prints "t = 2.1, df = 9, p-value = 0.065".
        (r"^(?:(?!p )[a-z][a-z -]* = -?[\d.]+, )+(?=p [=<])", ""),
        (r"\b(?:less|smaller|lower) than\b|\bbelow\b|\bunder\b", "<"),
        (r"\b(?:more|greater|larger|bigger|higher) than\b|\babove\b|^(?:p (?:is )?)?over\b", ">"),
        (r"^(?:the )?p ?(?:=|:|is) ?(?=[<>≤≥]|between)", ""),
        (r"<<", "<"),
        (r",? ?\(?\b(?:one|two)[ -](?:sided|tailed)\)?$", ""),
        # In "p = 0.03 < 0.05" the p-value is given, and then compared with a cutoff.
        (rf"^(p ?[=≈] ?{_NUMERAL}) ?[<>≤≥] ?(?:α|alpha|(?:(?:α|alpha) ?= ?)?{_NUMERAL})$", r"\1"),
        (rf"^p ?[>≥] ?({_NUMERAL}),? (?:and|but) (?:p ?)?[<≤] ?({_NUMERAL})$", r"\1 < p < \2"),
        (rf"^p ?[<≤] ?({_NUMERAL}),? (?:and|but) (?:p ?)?[>≥] ?({_NUMERAL})$", r"\2 < p < \1"),
    )
)


class Bracket(Struct, frozen=True):
    """The claim that a p-value lies between two numbers. A bound has 0 or 1 as its other end."""

    low: float
    high: float


def read_p_value(typed: str, *, wording: str = "") -> Number | Bracket:
    """The number, bound or bracket in `typed`."""
    text = _NAME.sub("p", respell(typed))
    for pattern, spelling in _REWRITES:
        text = pattern.sub(spelling, text)
    try:
        return read_probability(text, wording=wording)
    except Unreadable as no_number:
        try:
            interval = read_interval(text)
        except Unreadable:
            if not re.search("[<>≤≥]", text):
                raise no_number from None
            raise Unreadable(
                "This cannot be read as a p-value. Type it like 0.013, p < 0.001"
                " or 0.01 < p < 0.02.",
                ambiguous=True,
            ) from None
    low, high = interval.low.value, interval.high.value
    if any(not 0 <= end <= 1 for end in (low, high) if abs(end) != float("inf")):
        raise Unreadable(
            "A p-value lies between 0 and 1. If you mean percentages, put a % sign after each.",
            ambiguous=True,
        )
    return Bracket(max(low, 0.0), min(high, 1.0))
