"""Use SciPy's triangular law."""

from scipy import stats


def solve(top, a, b, at, **_):
    law = (1, 0, top)
    return {
        "c": stats.triang.pdf(a, *law) / a,
        "between": stats.triang.cdf(b, *law) - stats.triang.cdf(a, *law),
        "point": stats.triang.cdf(at, *law) - stats.triang.cdf(at, *law),
    }
