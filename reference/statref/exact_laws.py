"""Exact laws of statistics of `size` values drawn with replacement from the data."""

import math
from functools import lru_cache
from typing import Any

import numpy as np

from statref.arguments import Floats
from statref.lattices import as_lattice
from statref.laws import NEGLIGIBLE, Law

#: The most totals that are tabulated for a mean, which takes some tens of milliseconds.
_MOST_TOTALS = 2**20
#: Among so few data, equal values are taken as distinct, so that all samples share their chances.
_FEW = 15


def position_law(data: Floats, size: int, position: float) -> Law:
    """The value at a position (see `statref.ranks`) of the sorted draws: a median or percentile."""
    values = np.sort(data)
    counts = tuple(range(1, len(data) + 1))
    if len(data) > _FEW:
        at_or_below = dict(zip(values.tolist(), counts, strict=True))
        values, counts = np.array([*at_or_below]), tuple(at_or_below.values())
    lower, upper, chances = _neighbours(counts, size, position)
    between = values[lower]
    if weight := position % 1:
        between += weight * (values[upper] - between)
    order = between.argsort(kind="stable")
    return Law(between[order], chances[order])


@lru_cache(maxsize=64)
def _neighbours(counts: tuple[int, ...], size: int, position: float) -> tuple[Any, Any, Floats]:
    """Which of the data stand on either side of the position, and the chance of each such pair.

    That depends only on `counts`, which says how many of the data are at or below each value.
    Let F be the share of the data at or below a value v, and f the share below it. The h-th
    smallest of m draws is at most v with probability P(Binomial(m, F) ≥ h). It equals v, and the
    next equals a larger v′, with probability C(m, h) · (F^h − f^h) · ((1 − f′)^g − (1 − F′)^g),
    where g = m − h. Otherwise the next equals v too.
    """
    from scipy.special import bdtrc

    shares, rank = np.array([0, *counts]) / counts[-1], int(position)
    reached = bdtrc(rank - 1, size, shares)
    chances = reached[1:] - reached[:-1]
    lower = upper = own = np.arange(len(counts))
    if position % 1:
        rest = size - rank
        log_ways = math.lgamma(size + 1) - math.lgamma(rank + 1) - math.lgamma(rest + 1)
        log_lower = log_ways + _log_power_gap(shares[1:], shares[:-1], rank)
        log_upper = _log_power_gap(1 - shares[:-1], 1 - shares[1:], rest)
        first, second = np.nonzero((chances > NEGLIGIBLE)[:, None] & (own[:, None] < own))
        apart = np.exp(log_lower[first] + log_upper[second])
        chances = np.concatenate((chances - np.bincount(first, apart, len(own)), apart))
        lower, upper = np.concatenate((own, first)), np.concatenate((own, second))
    chances = chances / chances.sum()
    kept = chances > NEGLIGIBLE
    return lower[kept], upper[kept], chances[kept]


def mean_law(data: Floats, size: int) -> Law | None:
    """The mean, by convolving one draw's law with itself. None if the data are too fine."""
    lattice = as_lattice(data)
    if lattice is None:
        return None
    steps, step = lattice
    totals = int(steps[steps.argmax()]) * size + 1
    if totals > _MOST_TOTALS:
        return None
    length = 1 << totals.bit_length()
    one_draw = np.fft.rfft(np.bincount(steps) / len(data), length)
    chances = np.fft.irfft(one_draw**size, length)[:totals]
    # The transform's noise shows as negative chances; positive ones of that size are noise too.
    (kept,) = (chances > max(-4 * chances[chances.argmin()], NEGLIGIBLE)).nonzero()
    chances = chances[kept]
    return Law(data[data.argmin()] + kept * step / size, chances / np.add.reduce(chances))


def _log_power_gap(larger: Floats, smaller: Floats, power: int) -> Floats:
    """ln(larger^power − smaller^power), without underflow."""
    return np.asarray(power * np.log(larger) + np.log1p(-((smaller / larger) ** power)))
