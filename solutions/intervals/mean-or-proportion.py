"""Rebuild each sample, as amounts or as zeros and ones, and let SciPy work from that."""

import numpy as np
from scipy import stats


def study(numeric, both, row, sizes, means, sds, counts, level):
    def sample(i):
        if numeric:
            return means[i] + sds[i] * stats.zscore(np.arange(sizes[i]), ddof=1)
        return np.repeat([1.0, 0.0], [counts[i], sizes[i] - counts[i]])

    first, second = sample(row), sample(1 - row)
    test = stats.ttest_ind(first, second, equal_var=False) if both else stats.ttest_1samp(first, 0)
    estimate = first.mean() - both * second.mean()
    se = estimate / test.statistic
    ci = test.confidence_interval(level) if numeric else stats.norm.interval(level, estimate, se)
    method = [["one_share", "one_mean"], ["two_shares", "two_means"]][int(both)][int(numeric)]
    return {"method": method, "estimate": estimate, "se": se, "ci": tuple(ci)}


def solve(numeric, both, row, sizes, means, sds, counts, level, **_):
    table = sizes, means, sds, counts, level
    other = study(not numeric, False, 1 - row, *table)
    return {**study(numeric, both, row, *table), "other_ci": other["ci"]}
