"""Independent events, and systems built from parts that work independently."""

from __future__ import annotations

import math

from numpy.typing import ArrayLike

from statref import arguments

__all__ = ["at_least_one", "in_parallel", "in_series"]


def at_least_one(p: float, n: int) -> float:
    """The chance that an event of chance p happens in some of n trials: 1 − (1 − p)ⁿ."""
    return 1 - (1 - arguments.probability("p", p)) ** arguments.count("n", n)


def in_series(chances: ArrayLike) -> float:
    """The chance that every part works: Π p."""
    return math.prod(arguments.probabilities("chances", chances))


def in_parallel(chances: ArrayLike) -> float:
    """The chance that at least one part works: 1 − Π (1 − p)."""
    return 1 - math.prod(1 - p for p in arguments.probabilities("chances", chances))
