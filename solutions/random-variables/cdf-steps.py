"""Rebuild 100 equally likely cases from the quantiles."""

import numpy as np


def solve(cdf, a, b, k, **_):
    x = 1 + np.searchsorted(cdf, np.linspace(0.005, 0.995, 100))
    return {
        "below": np.mean(x < k),
        "exactly": np.mean(x == k),
        "between": np.mean((a <= x) & (x <= b)),
    }
