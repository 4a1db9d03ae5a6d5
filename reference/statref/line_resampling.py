"""The bootstrap of a least-squares line, which resamples whole pairs."""

from __future__ import annotations

from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from statref import regions
from statref.arguments import Floats
from statref.laws import Law
from statref.least_squares import regression
from statref.reference_runs import seeded
from statref.simulated import Simulated, simulator

__all__ = ["bootstrap_line"]

_RUNS = 32_000
# With these, the arrays that are worked on together fit in a processor's cache.
_BATCHES, _LONGEST_TABLE = 4, 2**14


@simulator
def bootstrap_line(
    x: ArrayLike, y: ArrayLike, reps: int, level: float, at: float | None = None
) -> tuple[Simulated, Simulated]:
    """The percentile interval for the slope or, with `at`, for the line's height at that x.

    The regions come from a repeatable reference run, whose own error widens them.
    """
    regression(x, y)  # It refuses data that has no line.
    law = _law(tuple(np.asarray(x, float).tolist()), tuple(np.asarray(y, float).tolist()), at)
    return regions.interval(law, level, reps)


@lru_cache(maxsize=16)  # An answer and its mistakes ask for several levels of one law.
def _law(x: tuple[float, ...], y: tuple[float, ...], at: float | None) -> Law:
    """Plain resamples will do: a rare one can move a mean or an SD far, but not a percentile."""
    n, rng = len(x), seeded(np.array(x + y))
    x_mean, y_mean = sum(x) / n, sum(y) / n
    dx, dy = np.array(x) - x_mean, np.array(y) - y_mean
    terms = np.column_stack([dx, dy, dx * dx, dx * dy]) / n
    mx, my, mxx, mxy = _totals(rng, terms).T
    # A resample with one x has no slope. It is far too rare to reach an interval's end.
    slopes = (mxy - mx * my) / np.maximum(mxx - mx * mx, 1e-12 * terms[:, 2].sum())
    values = slopes if at is None else y_mean + my + slopes * (at - x_mean - mx)
    return Law(np.sort(values), np.full(len(values), 1 / len(values)), len(values))


def _totals(rng: np.random.RandomState, terms: Floats) -> Floats:
    """The totals of the pairs' `terms`, with a row for each resample.

    A table has the totals of every sequence of a few pairs, so one random number picks them all.
    """
    n, tables = len(terms), [terms]
    while len(tables) < n and len(tables[-1]) * n <= _LONGEST_TABLE:
        tables.append(np.repeat(tables[-1], n, axis=0) + np.tile(terms, (len(tables[-1]), 1)))
    whole, rest = divmod(n, len(tables))
    totals = np.zeros((_RUNS, terms.shape[1]))
    for rows in np.split(totals, _BATCHES):
        for table in [tables[-1]] * whole + tables[:rest][-1:]:
            # Scaling random bits is quicker than `randint`, and uneven by under 4 in a million.
            bits = rng.randint(2**32, size=len(rows), dtype=np.uint32)
            rows += table.take((bits * (len(table) / 2**32)).astype(np.intp), axis=0)
    return totals
