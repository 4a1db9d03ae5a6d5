"""Build the samples, and take the SD of their deviations from their own means."""

import numpy as np
from scipy import stats


def solve(n1, mean1, s1, n2, mean2, s2, other_d, other_n, **_):
    deviations = [sd * stats.zscore(np.arange(n), ddof=1) for sd, n in ((s1, n1), (s2, n2))]
    pooled = np.concatenate(deviations).std(ddof=2)
    other = stats.ttest_ind_from_stats(other_d, 1, other_n, 0, 1, other_n)
    return {"pooled": pooled, "d": (mean1 - mean2) / pooled, "other_t": other.statistic}
