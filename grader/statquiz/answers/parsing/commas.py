"""The comma in 5,085, which marks thousands to some writers and decimals to others."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import TypeVar

from msgspec.structs import replace

from statquiz.answers.parsing.readings import Expression, Interval, Number, Unreadable

Reading = TypeVar("Reading", Number, Interval, Expression)

_EITHER = re.compile(r"(?<![\d.,])([1-9]\d{0,2}),(\d{3})(?![.,]?\d)")
# 1.234 shows nothing, since its point may mark thousands.
_SHOWS_POINT = re.compile(
    r"(?<![\w.])(?![1-9]\d{0,2}\.\d{3}(?!\d))\d*\.\d+(?!\.?\d)|\d,\d{3}(?:\.\d|,\d{3}(?!\d))"
    r"|\d (?:in|out of) \d+,\d{3}"
)
_SHOWS_COMMA = re.compile(r"(?<![\d.,])(?:0,\d+|\d+,(?:\d\d?|\d{4,}))(?![.,]?\d)|\d\.\d{3},\d+$")
# Here a comma stands between two numbers: C(10,3) and (3,12).
_PAIR = re.compile(r"\w\([^()]*\)|[(\[][-\d.]+,[-\d.]+[)\]]")


def decimal_mark(answers: Iterable[str]) -> str:
    """The one decimal mark, "." or ",", that these answers use; "" if they show both or none."""
    text = " ; ".join(answers)
    point, comma = _SHOWS_POINT.search(text), _SHOWS_COMMA.search(_PAIR.sub(" ", text))
    if bool(point) == bool(comma):
        return ""
    return "." if point else ","


def has_unclear_comma(typed: str) -> bool:
    """Whether `typed` holds a number like 5,085."""
    return "," in typed and _EITHER.search(typed) is not None


def read_either_way(read: Callable[[str], Reading], typed: str, mark: str) -> Reading:
    """What `read` makes of `typed`, with a comma like that of 5,085 taken in each honest way.

    `mark` is the writer's decimal mark, if it is known. Where two readings are left, the result is
    the one with thousands, and its `other` is the one with decimals.
    """
    try:
        return read(typed)
    except Unreadable as error:
        if not (error.ambiguous and has_unclear_comma(typed)):
            raise
        found: dict[str, Reading] = {}
        for each, spelling in ((".", r"\1\2"), (",", r"\1.\2")):
            with suppress(Unreadable):
                found[each] = read(_EITHER.sub(spelling, typed))
        if not found:
            raise
    if (known := decimal_mark([typed]) or mark) in found:
        return found[known]
    readings = list(found.values())
    return readings[0] if readings[0] == readings[-1] else replace(readings[0], other=readings[-1])
