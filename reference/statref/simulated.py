"""Answers that a student finds by simulation, and that therefore vary from run to run."""

from collections.abc import Callable
from typing import TypeVar

#: An honest run falls outside a `Simulated` region at most this often.
FALSE_REJECT_RATE = 1e-4

_F = TypeVar("_F", bound=Callable[..., object])
_simulators: set[str] = set()


class Simulated(float):
    """The value that a simulation estimates, with the region in which an honest run falls.

    The region runs from `low` to `high`, both included, and makes no allowance for rounding.
    Arithmetic gives a plain float, since the region would no longer apply.
    """

    __slots__ = ("high", "low")
    low: float
    high: float

    def __new__(cls, value: float, low: float, high: float) -> "Simulated":
        self = float.__new__(cls, value)
        # The value itself is always a right answer, even where no run could give it.
        self.low = float(value if value < low else low)
        self.high = float(value if value > high else high)
        return self

    def __reduce__(self) -> tuple[type["Simulated"], tuple[float, float, float]]:
        return type(self), (float(self), self.low, self.high)


def simulator(function: _F) -> _F:
    """List a function in `statref.SIMULATORS`: its result is, or holds, `Simulated` values."""
    _simulators.add(function.__name__)
    return function


def simulator_names() -> frozenset[str]:
    return frozenset(_simulators)
