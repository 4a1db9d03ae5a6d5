"""Comparing the medians of two groups, by the bootstrap and by shuffling the labels.

The median of an even number of values is the mean of the middle two, whatever the conventions.
"""

import math
from itertools import chain, combinations

import numpy as np
from numpy.typing import ArrayLike

from statref import arguments, regions
from statref.arguments import Floats
from statref.exact_laws import position_law
from statref.laws import Law
from statref.ranks import median_position, value_at
from statref.simulated import Simulated, simulator

__all__ = ["bootstrap_median_gap", "median_permutation_p_value"]

#: Every split into two groups is listed. Two groups of 10 have 184,756.
_MOST_SPLITS = 200_000
#: Differences closer than this share of the largest value differ only by float noise.
_TIE_NOISE = 1e-12


@simulator
def bootstrap_median_gap(
    a: ArrayLike, b: ArrayLike, reps: int, level: float
) -> tuple[Simulated, Simulated]:
    """The percentile interval for median(a) − median(b), when each group is resampled by itself."""
    first, second = (
        position_law(group, len(group), median_position(len(group), "middle"))
        for group in (arguments.sample("a", a), arguments.sample("b", b))
    )
    law = Law.from_weights(
        np.subtract.outer(first.values, second.values).ravel(),
        np.outer(first.probabilities, second.probabilities).ravel(),
    )
    return regions.interval(law, level, reps)


@simulator
def median_permutation_p_value(
    a: ArrayLike, b: ArrayLike, reps: int, tail: str, ties: bool = True
) -> Simulated:
    """The share of `reps` shuffles in which median(a) − median(b) is as extreme as observed.

    `tail` is "upper", "lower" or "both". With `ties` false, only more extreme shuffles count.
    A right program can lose ties to float noise unless the data are whole numbers, so for other
    data the region reaches down to the share without ties.
    """
    tail = arguments.tail(tail)
    first, second = arguments.sample("a", a), arguments.sample("b", b)
    pooled = np.sort(np.concatenate((first, second)))
    if math.comb(len(pooled), len(first)) > _MOST_SPLITS:
        raise ValueError("the groups are too large to list every shuffle: use up to 20 values")

    def middle(ordered: Floats) -> Floats:
        return value_at(ordered, median_position(ordered.shape[-1], "middle"))

    def medians(size: int) -> Floats:
        subsets = chain.from_iterable(combinations(pooled.tolist(), size))
        return middle(np.fromiter(subsets, float).reshape(-1, size))

    # Subsets come in dictionary order, which is the reverse of their complements' order.
    gaps = medians(len(first)) - medians(len(second))[::-1]
    observed = middle(np.sort(first)) - middle(np.sort(second))
    leads = {"upper": gaps - observed, "lower": observed - gaps, "both": abs(gaps) - abs(observed)}
    noise = _TIE_NOISE * np.abs(pooled).max()
    beyond = float(np.mean(leads[tail] > noise))
    p = float(np.mean(leads[tail] >= -noise)) if ties else beyond
    return regions.p_value(p, beyond if (pooled % 1).any() else p, p, arguments.count("reps", reps))
