"""Let SciPy test the two columns, and get the SD from their covariance matrix."""

import numpy as np
from scipy import stats

ALTERNATIVES = {"upper": "greater", "lower": "less", "both": "two-sided"}


def solve(first, second, tail, alpha, later_n, later_sd, later_first, later_second, **_):
    later = later_first - later_second + later_sd * stats.zscore(np.arange(later_n), ddof=1)
    test = stats.ttest_rel(first, second, alternative=ALTERNATIVES[tail])
    weights = np.array([1, -1])
    return {
        "hypothesis": tail,
        "mean_gap": (sum(first) - sum(second)) / len(first),
        "later_t": stats.ttest_1samp(later, 0).statistic,
        "sd_gap": np.sqrt(weights @ np.cov(first, second) @ weights),
        "t": test.statistic,
        "df": int(test.df),
        "p_value": test.pvalue,
        "conclusion": "reject" if test.pvalue < alpha else "keep",
    }
