"""Run SciPy's test on the counts, and again on the enlarged table."""

from scipy import stats


def solve(counts, i, j, times, **_):
    expected = stats.chi2_contingency(counts).expected_freq[i, j]
    contribution = (counts[i, j] - expected) ** 2 / expected
    return {
        "expected": expected,
        "contribution": contribution,
        "scaled": stats.chi2_contingency(times * counts).statistic,
    }
