"""Use SciPy's central interval."""

import statistics

import numpy as np
from scipy import stats


def solve(level, used, **_):
    exact = statistics.NormalDist()
    tail = exact.cdf(exact.inv_cdf(0.5 - level / 2))
    return {
        "tail": tail,
        "z": stats.norm.interval(level)[1],
        "achieved": np.diff(stats.norm.cdf([-used, used]))[0],
    }
