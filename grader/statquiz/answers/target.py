"""What a typed answer is compared with."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product, starmap
from math import inf, isfinite

from msgspec import Struct, field
from msgspec.structs import force_setattr

from statquiz.answers.results.shape import Shape

# A bound computed in floats can miss its decimal value by a few units in the 16th digit
# (0.414 + 0.001 < 0.415). This share of a number's size covers that and nothing a student types.
FLOAT_SLACK = 1e-14
# A key that is the difference of larger numbers has their noise; this share of a band covers it.
WIDTH_SLACK = 1e-9
# A gap of this share of the numbers' size is wider than any slack.
_WIDE_GAP = 1e-6


class Unbounded(float):
    """A number that may be infinite. JSON has none such, so the ledger stores it as text."""


class Band(Struct, frozen=True, omit_defaults=True, gc=False):
    """A value and the closed range around it that counts as that value.

    The open end of a one-sided interval is a band whose three numbers are all infinite.
    """

    value: float
    low: float
    high: float

    def __post_init__(self) -> None:
        if not isfinite(self.high - self.low):
            for name in self.__struct_fields__:
                force_setattr(self, name, Unbounded(getattr(self, name)))

    def holds(self, number: float) -> bool:
        low, high = self.low, self.high
        if low <= number <= high:
            return True
        size = high if high > -low else -low
        slack = FLOAT_SLACK * size + WIDTH_SLACK * (high - low) / 2
        return low - slack <= number <= high + slack

    def meets(self, other: Band) -> bool:
        return self.holds(other.low) or other.holds(self.low)

    @property
    def tolerance(self) -> float:
        return 0.0 if self.high == self.low else (self.high - self.low) / 2


class Target(Struct, frozen=True, omit_defaults=True, gc=False):
    """One answer to look for: a band per number in it, or the names of the options in it.

    `conventions` are those that lead to it, where they matter. The bands of a `simulated` target
    are regions in which an honest run falls. `text` writes out an answer that numbers do not.
    Where a function returns tables, `shapes` label the bands, one test input after another.
    """

    bands: tuple[Band, ...] = ()
    options: tuple[str, ...] = ()
    conventions: dict[str, str] = field(default_factory=dict)
    simulated: bool = False
    text: str = ""
    shapes: tuple[Shape, ...] = ()

    def meets(self, other: Target) -> bool:
        """Whether one typed answer could match both targets."""
        return (
            self.options == other.options
            and len(self.bands) == len(other.bands)
            and all(map(Band.meets, self.bands, other.bands))
        )


def any_meet(ours: Sequence[Target], theirs: Sequence[Target]) -> bool:
    """Whether one typed answer could match a target of each. Most lie far apart at one glance."""
    if ours and ours[0].bands:
        low, high = _reach(ours)
        other_low, other_high = _reach(theirs)
        gap = low - other_high if low > other_high else other_low - high
        if gap > _WIDE_GAP * (abs(low) + abs(high) + abs(other_low) + abs(other_high)):
            return False
    return any(starmap(Target.meets, product(ours, theirs)))


def _reach(targets: Sequence[Target]) -> tuple[float, float]:
    """The least and the most that the first number of any of the targets may be."""
    low, high = inf, -inf
    for target in targets:
        band = target.bands[0]
        if band.low < low:
            low = band.low
        if band.high > high:
            high = band.high
    return low, high
