"""Shuffle for real. With fixed group sizes, the treated total orders the shuffles."""

import statistics

import numpy as np


def solve(treated, control, reps, **_):
    shuffles = np.random.default_rng(0).permuted(np.tile([*treated, *control], (reps, 1)), axis=1)
    return {
        "effect": statistics.fmean(treated) - statistics.fmean(control),
        "p_value": np.mean(shuffles[:, : len(treated)].sum(axis=1) >= treated.sum()),
    }
