"""Build a sample with the stated mean and SD, and let SciPy work from that."""

import numpy as np
from scipy import stats


def study(n, xbar, s, sigma, sigma_known, level):
    if sigma_known:
        law = stats.norm(xbar, np.sqrt(sigma**2 / n))
        return {"method": "z", "se": law.std(), "ci": law.interval(level)}
    sample = xbar + s * stats.zscore(np.arange(n), ddof=1)
    interval = stats.ttest_1samp(sample, 0).confidence_interval(level)
    return {"method": "t", "se": stats.sem(sample), "ci": tuple(interval)}


def solve(n, xbar, s, sigma, sigma_known, level, m, xbar2, sd2, **_):
    second = study(m, xbar2, sd2, sd2, not sigma_known, level)
    return {**study(n, xbar, s, sigma, sigma_known, level), "second_ci": second["ci"]}
