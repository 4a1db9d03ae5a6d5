"""Run SciPy's test on the counts, and again on the enlarged table."""

from scipy import stats


def solve(counts, i, j, times, **_):
    fitted = stats.chi2_contingency(counts).expected_freq
    return {
        "expected": fitted[i, j],
        "contribution": ((counts - fitted) ** 2 / fitted)[i - 2, j - 2],
        "scaled": stats.chi2_contingency(times * counts).statistic,
    }
