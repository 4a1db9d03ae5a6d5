"""Build a sample with the stated mean and SD, and let SciPy work from that."""

import numpy as np
from scipy import stats


def solve(n, xbar, s, sigma, sigma_known, level, **_):
    if sigma_known:
        law = stats.norm(xbar, np.sqrt(sigma**2 / n))
        return {"method": "z", "se": law.std(), "ci": law.interval(level)}
    sample = xbar + s * stats.zscore(np.arange(n), ddof=1)
    interval = stats.ttest_1samp(sample, 0).confidence_interval(level)
    return {"method": "t", "se": stats.sem(sample), "ci": tuple(interval)}
