"""Chernoff's bound on how far an average of independent copies strays from its expectation.

For Y with mean 0 and any λ > 0, the average of r copies exceeds (ln E e^(λY) + ln(1/a) / r) / λ
with probability at most a. Every λ gives a true bound, so a search on a grid loses only width.
"""

import math
from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from statref.arguments import Floats

#: Multiples of the λ that is best for a normal law. A rare outlier calls for a much smaller one.
_COARSE_GRID = 2.0 ** np.arange(-7, 5)
#: Multiples of the best coarse λ. They leave the bound under 0.2% wider than the best possible.
_FINE_GRID = np.geomspace(0.55, 1 / 0.55, 12)
#: For most laws, the best λ is among the inner ones of these few.
_NEAR, _INNER = slice(2, 8), frozenset(range(1, 5))
#: A law with more values than this is first spread over this many.
_KNOTS = 128
_PLACES = np.arange(_KNOTS, dtype=np.float64)


class Sides:
    """Each is a variable's row, 1 for above its mean or −1 for below, and a chance to stray."""

    def __init__(self, sides: Iterable[tuple[int, int, float]]) -> None:
        self.rows, signs, chances = map(np.array, zip(*sides, strict=True))
        #: Multiplies the variables into a row for each side, whose upper tail is the one asked for.
        self.facing = np.eye(max(self.rows) + 1)[self.rows] * signs[:, None]
        self.log_chances = np.log(chances)[:, None]


def bounds(variables: Floats, probabilities: Floats, asked: Sides, share: float) -> list[float]:
    """How far an average may stray on each side that is `asked`, where `share` is 1 / r.

    Each row of `variables` has mean 0.
    """
    spreads = np.sqrt((variables * variables).dot(probabilities))
    spreads += np.logical_not(spreads)
    scaled, weights = variables / spreads[:, None], probabilities[:, None]
    if len(probabilities) > _KNOTS:
        spread_out = np.array([_on_knots(row, probabilities) for row in scaled])
        scaled, weights = spread_out[:, 0], spread_out[asked.rows, 1, :, None]
    gaps = asked.facing.dot(scaled)
    tops = np.maximum.reduce(gaps, 1)
    gaps -= tops[:, None]  # Never above 0, so nothing overflows.
    costs, normal_best, near_normal = _for_a_normal_law(asked, share)

    def excess(lambdas: Floats) -> Floats:
        moments = np.exp(lambdas[:, :, None] * gaps[:, None]) @ weights
        return np.asarray((np.log(moments[:, :, 0]) + costs) / lambdas)

    # The bound falls and then rises with λ, so a least one inside a few is the least of all.
    found = excess(near_normal)
    if not _INNER.issuperset(found.argmin(1).tolist()):
        best = normal_best * _COARSE_GRID[excess(normal_best * _COARSE_GRID).argmin(1), None]
        found = excess(best * _FINE_GRID)
    return list(((tops + np.minimum.reduce(found, 1, initial=0)) * spreads[asked.rows]).tolist())


@lru_cache(maxsize=16)
def _for_a_normal_law(asked: Sides, share: float) -> tuple[Floats, Floats, Floats]:
    """For each side: ln(1/a) / r, the λ that is best for a normal law, and the grid nearest it."""
    costs = -share * asked.log_chances
    best = np.sqrt(2 * costs)
    return costs, best, best * _FINE_GRID[_NEAR]


def _on_knots(values: Floats, probabilities: Floats) -> tuple[Floats, Floats]:
    """Share each value between the knots on either side of it, keeping the mean.

    By convexity that can only raise E e^(λY). The knots are closest near 0, where the mass is.
    """
    first, last = math.asinh(values[values.argmin()]), math.asinh(values[values.argmax()])
    if first == last:
        return np.full(_KNOTS, values[0]), np.full(_KNOTS, 1 / _KNOTS)
    knots = np.sinh(first + (last - first) / (_KNOTS - 1) * _PLACES)
    places = np.interp(values, knots, _PLACES)
    below = np.minimum(places.astype(np.intp), _KNOTS - 2)
    raised = probabilities * (places - below)
    weights = np.asarray(np.bincount(below, probabilities - raised, _KNOTS), np.float64)
    weights[1:] += np.bincount(below, raised, _KNOTS - 1)
    return knots, weights
