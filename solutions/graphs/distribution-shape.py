"""Tell the shapes apart by their skewness and by how full the middle is."""

import numpy as np
from scipy import stats


def shape(values, piles):
    skew = stats.skew(np.repeat(values, piles))
    if abs(skew) > 0.6:
        return "right_skew" if skew > 0 else "left_skew"
    if np.ptp(piles) <= 1:
        return "flat"
    return "mound" if piles[4] > np.mean(piles) else "two_peaks"


def solve(values, piles, row, sample, pair, wanted, **_):
    mean_is_larger = stats.skew(sample) > 0
    return {
        "shapes": [shape(values, each) for each in piles],
        "centers": [
            np.median(np.repeat(values, piles[row])),
            np.average(values, weights=piles[row]),
        ],
        "which": max(pair) if mean_is_larger == (wanted == "mean") else min(pair),
    }
