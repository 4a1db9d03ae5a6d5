"""Reading one number: a measurement, a probability or a count."""

from __future__ import annotations

import math
import re
from functools import partial, reduce

from msgspec.structs import replace

from statquiz.answers.parsing.brackets import split
from statquiz.answers.parsing.counts import bare_count
from statquiz.answers.parsing.decimals import decimal, either_grouping
from statquiz.answers.parsing.evaluation import evaluate
from statquiz.answers.parsing.labels import read_sides, without_part_letter
from statquiz.answers.parsing.notation import respell
from statquiz.answers.parsing.parser import parse
from statquiz.answers.parsing.pitfalls import refuse_date, refuse_pitfalls
from statquiz.answers.parsing.readings import (
    SAME_VALUE,
    Number,
    Unreadable,
    as_percentage,
    several_answers,
    shifted,
    sides_disagree,
)
from statquiz.answers.parsing.tokens import tokenize
from statquiz.answers.parsing.tree import Node, Operation, has_percent
from statquiz.answers.parsing.units import (
    refuse_changing_words,
    split_unit,
    without_rounding_note,
)

_PLAIN_DECIMAL = re.compile(r" ?(-?)(?=\.?[0-9])([0-9]{0,20})(?:\.([0-9]{0,20}))? ?")
_THOUSANDS_DOT = re.compile(r"[1-9]\d{0,2}\.\d{3}")
_SHARE_OF_THOUSANDS = re.compile(r"(\d{1,6})( ?/ ?| in | out of )([1-9]\d{0,2}),\d{3}")
_OR = re.compile(r",? or ", re.IGNORECASE)
_WITH_ASIDE = re.compile(r"([\d.,/]+ ?%?) \((?:or |about |[~≈=] ?)?([\d.,/]+ ?%?)\)")
_NUMBER_WORDS = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen",
    "nineteen", "twenty",
)  # fmt: skip
# A phone puts a space after the point. Only after 0 is it no list's number, as in "1. 25".
_BROKEN_POINT = re.compile(r"^(-?)(?:0 ?[.,'] ?|,)(?=\d+ ?%?$)")
_LEADING_PERCENT = re.compile(r"^% ?([\d.,]+)$")
_WITH_INTERVAL = re.compile(r"(-?[\d.]+)(%?) [(\[](-?[\d.]+)%?[,;] (-?[\d.]+)%?[)\]]")
_DASHED = re.compile(r"([\d.]+) ?- ?([\d.]+)")
# Beyond this a power of ten leaves the range of floats.
_MAX_EXPONENT = 300


def read_number(text: str, *, percent: bool = False, wording: str = "") -> Number:
    """The number in `text`. With `percent` the box asks for a percentage: 51 and 51% are 51.

    The words in the question's `wording` may follow the number as its unit.
    """
    number = plain_decimal(text) or _read(text, wording, count=False)
    return shifted(number, 2) if percent and number.percent else number


def read_probability(text: str, *, wording: str = "") -> Number:
    """As `read_number`, but a decimal above 1 and up to 100 may be a percentage without its sign.

    Other impossible values are read as they are, so that they can be marked wrong.
    """
    # In 618/1,211 the comma marks thousands, since 618/1.211 is no probability.
    share = _SHARE_OF_THOUSANDS.fullmatch(text)
    if share and int(share[1]) > int(share[3]) + 1:
        text = text.replace(",", "")
    number = read_number(text, wording=wording)
    _refuse_range(text, number)
    if 1 < number.value <= 100 and number.digits and not number.percent:
        raise Unreadable(
            f"A probability cannot be above 1. If you mean a percentage, type {number.value:g}%.",
            ambiguous=True,
        )
    return number


def read_count(text: str, *, wording: str = "") -> Number:
    """As `read_number`, but 1,234 is thousands. A value that is not whole is read as it is."""
    number = plain_decimal(text)
    if number is None or number.step < 1:
        number = _read(text, wording, count=True)
    _refuse_range(text, number)
    whole = round(number.value)
    if not number.digits and math.isclose(number.value, whole, rel_tol=1e-15):
        return replace(number, value=float(whole))  # 0.07*100 is 7.000000000000001 in floats
    return number


def plain_decimal(text: str) -> Number | None:
    """The number, if it is only digits with a sign and a point. Most answers need no parser."""
    match = _PLAIN_DECIMAL.fullmatch(text)
    if match is None:
        return None
    number = decimal(match[2], match[3] or "")
    return _negated(number) if match[1] else number


def estimate_and_interval(text: str) -> tuple[str, str] | None:
    """The two halves of a report like "0.51 (0.48, 0.54)", if the estimate is in the interval."""
    if match := _WITH_INTERVAL.fullmatch(text):
        estimate, low, high = map(plain_decimal, match.group(1, 3, 4))
        if estimate and low and high and low.value <= estimate.value <= high.value:
            return match[1] + match[2], f"({match[3]}{match[2]}, {match[4]}{match[2]})"
    return None


def _refuse_range(typed: str, number: Number) -> None:
    """No count or probability is a subtraction that leaves nothing, as 50-50 and 384-385 do."""
    if number.value <= 0 and not number.digits and _DASHED.fullmatch(respell(typed)):
        raise Unreadable(
            "This is a range or odds, but one value is needed. Type a single number.",
            ambiguous=True,
        )


def _read(typed: str, wording: str, *, count: bool) -> Number:
    text = without_part_letter(respell(typed))
    refuse_date(text)
    text = bare_count(text) if count else text
    sides = read_sides(text, partial(_read_side, wording=wording, count=count))
    if count and len(sides) > 1 and sides[-1].step == 1:
        # A count is often rounded up from the working: 384.16 → 385.
        working = reduce(_reconciled, sides[:-1])
        if abs(working.value - sides[-1].value) < 1:
            return sides[-1]
    number = reduce(_reconciled, sides)
    if count and number.step == 0.001 and _THOUSANDS_DOT.fullmatch(f"{number.value:.3f}"):
        raise either_grouping(f"{number.value:.3f}")
    return number


def _read_side(text: str, *, wording: str, count: bool) -> Number:
    """One value, which may be given in two notations: "1/4 or 25%", "0.25 (25%)"."""
    text = _LEADING_PERCENT.sub(r"\1%", _BROKEN_POINT.sub(r"\g<1>0.", text))
    if report := estimate_and_interval(text):
        text = report[0]
    aside = _WITH_ASIDE.fullmatch(text)
    restated = aside is not None and bool(re.search("[/%]", text))
    pieces = list(aside.groups()) if aside and restated else split(text, _OR)
    if len(pieces) == 1:
        return read_value(text, wording, count=count)
    if not all(re.search(r"\d", piece) for piece in pieces):
        raise several_answers()
    first, *others = (read_value(piece, wording, count=count) for piece in pieces)
    for other in others:
        same_notation = (first.percent, not first.digits) == (other.percent, not other.digits)
        if not (first.value == other.value or (not same_notation and agreed(first, other))):
            raise several_answers()
    return reduce(_reconciled, others, first)


def read_value(text: str, wording: str = "", *, count: bool = False) -> Number:
    """A number or a calculation, with any hedge and unit, from text that is already respelt."""
    if text.lower() in _NUMBER_WORDS:
        return decimal(str(_NUMBER_WORDS.index(text.lower())), "")
    refuse_date(text)
    refuse_pitfalls(without_rounding_note(text))
    text, _ = split_unit(text, wording)
    refuse_pitfalls(text)
    try:
        tree = parse(tokenize(text, count=count))
    except Unreadable as error:
        if not re.search(r"\d", text):
            raise Unreadable("There is no number here. Type one, such as 0.25 or 1/4.") from None
        if not error.ambiguous:
            refuse_changing_words(text)
        raise
    return _single_decimal(tree) or Number(evaluate(tree), percent=has_percent(tree))


def _single_decimal(tree: Node) -> Number | None:
    """The number that `tree` is, if it has only a sign, a power of ten or a percent sign."""
    match tree:
        case Number():
            return tree
        case Operation("negate", (operand,)) if number := _single_decimal(operand):
            return _negated(number)
        case Operation("%", (operand,)) if number := _single_decimal(operand):
            return as_percentage(number)
        case Operation("*", (mantissa, Operation("^", (Number(10.0), power)))):
            number, exponent = _single_decimal(mantissa), _single_decimal(power)
            if number and exponent and exponent.step == 1 and abs(exponent.value) < _MAX_EXPONENT:
                return shifted(number, int(exponent.value))
    return None


def _negated(number: Number) -> Number:
    return Number(0.0 - number.value, number.step, number.digits, number.percent)


def _reconciled(first: Number, second: Number) -> Number:
    number = agreed(first, second)
    if number is None:
        raise sides_disagree()
    return number


def agreed(first: Number, second: Number) -> Number | None:
    """The more exact of two statements of one value, or None if they disagree.

    If only one has a percent sign, the other may be a share (1/4 = 25%) or not (100/4 = 25%).
    """
    percent = first.percent or second.percent
    pairs = [(first, second)]
    if first.percent != second.percent:
        pairs.append(
            (first, as_percentage(second)) if first.percent else (as_percentage(first), second)
        )
    for a, b in pairs:
        exact, rounded = (a, b) if a.step <= b.step else (b, a)
        if _shortens(exact.value, rounded):
            return replace(exact, percent=percent)
    return None


def _shortens(value: float, short: Number) -> bool:
    """Whether `short` is `value` rounded, or cut off as in 2/3 = 0.666."""
    if math.isinf(value) or math.isinf(short.value):
        return value == short.value
    noise = SAME_VALUE * abs(value)
    if abs(value - short.value) <= short.step / 2 + noise:
        return True
    return value * short.value > 0 and 0 < abs(value) - abs(short.value) < short.step - noise
