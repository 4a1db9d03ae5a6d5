"""Add the variances, and use SciPy's normal law for the total."""

import numpy as np
from scipy import stats


def solve(mu, sigma, n, limit, gap, **_):
    total_sd = np.sqrt(np.full(n, sigma**2).sum())
    inside = np.diff(stats.norm.cdf([-n * gap, n * gap], 0, total_sd))[0]
    return {
        "total_sd": total_sd,
        "over": stats.norm.sf(limit - n * mu, 0, total_sd),
        "near": inside,
    }
