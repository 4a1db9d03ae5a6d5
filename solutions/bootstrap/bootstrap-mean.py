"""Resample for real."""

import numpy as np
from scipy import stats


def solve(data, **_):
    resamples = np.random.default_rng(0).choice(data, size=(10_000, len(data)))
    return {"boot_se": resamples.mean(axis=1).std(), "formula_se": stats.sem(data)}
