"""Run SciPy's test, and go through its cells for the largest term."""

from scipy import stats


def solve(counts, alpha, **_):
    test = stats.chi2_contingency(counts)
    statistic = test.statistic
    p = stats.chi2.sf(statistic, test.dof)
    cells = zip(counts.flat, test.expected_freq.flat, strict=True)
    return {
        "statistic": statistic,
        "largest": max((seen - fitted) ** 2 / fitted for seen, fitted in cells),
        "p": p,
        "conclusion": "reject" if p < alpha else "keep",
    }
