"""Run SciPy's test, and count upward to the sample that is large enough."""

from fractions import Fraction

from scipy import stats


def solve(observed, percents, n, alpha, rare, **_):
    statistic = stats.chisquare(observed, [n * each / 100 for each in percents]).statistic
    df = len(observed) - 1
    p = stats.chi2.sf(statistic, df)
    return {
        "statistic": statistic,
        "df": df,
        "p": p,
        "conclusion": "reject" if p < alpha else "keep",
        "needed": next(m for m in range(1, 2000) if m * Fraction(str(rare)) >= 500),
    }
