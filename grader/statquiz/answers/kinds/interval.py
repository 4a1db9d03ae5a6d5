"""The kind `interval`: two ends, of which one may be infinite, or a centre and a margin."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any, ClassVar

from msgspec.structs import replace

from statquiz.answers.form import Form
from statquiz.answers.kinds.kind import LARGEST_KEY, NumericKind
from statquiz.answers.kinds.number import (
    NOISE,
    SLIPS,
    as_rounding,
    cleared,
    describe_band,
    digits_wanted,
    rounds,
    write_band,
    write_end,
)
from statquiz.answers.parsing import Interval, Number, read_interval
from statquiz.answers.parsing.commas import read_either_way
from statquiz.answers.parsing.guesses import interval_guesses
from statquiz.answers.target import Band, Target

# Reports print "195.8 ± 1.695". Such a centre passes if it is a true rounding to three digits or
# more, and moves the interval by less than a quarter of the margin.
CENTRE_DIGITS = 3
CENTRE_SHIFT = 0.25
ONE_END_CREDIT = 0.5
# A one-sided interval has no half-width. Its margin is taken to be this share of its bound, since
# the whole bound would let the estimate itself, or a two-sided critical value, pass.
ONE_SIDED_MARGIN = 0.1
_SEQUENCES = frozenset((tuple, list))


class IntervalKind(NumericKind[Interval]):
    """An interval, typed as two ends or as a center and a margin."""

    takes_units: ClassVar[bool] = True

    def read(self, typed: str, form: Form) -> Interval:
        read = partial(read_interval, percent=form.unit == "percent", wording=form.wording)
        return read_either_way(read, typed, form.decimal_mark)

    def restate(self, reading: Interval, form: Form) -> str:
        return " or ".join(
            f"from {write_end(each.low.value, form)} to {write_end(each.high.value, form)}"
            for each in self.alternatives(reading)
        )

    def alternatives(self, reading: Interval) -> list[Interval]:
        return [replace(reading, other=None), reading.other] if reading.other else [reading]

    def guesses(self, typed: str, form: Form) -> Iterable[str]:
        return interval_guesses(typed)

    def value(self, reading: Interval, form: Form) -> Any:
        return (reading.low.value, reading.high.value)

    def numbers(self, value: Any) -> tuple[float, ...]:
        is_sequence = type(value) in _SEQUENCES or (
            hasattr(value, "__len__") and not isinstance(value, str)
        )
        if not is_sequence or len(value) != 2:
            raise ValueError("an interval is two numbers, such as `[low, high]`")
        low, high = value
        if type(low) is type(high) is float and NOISE <= low <= high <= LARGEST_KEY:
            return (low, high)
        low, high = _end(low), _end(high)
        if math.isinf(low) and math.isinf(high):
            raise ValueError("only one end of an interval can be infinite")
        if low > high:
            raise ValueError(f"its lower end {low:g} is above its upper end {high:g}")
        return (low, high)

    def relative_widths(self, numbers: tuple[float, ...], share: float) -> list[float]:
        if math.isinf(numbers[1] - numbers[0]):
            return [share * ONE_SIDED_MARGIN * abs(number) for number in numbers]
        return [share * (numbers[1] - numbers[0]) / 2] * 2

    def matches(self, reading: Interval, target: Target) -> bool:
        first, second = _compared(reading, target)
        return first[0] and second[0]

    def is_rounding(self, reading: Interval, target: Target, *, close: bool) -> bool:
        return all(
            holds or rounds(number, band, target.simulated, close=close)
            for holds, number, band in _compared(reading, target)
        )

    def share(self, reading: Interval, target: Target, form: Form) -> float:
        return ONE_END_CREDIT if any(_bounds_held(reading, target)) else 0.0

    def remarks(self, reading: Interval, target: Target, form: Form) -> str:
        low, high = _bounds_held(reading, target)
        if low or high:
            return f"Only the {'lower' if low else 'upper'} end is right."
        if is_one_sided(target) or math.isinf(reading.high.value - reading.low.value):
            is_open = [math.isinf(end.value) for end in (reading.low, reading.high)]
            agrees = is_open == [math.isinf(band.value) for band in target.bands]
            return "" if agrees else "Check which ends of the interval are bounded."
        centre, margin = _centre_and_margin(target)
        if centre.holds((reading.low.value + reading.high.value) / 2):
            wide = (reading.high.value - reading.low.value) / 2 > margin.value
            return f"The center is right, but the interval is too {'wide' if wide else 'narrow'}."
        if margin.holds((reading.high.value - reading.low.value) / 2):
            return "The width is right, but the center is not."
        return ""

    def typed_numbers(self, reading: Interval) -> list[tuple[float, float]]:
        return [(end.value, end.step) for end in (reading.low, reading.high)]

    def sound(self, reading: Interval) -> bool:
        return reading.low.value < reading.high.value

    def slips(self, reading: Interval) -> Iterator[tuple[str, Interval]]:
        for name, factor in SLIPS:
            low, high = sorted((reading.low.value * factor, reading.high.value * factor))
            yield name, Interval(Number(low), Number(high))

    def instruction(self, form: Form) -> str:
        scale = " as percentages" if form.unit == "percent" else ""
        if form.one_sided:
            return f"Give (low, inf) or (-inf, high){scale}{digits_wanted(form)}"
        return f"Give (low, high) or center ± margin{scale}{digits_wanted(form)}"

    def write(self, target: Target, form: Form) -> str:
        low, high = target.bands
        return f"({write_band(low, form)}, {write_band(high, form)})"

    def describe(self, target: Target, form: Form) -> str:
        low, high = target.bands
        return f"lower end {describe_band(low, form)}, upper end {describe_band(high, form)}"


def is_one_sided(target: Target) -> bool:
    """Whether the target is an interval with an infinite end."""
    ends = target.bands
    return len(ends) == 2 and math.isinf(ends[1].value - ends[0].value)


def _end(value: Any) -> float:
    return float(value) if isinstance(value, float) and math.isinf(value) else cleared(value)


def _bounds_held(reading: Interval, target: Target) -> list[bool]:
    """Which ends are right and finite. An infinite end takes no work, and earns nothing alone."""
    held = zip(_ends_held(reading, target), target.bands, strict=True)
    return [holds and math.isfinite(band.value) for holds, band in held]


def _ends_held(reading: Interval, target: Target) -> tuple[bool, bool]:
    return target.bands[0].holds(reading.low.value), target.bands[1].holds(reading.high.value)


def _centre_and_margin(target: Target) -> tuple[Band, Band]:
    low, high = target.bands
    return (
        Band((low.value + high.value) / 2, (low.low + high.low) / 2, (low.high + high.high) / 2),
        Band((high.value - low.value) / 2, (high.low - low.high) / 2, (high.high - low.low) / 2),
    )


def _compared(reading: Interval, target: Target) -> list[tuple[bool, Number, Band]]:
    """The two numbers that the student wrote, each with its band and whether it passes."""
    if reading.centre is None or reading.margin is None or target.simulated or is_one_sided(target):
        low, high = _ends_held(reading, target)
        return [(low, reading.low, target.bands[0]), (high, reading.high, target.bands[1])]
    centre, margin = _centre_and_margin(target)
    rounded = as_rounding(reading.centre, centre.value, centre.value)
    centre_passes = centre.holds(reading.centre.value) or (
        rounded is not None
        and rounded.digits >= CENTRE_DIGITS
        and abs(reading.centre.value - centre.value) < CENTRE_SHIFT * margin.value
    )
    # Judged at the size of the upper end, where the float error of these subtractions arose.
    margin_passes = target.bands[1].holds(centre.value + reading.margin.value)
    return [(centre_passes, reading.centre, centre), (margin_passes, reading.margin, margin)]
