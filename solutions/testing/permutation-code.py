"""Shuffle the labels, and leave the values where they are."""

import statistics

import numpy as np


def solve(tail, **_):
    rng = np.random.default_rng(0)
    extremity = {"upper": np.positive, "lower": np.negative, "both": np.abs}[tail]

    def difference(a, b):
        return statistics.fmean(a) - statistics.fmean(b)

    def p_value(a, b, reps):
        weights = np.repeat([1 / len(a), -1 / len(b)], [len(a), len(b)])
        gaps = rng.permuted(np.tile(weights, (reps, 1)), axis=1) @ np.concatenate([a, b])
        return np.mean(extremity(gaps) >= extremity(difference(a, b)) - 1e-9)

    return {"gap": difference, "test": p_value}
