"""Resample the rows. With x measured from the point of prediction, the height is the intercept."""

import numpy as np


def solve(x, y, x0, level, claim, **_):
    picks = np.random.default_rng(0).integers(len(x), size=(10_000, len(x)))
    u, v = (x - x0)[picks], y[picks]
    slopes = (np.mean(u * v, axis=1) - u.mean(axis=1) * v.mean(axis=1)) / u.var(axis=1)
    ci = np.quantile(v.mean(axis=1) - slopes * u.mean(axis=1), [(1 - level) / 2, (1 + level) / 2])
    return {
        "fitted": np.polyfit(x - x0, y, 1)[1],
        "ci": ci,
        "plausible": "possible" if ci[0] <= claim <= ci[1] else "ruled_out",
    }
