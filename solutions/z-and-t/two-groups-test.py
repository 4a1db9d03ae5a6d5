"""Build two samples with the stated means and SDs, and let SciPy test them."""

import numpy as np
from scipy import stats

ALTERNATIVES = {"upper": "greater", "lower": "less", "both": "two-sided"}


def solve(n1, mean1, s1, n2, mean2, s2, tail, alpha, **_):
    one = mean1 + s1 * stats.zscore(np.arange(n1), ddof=1)
    two = mean2 + s2 * stats.zscore(np.arange(n2), ddof=1)
    test = stats.ttest_ind(one, two, equal_var=False, alternative=ALTERNATIVES[tail])
    return {
        "hypothesis": tail,
        "se": (mean1 - mean2) / test.statistic,
        "t": test.statistic,
        "df": test.df,
        "p_value": test.pvalue,
        "conclusion": "reject" if test.pvalue < alpha else "keep",
    }
