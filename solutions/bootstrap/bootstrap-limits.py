"""The number of draws that hit a top value is binomial."""

from scipy import stats


def solve(n, top, **_):
    return {"same": stats.binom.sf(0, n, top / n)}
