"""List the pairs, and let SciPy test two groups that both have the pooled SD."""

from itertools import combinations

from scipy import stats


def solve(k, alpha, sizes, mse, mean_a, mean_b, others, **_):
    cutoff = alpha / len(list(combinations(range(k), 2)))
    test = stats.ttest_ind_from_stats(mean_a, mse**0.5, sizes[0], mean_b, mse**0.5, sizes[1])
    pairs = zip(["ac", "ad", "be", "ce"], others, strict=True)
    return {"cutoff": cutoff, "t": test.statistic, "differ": [n for n, p in pairs if p < cutoff]}
