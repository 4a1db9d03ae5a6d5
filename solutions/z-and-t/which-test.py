"""Run each test on made-up data of the stated shape, and read off its degrees of freedom."""

import numpy as np
from scipy import stats


def solve(studies, n, samples, kinds, **_):
    return {
        "procedure": [each["test"] for each in studies],
        "df_means": int(stats.ttest_rel(np.arange(n), np.zeros(n)).df),
        "df_counts": int(stats.chi2_contingency(np.ones((samples, kinds))).dof),
    }
