"""Write each sample as zeros and ones, and use the standard errors of their means."""

import numpy as np
from scipy import stats


def solve(k1, n1, k2, n2, level, later_n, later_level, **_):
    one, two = np.repeat([1, 0], [k1, n1 - k1]), np.repeat([1, 0], [k2, n2 - k2])
    se = np.hypot(stats.sem(one, ddof=0), stats.sem(two, ddof=0))
    low, high = stats.norm(one.mean() - two.mean(), se).interval(level)
    later = stats.norm(0, np.sqrt((one.var() + two.var()) / later_n))
    return {
        "ci": (low, high),
        "reading": "first_higher" if low > 0 else "second_higher" if high < 0 else "unclear",
        "later": later.interval(later_level)[1],
    }
