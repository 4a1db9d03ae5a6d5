"""List the counts in the event, and take the normal area over their bars."""

import operator

import numpy as np
from scipy import stats

TESTS = {
    "at most": operator.le,
    "less than": operator.lt,
    "at least": operator.ge,
    "more than": operator.gt,
}


def solve(n, m, p, k, j, start, end, event, **_):
    center, sd = stats.binom.mean(n, p), stats.binom.std(n, p)
    counts = np.arange(-n, 2 * n)
    inside = counts[TESTS[event["words"]](counts, k)]
    ends = np.array([inside.min() - 0.5, inside.max() + 0.5])
    edges = np.arange(start, end + 2) - 0.5
    return {
        "center": center,
        "sd": sd,
        "z": min((ends - center) / sd, key=abs),
        "chance": np.diff(stats.norm.cdf(ends, center, sd))[0],
        "exactly": np.diff(stats.norm.cdf([j - 0.5, j + 0.5], m * p, stats.binom.std(m, p)))[0],
        "between": np.diff(stats.norm.cdf(edges, m * p, stats.binom.std(m, p))).sum(),
    }
