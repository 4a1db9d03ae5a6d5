"""The kind `number`, and the rounding rules that other numeric kinds share."""

from __future__ import annotations

import math
import sys
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any, ClassVar

from msgspec.structs import replace

from statquiz.answers.form import Form, Precision
from statquiz.answers.kinds.kind import NumericKind, finite
from statquiz.answers.parsing import Number, read_number
from statquiz.answers.parsing.commas import read_either_way
from statquiz.answers.parsing.guesses import number_guesses
from statquiz.answers.target import FLOAT_SLACK, WIDTH_SLACK, Band, Target

# Sums inside library functions leave about 1e-16 where the true result is 0.
NOISE = 1e-13
# The room around a key with no size of its own, such as 0: the noise of a student's software.
NO_WIDTH = 1e-10
# A rounding earns half credit if it keeps two significant digits, and its last digit is worth
# at most ten tolerances: one digit fewer than the paper asks for.
CLOSE_DIGITS = 2
CLOSE_TOLERANCES = 10
# What undoes each slip of the pen.
SLIPS = (("factor of 100", 100.0), ("factor of 100", 0.01), ("flipped sign", -1.0))
_MOST_PLACES = sys.float_info.max_10_exp
_WHOLE = Precision(0, False, 0)


class NumberKind(NumericKind[Number]):
    """One number, accepted within a tolerance."""

    takes_units: ClassVar[bool] = True

    def read(self, typed: str, form: Form) -> Number:
        read = partial(read_number, percent=form.unit == "percent", wording=form.wording)
        return read_either_way(read, typed, form.decimal_mark)

    def restate(self, reading: Number, form: Form) -> str:
        sign = percent_sign(form)
        return " or ".join(f"{each.value:.10g}{sign}" for each in self.alternatives(reading))

    def alternatives(self, reading: Number) -> list[Number]:
        return [replace(reading, other=None), reading.other] if reading.other else [reading]

    def guesses(self, typed: str, form: Form) -> Iterable[str]:
        return number_guesses(typed)

    def value(self, reading: Number, form: Form) -> Any:
        whole = reading.value.is_integer() and abs(reading.value) < 2**53
        return int(reading.value) if whole else reading.value

    def numbers(self, value: Any) -> tuple[float, ...]:
        return (cleared(value),)

    def significant_digits(self, share: float) -> int | None:
        return places_for(share) + 1

    def matches(self, reading: Number, target: Target) -> bool:
        return target.bands[0].holds(reading.value)

    def typed_numbers(self, reading: Number) -> list[tuple[float, float]]:
        return [(reading.value, reading.step)]

    def sound(self, reading: Number) -> bool:
        return reading.value != 0

    def slips(self, reading: Number) -> Iterator[tuple[str, Number]]:
        return ((name, Number(reading.value * factor)) for name, factor in SLIPS)

    def is_rounding(self, reading: Number, target: Target, *, close: bool) -> bool:
        return rounds(reading, target.bands[0], target.simulated, close=close)

    def instruction(self, form: Form) -> str:
        what = "a percentage" if form.unit == "percent" else "a number"
        return f"Give {what}{digits_wanted(form)}"

    def write(self, target: Target, form: Form) -> str:
        return write_band(target.bands[0], form)

    def describe(self, target: Target, form: Form) -> str:
        return describe_band(target.bands[0], form)


def cleared(value: Any) -> float:
    """A formula's value as a finite number, which is 0 if it is only float noise."""
    number = finite(value)
    return 0.0 if -NOISE < number < NOISE else number


def places_for(width: float) -> int:
    """The decimal places whose last digit is worth no more than `width`."""
    return math.ceil(-math.log10(width) - 1e-9)


def rounds(number: Number, band: Band, simulated: bool, *, close: bool) -> bool:
    """Whether `number` is a true rounding of the band's value, or of any in a simulated region."""
    low, high = (band.low, band.high) if simulated else (band.value, band.value)
    rounding = as_rounding(number, low, high)
    if rounding is None:
        return False
    near = rounding.step <= CLOSE_TOLERANCES * band.tolerance * (1 + 1e-9)
    return not close or (rounding.digits >= CLOSE_DIGITS and near)


def as_rounding(number: Number, low: float, high: float) -> Number | None:
    """`number` with only the digits that are true of some value from `low` to `high`, if any."""
    step, digits = number.step, number.digits
    if not step or not number.value:
        return None
    while not Band(low, low - step / 2, high + step / 2).holds(number.value):
        # The zeros that end a whole number may only hold its place: 1200 for 1234.
        if step < 1 or number.value % (step * 10):
            return None
        step, digits = step * 10, digits - 1
    return Number(number.value, step, digits)


def percent_sign(form: Form) -> str:
    return "%" if form.unit == "percent" else ""


def digits_wanted(form: Form, *, has_rule: bool = True) -> str:
    """The end of an instruction: the unit, and the digits unless the paper's rule gives them."""
    unit = f" (in {form.unit})" if form.unit and form.unit != "percent" else ""
    if form.precision is None or (has_rule and form.precision.is_usual):
        return f"{unit}."
    return f"{unit} {form.precision.wanted}{'' if has_rule else ', and round only at the end'}."


def write_end(value: float, form: Form) -> str:
    """One end of an interval, which may be infinite."""
    if math.isinf(value):
        return "∞" if value > 0 else "-∞"
    return f"{value:.10g}{percent_sign(form)}"


def write_band(band: Band, form: Form) -> str:
    """The band's value with one digit more than the paper asks, less the zeros that end it."""
    if math.isinf(band.value):
        return write_end(band.value, form)
    text = (form.precision or _WHOLE).write(band.value, spare=1)
    return (text.rstrip("0").rstrip(".") if "." in text else text) + percent_sign(form)


def describe_band(band: Band, form: Form) -> str:
    """The band's ends, rounded inwards, so that each is accepted as it is printed."""
    value, tolerance, sign = band.value, band.tolerance, percent_sign(form)
    if math.isinf(value):
        return write_end(value, form)
    if not tolerance or (tolerance < 2 * NO_WIDTH and value == round(value)):
        return f"{value:.12g}{sign}"
    places = places_for(tolerance) + 2
    scale = 10 ** (0 if places < 0 else places if places < _MOST_PLACES else _MOST_PLACES)
    # Half of the slack that the band allows keeps float noise from moving an end by a digit.
    noise = (FLOAT_SLACK * abs(value) + WIDTH_SLACK * tolerance) / 2
    low = math.ceil((band.low - noise) * scale) / scale
    high = math.floor((band.high + noise) * scale) / scale
    return f"{low:.12g}{sign} to {high:.12g}{sign}"
