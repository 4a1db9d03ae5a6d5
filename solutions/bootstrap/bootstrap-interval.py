"""Resample for real."""

import numpy as np
from scipy import stats


def solve(data, level, **_):
    means = np.random.default_rng(0).choice(data, size=(10_000, len(data))).mean(axis=1)
    cuts = stats.uniform.interval(level, 0, 100)
    return {"cuts": cuts, "ci": np.percentile(means, cuts)}
