"""Build the two samples. The printed interval holds the gaps that the test would not reject."""

import numpy as np
from scipy import optimize, stats


def solve(n1, mean1, s1, n2, mean2, s2, level, toward, alpha, **_):
    one, two = (
        mean + sd * stats.zscore(np.arange(n), ddof=1)
        for mean, sd, n in ((mean1, s1, n1), (mean2, s2, n2))
    )
    alternative = "greater" if toward > 0 else "less"
    p_value = stats.ttest_ind(one, two, equal_var=False, alternative=alternative).pvalue
    test = stats.ttest_ind(one, two, equal_var=False)
    se = np.hypot(stats.sem(one), stats.sem(two))
    margin = optimize.brentq(lambda gap: 2 * stats.t.sf(gap / se, test.df) - 1 + level, 0, 20 * se)
    return {
        "se": se,
        "reversed_ci": (mean2 - mean1 - margin, mean2 - mean1 + margin),
        "p_value": p_value,
        "conclusion": "reject" if p_value < alpha else "keep",
    }
