"""Chernoff's bound on how far an average of independent copies strays from its expectation.

For Y with mean 0 and any λ > 0, the average of r copies exceeds (ln E e^(λY) + ln(1/a) / r) / λ
with probability at most a. Every λ gives a true bound, so a search on a grid loses only width.
"""

import math
from collections.abc import Iterable

import numpy as np

from statref.arguments import Floats

#: Multiples of the λ that is best for a normal law. A rare outlier calls for a much smaller one.
_COARSE_GRID = 2.0 ** np.arange(-7, 5)
#: Multiples of the best coarse λ. They leave the bound under 0.2% wider than the best possible.
_FINE_GRID = np.geomspace(0.55, 1 / 0.55, 12)
#: A law with more values than this is first spread over this many.
_KNOTS = 128
_PLACES = np.arange(_KNOTS, dtype=np.float64)


class Sides:
    """Each is a variable's row, 1 for above its mean or −1 for below, and a chance to stray."""

    def __init__(self, sides: Iterable[tuple[int, int, float]]) -> None:
        self.rows, signs, chances = map(np.array, zip(*sides, strict=True))
        self.signs, self.log_chances = signs[:, None].astype(float), np.log(chances)


def bounds(variables: Floats, probabilities: Floats, asked: Sides, share: float) -> Floats:
    """How far an average may stray on each side that is `asked`, where `share` is 1 / r.

    Each row of `variables` has mean 0.
    """
    rows = asked.rows
    spreads = np.sqrt((variables * variables) @ probabilities)
    spreads[spreads == 0] = 1
    scaled, weights = variables / spreads[:, None], probabilities[None, :]
    if len(probabilities) > _KNOTS:
        spread_out = np.array([_on_knots(row, probabilities) for row in scaled])
        scaled, weights = spread_out[:, 0], spread_out[rows, 1]
    scaled, costs = scaled[rows] * asked.signs, -share * asked.log_chances
    tops = scaled.max(axis=1)
    gaps = (scaled - tops[:, None])[:, None, :]  # Never above 0, so nothing overflows.

    def excess(lambdas: Floats) -> Floats:
        moments = (np.exp(lambdas[:, :, None] * gaps) @ weights[:, :, None])[:, :, 0]
        return np.asarray((np.log(moments) + costs[:, None]) / lambdas)

    normal_best = np.sqrt(2 * costs)
    best = normal_best * _COARSE_GRID[excess(normal_best[:, None] * _COARSE_GRID).argmin(axis=1)]
    least = excess(best[:, None] * _FINE_GRID).min(axis=1)
    return np.asarray((tops + np.minimum(least, 0)) * spreads[rows])


def _on_knots(values: Floats, probabilities: Floats) -> tuple[Floats, Floats]:
    """Share each value between the knots on either side of it, keeping the mean.

    By convexity that can only raise E e^(λY). The knots are closest near 0, where the mass is.
    """
    first, last = math.asinh(values.min()), math.asinh(values.max())
    if first == last:
        return np.full(_KNOTS, values[0]), np.full(_KNOTS, 1 / _KNOTS)
    knots = np.sinh(first + (last - first) / (_KNOTS - 1) * _PLACES)
    places = np.interp(values, knots, _PLACES)
    below = np.minimum(places.astype(np.intp), _KNOTS - 2)
    raised = probabilities * (places - below)
    weights = np.bincount(below, probabilities - raised, _KNOTS)
    return knots, np.asarray(weights + np.bincount(below + 1, raised, _KNOTS), dtype=np.float64)
