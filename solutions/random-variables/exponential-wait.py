"""Use SciPy's exponential law, and the definition of a conditional probability."""

from scipy import stats


def solve(rate, t, s, more, **_):
    scale = 1 / rate
    return {
        "spread": stats.expon.std(0, scale),
        "tail": stats.expon.sf(t, 0, scale),
        "again": stats.expon.sf(s + more, 0, scale) / stats.expon.sf(s, 0, scale),
    }
