"""From a tolerance to the bands around a key, and to the digits that the paper asks for."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from statquiz.answers.form import Precision
from statquiz.answers.kinds.kind import NumericKind
from statquiz.answers.kinds.number import NO_WIDTH, places_for
from statquiz.answers.target import Band

# Two digits more in the working than in the answer keep its rounding under a tenth of the
# tolerance, through the handful of steps that an exercise takes.
SPARE_DIGITS = 2
FEWEST_WORKING_DIGITS = 5
# For a key with no size of its own: 0, or an interval of no width.
_ANY_DIGITS = 3

#: The numbers of an answer, followed by their extremes if it rests on a simulation.
Corners = Sequence[tuple[float, ...]]


@dataclass(frozen=True, slots=True)
class Tolerance:
    """How far an answer may be from its key: a `rule` such as `relative`, and its `amount`."""

    rule: str
    amount: float
    kind: NumericKind[Any]

    def __post_init__(self) -> None:
        if self.rule in ("decimals", "sigfigs"):
            fewest = int(self.rule == "sigfigs")
            if self.amount != int(self.amount) or not fewest <= self.amount <= 12:
                raise ValueError(f"`{self.rule}` is a whole number from {fewest} to 12")
        elif self.amount <= 0:
            raise ValueError("a tolerance is above 0; for an exact whole number use `kind: count`")
        elif self.rule == "relative" and self.amount >= 1:
            raise ValueError("a relative tolerance is a share, such as 0.01 for 1%")

    def widths(self, numbers: tuple[float, ...]) -> list[float]:
        """How far off each number may be. What it gives for an infinite one has no meaning."""
        if self.rule == "relative":
            return self.kind.relative_widths(numbers, self.amount)
        if self.rule == "sigfigs":
            digits = Precision(int(self.amount), True, 0)
            return [10.0 ** -digits.places(x) if 0 < abs(x) < math.inf else 0.0 for x in numbers]
        return [self.amount if self.rule == "absolute" else 10.0**-self.amount] * len(numbers)

    def precision(self, keys: Sequence[Corners]) -> Precision | None:
        """Digits enough that rounding to them uses at most half the room around any key."""
        if self.kind.exact:
            return None
        places, most = [], 0
        for key in keys:
            widths = self.widths(key[0]) if len(key) == 1 else self._room_in_region(key)
            for index, number in enumerate(key[0]):
                if widths[index] > 0 and math.isfinite(number):
                    places.append(needed := places_for(widths[index]))
                    if number:  # Add the digits before the point, or take off the zeros after it.
                        needed += math.floor(math.log10(abs(number))) + 1
                    if needed > most:
                        most = needed
        if self.rule == "sigfigs":
            digits = int(self.amount)
        elif self.rule == "relative":
            digits = self.kind.significant_digits(self.amount) or 0
        else:
            digits = 0
        working = max(max(most, digits) + SPARE_DIGITS, FEWEST_WORKING_DIGITS)
        if digits >= most and digits:
            return Precision(digits, True, working)
        if not places:
            return Precision(_ANY_DIGITS, True, working)
        return Precision(max(0, *places), False, working)

    def bands(self, key: Corners, precision: Precision | None, region: bool) -> tuple[Band, ...]:
        """The bands around a key. A simulation's own `region` replaces the tolerance.

        No band is too narrow for its value rounded as the paper asks. That matters for mistakes
        and follow-through, whose values did not set the paper's digits.
        """
        bands, widths = [], self.widths(key[0])
        for index, value in enumerate(key[0]):
            low = high = value
            width = widths[index]
            if len(key) > 1:
                low, *_, high = sorted([corner[index] for corner in key])
            if precision is None or math.isinf(value):
                width = 0.0
            else:
                size = high if high > -low else -low
                places = precision.places(size) if precision.significant else precision.digits
                rounding = 0.5 * 10.0**-places
                # A probability of 1, like a key of 0, leaves no room and needs no rounding.
                if (precision.significant and not size) or (not width and {low, high} <= {0, 1}):
                    rounding = NO_WIDTH
                if region or rounding > width:
                    width = rounding
            bands.append(Band(value, low - width, high + width))
        return tuple(bands)

    def _room_in_region(self, key: Corners) -> list[float]:
        """Rounding should add little to a region, however large the value is beside it."""
        quarters = [(max(values) - min(values)) / 4 for values in zip(*key, strict=True)]
        pairs = zip(self.widths(key[0]), quarters, strict=True)
        return [min(w, q) if w and q else w or q for w, q in pairs]
