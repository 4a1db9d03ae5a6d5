"""Build changes with the stated mean and SD, and let SciPy find the interval."""

import numpy as np
from scipy import stats


def solve(n, change, s_change, level, **_):
    test = stats.ttest_1samp(change + s_change * stats.zscore(np.arange(n), ddof=1), 0)
    low, high = test.confidence_interval(level)
    return {
        "df": int(test.df),
        "ci": (low, high),
        "reading": "rose" if low > 0 else "fell" if high < 0 else "unclear",
    }
