"""Where an honest run of `reps` replicates falls, given the law of one replicate.

Each region is left with probability at most α, the false-reject rate. For a law estimated by a
reference run, α covers that run's error too: it is the rate over data sets, each with its own
reference run, and one data set may lie above it.
"""

import math
from bisect import bisect_left
from functools import lru_cache

import numpy as np

from statref import arguments
from statref.chernoff import Sides, bounds
from statref.laws import Law
from statref.rounding import round_down, round_up
from statref.simulated import FALSE_REJECT_RATE, Simulated

#: Six bounds, each with its share of α: the mean above and below; the mean square about the true
#: mean above and below; and the mean again, since a run takes its deviations from its own mean.
_SHARES = ((0, 1, 0.5), (0, -1, 0.5), (1, 1, 0.5), (1, -1, 0.45), (0, 1, 0.025), (0, -1, 0.025))
_SIDES = Sides((row, sign, share * FALSE_REJECT_RATE) for row, sign, share in _SHARES)


def mean_and_sd(law: Law, reps: int) -> tuple[Simulated, Simulated]:
    """The mean and the SD of the replicates, by Chernoff bounds. The SD may divide by r or r − 1.

    The gap between a run and a reference of N replicates varies as one run of 1 / (1/r + 1/N).
    """
    mean = law.mean
    centred = law.values - mean
    squares = centred * centred
    variance = float(squares.dot(law.probabilities))
    variables = np.array([centred, squares - variance])
    found = bounds(variables, law.probabilities, _SIDES, 1 / reps + 1 / law.runs)
    above, below, more, less, *drifts = found
    least = max(variance - less - max(drifts) ** 2, 0)
    most = (variance + more) * reps / max(reps - 1, 1)
    return (
        Simulated(mean, mean - below, mean + above),
        Simulated(math.sqrt(variance), math.sqrt(least), math.sqrt(most)),
    )


def interval(law: Law, level: float, reps: int) -> tuple[Simulated, Simulated]:
    """The percentile interval of the replicates, which leaves out (1 − level) / 2 on each side."""
    tail = (1 - arguments.inner_probability("level", level)) / 2
    reps = arguments.count("reps", reps)
    return interval_end(law, tail, reps), interval_end(law, 1 - tail, reps)


def interval_end(law: Law, q: float, reps: int) -> Simulated:
    """The q quantile of the replicates, spending α/2, so that an interval's two ends spend α.

    Every percentile rule falls between the sorted replicates ⌊rq⌋ and ⌈rq⌉ + 1. The cumulative
    probability at the k-th follows Beta(k, r − k + 1).
    """
    from scipy.special import betainccinv, betaincinv

    exact = math.isinf(law.runs)
    tail = FALSE_REJECT_RATE / (4 if exact else 8)
    first, last = max(round_down(reps * q), 1), min(round_up(reps * q) + 1, reps)
    low = float(betaincinv(first, reps - first + 1, tail))
    high = float(betainccinv(last, reps - last + 1, tail))
    if not exact:
        runs = int(law.runs)
        fewest, most = count_range(low, high, runs, tail)
        low, high = fewest / runs, (most + 1) / runs
    return Simulated(law.quantile(q), law.quantile(low), law.quantile(high))


def p_value(p: float, least_p: float, most_p: float, reps: int, spent: float = 0) -> Simulated:
    """count / r or (count + 1) / (r + 1), where the count's chance is from least_p to most_p.

    `spent` is the part of α that went into bounding that chance.
    """
    fewest, most = count_range(least_p, most_p, reps, (FALSE_REJECT_RATE - spent) / 2)
    return Simulated(p, fewest / reps, (most + 1) / (reps + 1))


@lru_cache(maxsize=1024)
def count_range(
    least_p: float, most_p: float, reps: int, tail: float = FALSE_REJECT_RATE / 2
) -> tuple[int, int]:
    """Cut at most `tail` from each end of Binomial(reps, p), for any p from least_p to most_p."""
    from scipy.special import betainc, betaincc

    counts = range(reps)
    return (
        bisect_left(counts, True, key=lambda k: betaincc(k + 1, reps - k, least_p) > tail),
        bisect_left(counts, True, key=lambda k: betainc(k + 1, reps - k, most_p) <= tail),
    )
