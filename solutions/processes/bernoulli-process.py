"""Use SciPy's negative binomial, which counts empty slots, and add over the number of arrivals."""

import numpy as np
from scipy import stats


def solve(p, q, k, idle, j, t, share, span, goal, **_):
    arrivals = np.arange(span + 1)
    busy = 1 - (1 - p) * (1 - q)
    return {
        "wait": idle + k + stats.nbinom.mean(k, p),
        "on_time": stats.nbinom.pmf(t - j, j, q),
        "none_marked": stats.binom.pmf(arrivals, span, p) @ (1 - share) ** arrivals,
        "busy": busy,
        "busy_wait": goal + stats.nbinom.mean(goal, busy),
    }
