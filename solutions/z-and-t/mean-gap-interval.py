"""Build two samples with the stated means and SDs, and let SciPy find the interval."""

import numpy as np
from scipy import stats


def solve(n1, mean1, s1, n2, mean2, s2, level, later_n, **_):
    def sample(mean, sd, n):
        return mean + sd * stats.zscore(np.arange(n), ddof=1)

    test = stats.ttest_ind(sample(mean1, s1, n1), sample(mean2, s2, n2), equal_var=False)
    low, high = test.confidence_interval(level)
    return {
        "ci": (low, high),
        "reading": "first_higher" if low > 0 else "second_higher" if high < 0 else "unclear",
        "later": np.hypot(stats.sem(sample(0, s1, later_n)), stats.sem(sample(0, s2, later_n))),
    }
