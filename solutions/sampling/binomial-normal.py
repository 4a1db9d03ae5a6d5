"""Use SciPy's moments and its normal law."""

import numpy as np
from scipy import stats


def solve(n, p, k, j, **_):
    center, sd = stats.binom.mean(n, p), stats.binom.std(n, p)
    return {
        "sd": sd,
        "at_most": stats.norm.cdf(k + 0.5, center, sd),
        "exactly": np.diff(stats.norm.cdf([j - 0.5, j + 0.5], center, sd))[0],
    }
