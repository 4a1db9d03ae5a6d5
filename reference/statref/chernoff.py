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
#: Those of them between which the best λ lies for most laws.
_NEAR_NORMAL = _FINE_GRID[4:8]
#: A law with more values than this is first spread over this many.
_KNOTS = 128
_PLACES = np.arange(_KNOTS, dtype=np.float64)


class Sides:
    """Each is a variable's row, 1 for above its mean or −1 for below, and a chance to stray."""

    def __init__(self, sides: Iterable[tuple[int, int, float]]) -> None:
        self.rows, signs, chances = map(np.array, zip(*sides, strict=True))
        self.signs, self.log_chances = signs[:, None].astype(float), np.log(chances)[:, None]


def bounds(variables: Floats, probabilities: Floats, asked: Sides, share: float) -> list[float]:
    """How far an average may stray on each side that is `asked`, where `share` is 1 / r.

    Each row of `variables` has mean 0.
    """
    spreads = [math.sqrt(x) or 1.0 for x in ((variables * variables) @ probabilities).tolist()]
    scaled, weights = variables / np.array(spreads)[:, None], probabilities[:, None]
    if len(probabilities) > _KNOTS:
        spread_out = np.array([_on_knots(row, probabilities) for row in scaled])
        scaled, weights = spread_out[:, 0], spread_out[asked.rows, 1, :, None]
    scaled = scaled.take(asked.rows, 0) * asked.signs
    tops = np.maximum.reduce(scaled, 1, keepdims=True)
    gaps = (scaled - tops)[:, None, :]  # Never above 0, so nothing overflows.
    costs = -share * asked.log_chances

    def excess(lambdas: Floats) -> Floats:
        moments = (np.exp(lambdas[:, :, None] * gaps) @ weights)[:, :, 0]
        return np.asarray((np.log(moments) + costs) / lambdas)

    # The bound falls and then rises with λ, so a least one that is inside these is the least.
    normal_best = np.sqrt(costs + costs)
    found = excess(normal_best * _NEAR_NORMAL).tolist()
    if any(min(row) in (row[0], row[-1]) for row in found):
        best = _COARSE_GRID[excess(normal_best * _COARSE_GRID).argmin(axis=1), None]
        found = excess(normal_best * best * _FINE_GRID).tolist()
    sides = zip(tops.tolist(), found, asked.rows.tolist(), strict=True)
    return [(top + min(*row, 0)) * spreads[index] for (top,), row, index in sides]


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
