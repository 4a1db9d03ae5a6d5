"""Use the binomial law, and search for the number needed."""

import numpy as np
from scipy import stats


def solve(p, n, goal, **_):
    sizes = np.arange(1, 500)
    return {
        "zero": stats.binom.pmf(0, n, p),
        "some": stats.binom.sf(0, n, p),
        "needed": sizes[stats.binom.sf(0, sizes, p) >= goal][0],
    }
