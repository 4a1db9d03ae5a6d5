"""Treat the histogram as a distribution in SciPy, and let NumPy draw the new bars."""

import numpy as np
from scipy import stats


def solve(edges, heights, at, pair, n, merged, other_width, other_n, other_count, **_):
    below = stats.rv_histogram((heights, edges), density=True).cdf(edges)
    fewer = np.delete(edges, merged + 1)
    joined, _edges = np.histogram(edges[:-1], fewer, weights=np.diff(below), density=True)
    other = np.repeat([0, other_width], [other_count, other_n - other_count])
    bars, _edges = np.histogram(other, [0, other_width, 100], density=True)
    return {
        "share": 100 * (below[at[0] + 1] - below[at[0]]),
        "number": round(n * (below[pair + 2] - below[pair])),
        "joined": 100 * joined[merged],
        "height": 100 * bars[0],
    }
