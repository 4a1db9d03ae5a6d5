"""Use SciPy's exact test, and toss the coins."""

import numpy as np
from scipy import stats


def solve(n, k, reps, **_):
    right = np.random.default_rng(0).integers(2, size=(reps, n)).sum(axis=1)
    return {
        "one_sided": stats.binomtest(k, n, alternative="greater").pvalue,
        "two_sided": stats.binomtest(k, n).pvalue,
        "simulated": np.mean(right >= k),
    }
