"""Use SciPy's geometric law, which also counts trials."""

from scipy import stats


def solve(p, k, m, **_):
    return {
        "exactly": stats.geom.pmf(k, p),
        "longer": stats.geom.sf(m, p),
        "average": stats.geom.mean(p),
    }
