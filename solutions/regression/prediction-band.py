"""Fit a line through all four ends, and rank the values by their distance from the mean."""

import numpy as np
from scipy.stats import rankdata


def solve(known, lows, highs, x0, at, x_mean, times, **_):
    line = np.polyfit([*known, *known], [*lows, *highs], 1)
    names = ["narrowest", "narrow", "wide", "widest"]
    return {
        "fitted": np.polyval(line, x0),
        "which_width": [names[int(rank) - 1] for rank in rankdata(abs(np.array(at) - x_mean))],
        "larger": np.sqrt((highs[1] - lows[1]) ** 2 / times),
    }
