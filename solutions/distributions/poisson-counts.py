"""Use SciPy's Poisson distribution, and add up the counts that the words allow."""

import operator

from scipy import stats

WORDS = {
    "at most": operator.le,
    "fewer than": operator.lt,
    "at least": operator.ge,
    "more than": operator.gt,
}


def solve(rate, base, first, second, long, k, cut, words, **_):
    exactly = stats.poisson.pmf(k, rate * first / base)
    counts = [count for count in range(100) if WORDS[words](count, cut)]
    return {
        "exactly": exactly,
        "tail": stats.poisson.pmf(counts, rate * second / base).sum(),
        "spread": stats.poisson.std(rate * long / base),
        "twice": exactly * exactly,
    }
