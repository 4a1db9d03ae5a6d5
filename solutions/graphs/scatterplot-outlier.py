"""Fit a line as the eye does: by the median slope, which one stray dot cannot move."""

import numpy as np
from scipy import stats


def solve(x, y, new, **_):
    slope = stats.theilslopes(y, x).slope
    intercept = np.median(y - slope * x)
    gaps = np.abs(y - intercept - slope * x)
    return {
        "across": x[gaps.argmax()],
        "gap": gaps.max(),
        "typical": intercept + slope * new,
        "change": 10 * slope,
    }
