"""Fit a polynomial of degree 1."""

import numpy as np


def solve(x, y, i, **_):
    line = np.polyfit(x, y, 1)
    fits = np.polyval(line, x)
    return {
        "slope": line[0],
        "fitted": fits[i],
        "residual": (y - fits)[i],
        "rmse": np.std(y - fits),
    }
