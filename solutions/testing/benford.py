"""The law is that of a number whose logarithm is uniform."""

from scipy import stats


def solve(digits, n, cut, **_):
    below = stats.loguniform.cdf
    return {
        "chances": below(digits + 1, 1, 10) - below(digits, 1, 10),
        "expected": n * stats.loguniform.sf(cut, 1, 10),
    }
