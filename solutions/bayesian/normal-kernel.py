"""Normalize the density on a fine grid."""

import numpy as np


def solve(a, b, **_):
    theta = np.linspace(-60, 60, 4001)
    exponent = -(a * theta**2 + b * theta)
    weights = np.exp(exponent - exponent.max())
    center = np.average(theta, weights=weights)
    return {
        "center": center,
        "spread": np.cov(theta, aweights=weights, ddof=0).item(),
        "second": np.average(theta**2, weights=weights),
    }
