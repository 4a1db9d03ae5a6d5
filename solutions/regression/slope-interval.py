"""Fit the raw data with SciPy."""

import numpy as np
from scipy import stats


def solve(x, y, n, level, step, other_n, other_low, other_high, **_):
    line = stats.linregress(x, y)
    margin = stats.t.ppf((1 + level) / 2, n - 2) * line.stderr
    ci = line.slope + np.array([-margin, margin])
    return {
        "ci": ci,
        "scaled": step * ci,
        "other_se": (other_high - other_low) / (2 * stats.t.ppf(0.975, other_n - 2)),
    }
