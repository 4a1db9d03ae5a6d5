"""Build a sample with the stated mean and SD, and let SciPy test it."""

import numpy as np
from scipy import stats

ALTERNATIVES = {"upper": "greater", "lower": "less", "both": "two-sided"}


def solve(claimed, n, xbar, s, tail, alpha, level, **_):
    sample = xbar + s * stats.zscore(np.arange(n), ddof=1)
    test = stats.ttest_1samp(sample, claimed, alternative=ALTERNATIVES[tail])
    return {
        "hypothesis": tail,
        "t": test.statistic,
        "df": int(test.df),
        "p_value": test.pvalue,
        "conclusion": "reject" if test.pvalue < alpha else "keep",
        "ci": tuple(stats.ttest_1samp(sample, claimed).confidence_interval(level)),
    }
