"""The results of reading an answer: a number, an interval, or the reason why it has neither."""

from __future__ import annotations

import math
from decimal import Decimal

from msgspec import Struct
from msgspec.structs import replace

# Two routes to one value differ by float noise far below this share of it.
SAME_VALUE = 1e-12


class Unreadable(Exception):
    """Text with no reading, or with several; `cause` tells the student why and what to type."""

    def __init__(self, cause: str, ambiguous: bool = False) -> None:
        super().__init__(cause)
        self.cause = cause
        self.ambiguous = ambiguous


class Number(Struct, frozen=True):
    """A value as typed.

    For a single decimal, `step` is the unit of its last digit, on the scale of `value`, and
    `digits` counts its significant digits. Both are 0 for fractions and arithmetic. `percent`
    says that it was written as a percentage. `other` is a second honest reading of its comma.
    """

    value: float
    step: float = 0.0
    digits: int = 0
    percent: bool = False
    other: Number | None = None


class Interval(Struct, frozen=True):
    """Two ends, with the `centre` and `margin` if it was typed as centre ± margin.

    One end may be infinite. `other` is a second honest reading of its commas.
    """

    low: Number
    high: Number
    centre: Number | None = None
    margin: Number | None = None
    other: Interval | None = None


class Expression(Struct, frozen=True):
    """A formula as it was understood, its value at each point, and any `other` reading."""

    text: str
    values: tuple[float, ...]
    other: Expression | None = None


def shifted(number: Number, places: int) -> Number:
    """`number` times 10**places, by moving the point: 51.8 gives the very float that 0.518 is."""
    if math.isinf(number.value):
        return number
    value, step = (float(Decimal(repr(x)).scaleb(places)) for x in (number.value, number.step))
    if math.isinf(value) or math.isinf(step):
        raise too_large()
    return replace(number, value=value, step=step)


def as_percentage(number: Number) -> Number:
    """`number` as if a percent sign followed it."""
    return replace(shifted(number, -2), percent=True)


def dash_or_minus() -> Unreadable:
    return Unreadable(
        "The dash after the word could be a minus sign or only a dash. Type the number alone.",
        ambiguous=True,
    )


def too_large() -> Unreadable:
    return Unreadable("A number in this is too large to work with. Type the result as a decimal.")


def several_answers() -> Unreadable:
    return Unreadable("This gives more than one answer. Type only one.", ambiguous=True)


def sides_disagree() -> Unreadable:
    return Unreadable(
        "This gives values that disagree with each other. Type only your final answer.",
        ambiguous=True,
    )
