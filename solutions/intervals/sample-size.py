"""Try every sample size until the interval is narrow enough."""

import numpy as np
from scipy import stats


def solve(level, margin, sigma, width, **_):
    sizes = np.arange(1, 10_000)
    widths = np.ptp(stats.norm.interval(level)) / np.sqrt(sizes)
    return {
        "for_share": sizes[0.5 * widths <= 2 * margin + 1e-13][0],
        "for_mean": sizes[sigma * widths <= width + 1e-11][0],
    }
