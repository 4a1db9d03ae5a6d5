"""Recover the standard errors, and run the z tests."""

import statistics

import numpy as np


def solve(level, center, other, margins, claim, alpha, **_):
    normal = statistics.NormalDist()
    z = normal.inv_cdf((1 + level) / 2)
    errors = margins / z
    p_value = 2 * normal.cdf(-abs(claim - center) / errors[0])
    return {
        "matching": 2 * normal.cdf(-z),
        "test": "reject" if p_value < alpha else "keep",
        "compare": "differ" if abs(center - other) > z * np.hypot(*errors) else "unclear",
    }
