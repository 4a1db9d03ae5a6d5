"""Use SciPy's distributions. Its negative binomial counts the failures, not all the trials."""

from scipy import stats


def solve(p, k, n, within, so_far, done, finish, fixed_n, **_):
    failures_left = (finish - k) - (done - so_far)
    return {
        "exactly": stats.nbinom.pmf(n - k, k, p),
        "soon": stats.binom.sf(k - 1, within, p),
        "later": stats.nbinom.pmf(failures_left, k - so_far, p),
        "binomial": stats.binom.pmf(k, fixed_n, p),
    }
