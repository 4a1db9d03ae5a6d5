"""The kind `code`: a function, judged by what it returns on inputs that its writer has not seen.

The marker never runs code. It is given what the function returned.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from itertools import islice, product, starmap
from typing import Any, ClassVar

from msgspec import Struct, structs

from statquiz.answers.form import USUAL_DIGITS, Form
from statquiz.answers.frames import WAS_DICT, is_frame
from statquiz.answers.kinds.kind import NumericKind, finite
from statquiz.answers.kinds.number import describe_band
from statquiz.answers.parsing import Unreadable
from statquiz.answers.results.comparison import Comparison, Fit, compare, holds
from statquiz.answers.results.grids import each_column, has_names, is_gap, numbers_of
from statquiz.answers.results.keyed import flat
from statquiz.answers.results.shape import MOST_WRITTEN, Shape
from statquiz.answers.returned import Returned
from statquiz.answers.target import Band, Target

# Rounded results earn the credit for too few digits if they are this near, as 0.33 is to a third.
_CLOSE = 0.02
_MOST_PLACES = 7
# Half a unit of the last decimal, with room for float noise.
_HALF = 0.5 + 1e-6
_RESEMBLING = "The right numbers are there, but not in the form that was asked for."


class Outputs(Struct, frozen=True):
    """A function's value on each input.

    `numbers` are all those in the values, in order, unless some are not finite numbers.
    If some are gaps, `gapped_length` counts them all. `from_frames` if the inputs were frames.
    """

    values: tuple[Any, ...]
    numbers: tuple[float, ...] | None
    from_frames: bool = False
    gapped_length: int | None = None


class _Roundings(Band, frozen=True):
    """A band that also holds its value rounded to enough digits, or by less than a `share`."""

    share: float

    def holds(self, number: float) -> bool:
        if Band.holds(self, number):
            return True
        if not self.value:
            return False
        enough = USUAL_DIGITS - 1 - math.floor(math.log10(abs(self.value)))
        if self.value % 1 == 0:  # It may be a count, which is never rounded.
            enough = max(enough, 0)
        error = abs(number - self.value)
        fewest = min(enough, 0) if error < self.share * abs(self.value) else enough
        return any(
            round(number, places) == number and error <= _HALF * 10**-places
            for places in range(fewest, max(enough, 0) + _MOST_PLACES)
        )


class CodeKind(NumericKind[Outputs]):
    """A function, marked by what it returns on hidden inputs."""

    widget: ClassVar[str] = "editor"
    settings: ClassVar[tuple[str, ...]] = ("signature", "inputs", "tolerance")
    portable: ClassVar[bool] = False
    runs_code: ClassVar[bool] = True
    can_be_followed: ClassVar[bool] = False

    def read(self, typed: str, form: Form) -> Outputs:
        raise Unreadable("This is code, which is marked when the quiz is graded.")

    def read_returned(self, returned: Returned, form: Form) -> Outputs:
        if returned.problem:
            raise Unreadable(returned.problem)
        values, is_lab = returned.values, form.takes_tables or form.takes_frames
        results = flat([numbers_of(each) if _is_table(each, form) else each for each in values])
        if None in (values if is_lab else results):
            mend = "End it with `return`, not `print`."
            if form.language == "r":
                mend = "End it with its result, not with `cat` or a loop."
            raise Unreadable(f"The function returned nothing. {mend}")
        if is_lab:
            results = [int(each) if isinstance(each, bool) else each for each in results]
        try:
            numbers = tuple(map(finite, results))
        except ValueError:
            if not is_lab:
                raise Unreadable("The function did not return finite numbers.") from None
            gapped = len(results) if any(map(is_gap, results)) else None
            return Outputs(values, None, form.takes_frames, gapped)
        return Outputs(values, numbers, form.takes_frames)

    def restate(self, reading: Outputs, form: Form) -> str:
        return f"a function that ran on all {len(form.inputs)} test inputs"

    def value(self, reading: Outputs, form: Form) -> Any:
        return list(reading.numbers or ())

    def numbers(self, value: Any) -> tuple[float, ...]:
        return tuple(map(finite, value))

    def significant_digits(self, share: float) -> int | None:
        return 12

    def matches(self, reading: Outputs, target: Target) -> bool:
        return _matches(reading, _with_roundings(reading, target))

    def could_pass(self, mistaken: Sequence[Target], accepted: Sequence[Target]) -> bool:
        return any(starmap(self._could_pass, product(mistaken, accepted)))

    def _could_pass(self, mistaken: Target, accepted: Target) -> bool:
        if mistaken.shapes == accepted.shapes:
            return mistaken.meets(accepted)
        numbers = tuple(band.value for band in mistaken.bands)
        return self.matches(Outputs(_values(mistaken), numbers), accepted)

    def resembles(self, reading: Outputs, target: Target) -> bool:
        """Whether the right numbers are there, under labels that only a person can follow."""
        target = _with_roundings(reading, target)
        if target.shapes:
            return all(each.fit >= Fit.DOUBTFUL for each in _compared(reading, target))
        if not all(map(is_frame, reading.values)):
            return False
        if reading.numbers is not None and all(map(has_names, reading.values)):
            bands = sorted(target.bands, key=lambda band: band.value)
            if _in_order(sorted(reading.numbers), Target(tuple(bands))):
                return True
        return reading.from_frames and any(_in_order(each, target) for each in _columns(reading))

    def is_rounding(self, reading: Outputs, target: Target, *, close: bool) -> bool:
        rounded = _with_roundings(reading, target, _CLOSE if close else math.inf)
        return reading.from_frames and _matches(reading, rounded)

    def too_rough(self, reading: Outputs, form: Form) -> str:
        return "The results are rounded. Return them with all their digits."

    def remarks(self, reading: Outputs, target: Target, form: Form) -> str:
        if reading.from_frames and self.matches(reading, _as_percentages(target)):
            return "The results are 100 times too large. Are they percentages?"
        target = _with_roundings(reading, target)
        if self.resembles(reading, target):
            return _RESEMBLING + (f" {_table_remarks(reading, target)}" if target.shapes else "")
        if target.shapes:
            return _table_remarks(reading, target) + _on_ignoring_inputs(reading, target, form)
        if reading.gapped_length == len(target.bands):
            return "The result has a missing value. Look at how your function treats gaps."
        if reading.numbers is None or len(reading.numbers) != len(target.bands):
            each = len(target.bands) // len(form.inputs)
            if _is_long(target, form):
                return "The function should return one column of numbers, of the length asked for."
            return f"The function should return {'one number' if each == 1 else f'{each} numbers'}."
        right = sum(band.holds(x) for band, x in zip(target.bands, reading.numbers, strict=True))
        count = f"{right} of the {len(target.bands)} results on the test inputs are right."
        return count + _on_ignoring_inputs(reading, target, form)

    def instruction(self, form: Form) -> str:
        if form.language == "r":
            language, inputs = "R", "Lists of values reach it as vectors."
            if form.takes_frames:
                inputs = "Data reach it as a data frame."
        else:
            language, inputs = "Python", "NumPy is there as np, and lists reach it as arrays."
            if form.takes_frames:
                inputs = "NumPy is there as np and pandas as pd, and data reach it as a DataFrame."
        return (
            f"Write the {language} function {form.signature}, which returns its result unrounded."
            f" {inputs} It is tested on other inputs than those shown."
        )

    def write(self, target: Target, form: Form) -> str:
        return f"a function that gives {_written(target, form)} on the test inputs"

    def answer_for(self, target: Target, form: Form) -> Returned:
        return Returned(_values(target))

    def describe(self, target: Target, form: Form) -> str:
        if target.shapes or _is_long(target, form):
            return f"on the test inputs, {_written(target, form)}, each within its tolerance"
        return "on the test inputs, " + "; ".join(describe_band(b, form) for b in target.bands)


def _with_roundings(reading: Outputs, target: Target, share: float = 0.0) -> Target:
    """The target of a function of frames, with its roundings. Others keep to their tolerance."""
    if not reading.from_frames:
        return target
    bands = tuple(_Roundings(band.value, band.low, band.high, share) for band in target.bands)
    return structs.replace(target, bands=bands)


def _as_percentages(target: Target) -> Target:
    bands = tuple(Band(100 * band.value, 100 * band.low, 100 * band.high) for band in target.bands)
    return structs.replace(target, bands=bands)


def _matches(reading: Outputs, target: Target) -> bool:
    if target.shapes and not _goes_by_order(reading, target):
        return all(each.fit is Fit.RIGHT for each in _compared(reading, target))
    return _in_order(reading.numbers, target)


def _is_table(value: Any, form: Form) -> bool:
    return is_frame(value) and (form.takes_dicts or not value.get(WAS_DICT))


def _by_input(target: Target) -> Iterator[tuple[Shape, list[Band]]]:
    bands = iter(target.bands)
    return ((shape, list(islice(bands, len(shape.cells)))) for shape in target.shapes)


def _compared(reading: Outputs, target: Target) -> Iterator[Comparison]:
    if len(reading.values) != len(target.shapes):
        yield Comparison(Fit.MISSHAPEN, "there is no result")
        return
    for value, (shape, bands) in zip(reading.values, _by_input(target), strict=True):
        yield compare(value, shape, bands)


def _values(target: Target) -> tuple[Any, ...]:
    """What a function returns that hits the target exactly."""
    tables = (shape.as_result([b.value for b in bands]) for shape, bands in _by_input(target))
    return tuple(tables) or tuple(band.value for band in target.bands)


def _in_order(numbers: Sequence[Any] | None, target: Target) -> bool:
    if numbers is None or len(numbers) != len(target.bands):
        return False
    return all(map(holds, target.bands, numbers))


def _columns(reading: Outputs) -> Iterator[list[Any]]:
    """Where tables may hold one wanted column: out of the rows' order, or among other columns."""
    yield flat([numbers_of(each, by_row_number=True) for each in reading.values])
    tables = list(map(each_column, reading.values))
    for name in tables[0] if tables else ():
        yield [number for each in tables for number in each.get(name, ())]


def _goes_by_order(reading: Outputs, target: Target) -> bool:
    """Whether these are the right bare numbers. Order stands in for labels if inputs are lists."""
    is_bare = not any(isinstance(each, dict) for each in flat(reading.values))
    return is_bare and not reading.from_frames and _in_order(reading.numbers, target)


def _table_remarks(reading: Outputs, target: Target) -> str:
    compared = list(_compared(reading, target))
    number, worst = min(enumerate(compared, 1), key=lambda each: each[1].fit >= Fit.DOUBTFUL)
    right = sum(each.fit is Fit.RIGHT for each in compared)
    count = f" The result is right on {right} of the {len(compared)} inputs." if right else ""
    return f"On test input {number}, {worst.difference}.{count}"


def _on_ignoring_inputs(reading: Outputs, target: Target, form: Form) -> str:
    """A hint for a function that works on the paper's own data in place of its argument."""
    first, *others = reading.values
    varies = len({band.value for band in target.bands}) > len(target.bands) / len(form.inputs)
    if form.takes_frames and varies and others and all(each == first for each in others):
        return " It gave the same result every time. Use its arguments, not the paper's own data."
    return ""


def _is_long(target: Target, form: Form) -> bool:
    """Whether the key is a whole column for each frame, and not a few numbers."""
    return form.takes_frames and len(target.bands) > MOST_WRITTEN * len(form.inputs)


def _written(target: Target, form: Form) -> str:
    """The key's numbers, with each input's table in brackets."""
    if target.shapes:
        tables = (shape.written([b.value for b in bands]) for shape, bands in _by_input(target))
        return " and ".join(f"({each})" for each in tables)
    numbers = [f"{band.value:.6g}" for band in target.bands]
    return ", ".join([*numbers[:MOST_WRITTEN], "…"] if _is_long(target, form) else numbers)
