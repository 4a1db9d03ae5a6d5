"""Exact laws of statistics of `size` values drawn with replacement from the data."""

import math

import numpy as np

from statref.arguments import Floats
from statref.lattices import as_lattice
from statref.laws import NEGLIGIBLE, Law

#: The most totals that are tabulated for a mean, which takes some tens of milliseconds.
_MOST_TOTALS = 2**20


def position_law(data: Floats, size: int, position: float) -> Law:
    """The value at a position (see `statref.ranks`) of the sorted draws: a median or percentile.

    Let F be the share of the data at or below a value v, and f the share below it. The h-th
    smallest of m draws is at most v with probability P(Binomial(m, F) ≥ h). It equals v, and the
    next equals a larger v′, with probability C(m, h) · (F^h − f^h) · ((1 − f′)^g − (1 − F′)^g),
    where g = m − h. Otherwise the next equals v too.
    """
    from scipy.special import bdtrc

    at_or_below = {value: count for count, value in enumerate(sorted(data.tolist()), 1)}
    values = np.array([*at_or_below])
    shares = np.array([0, *at_or_below.values()]) / len(data)
    rank, weight = int(position), position % 1
    reached = bdtrc(rank - 1, size, shares)
    chances = reached[1:] - reached[:-1]
    if not weight:
        return Law.from_weights(values, chances)

    rest = size - rank
    log_ways = math.lgamma(size + 1) - math.lgamma(rank + 1) - math.lgamma(rest + 1)
    log_lower = log_ways + _log_power_gap(shares[1:], shares[:-1], rank)
    log_upper = _log_power_gap(1 - shares[:-1], 1 - shares[1:], rest)
    lower, upper = np.nonzero((chances > NEGLIGIBLE)[:, None] & (values[:, None] < values))
    apart = np.exp(log_lower[lower] + log_upper[upper])
    together = chances - np.bincount(lower, apart, len(values))
    between = values[lower] + weight * (values[upper] - values[lower])
    return Law.from_weights(np.concatenate((values, between)), np.concatenate((together, apart)))


def mean_law(data: Floats, size: int) -> Law | None:
    """The mean, by convolving one draw's law with itself. None if the data are too fine."""
    lattice = as_lattice(data)
    if lattice is None:
        return None
    steps, step = lattice
    totals = int(steps.max()) * size + 1
    if totals > _MOST_TOTALS:
        return None
    length = 1 << totals.bit_length()
    one_draw = np.fft.rfft(np.bincount(steps) / len(data), length)
    chances = np.fft.irfft(one_draw**size, length)[:totals]
    # The transform's noise shows as negative chances; positive ones of that size are noise too.
    chances[chances < -4 * chances.min()] = 0
    return Law.from_weights(data.min() + np.arange(totals) * step / size, chances)


def _log_power_gap(larger: Floats, smaller: Floats, power: int) -> Floats:
    """ln(larger^power − smaller^power), without underflow."""
    return np.asarray(power * np.log(larger) + np.log1p(-((smaller / larger) ** power)))
