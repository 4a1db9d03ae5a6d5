"""Take the mean of a binomial law that is shifted by the start."""

from scipy import stats


def solve(p, seen, more, **_):
    return {"count": stats.binom.mean(more, p, loc=seen)}
