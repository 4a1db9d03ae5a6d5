"""Run the bootstrap as a student would, and run it again with the change that is asked about."""

import statistics

import numpy as np


def solve(data, change, **_):
    rng = np.random.default_rng(0)

    def medians(reps, size):
        return np.median(rng.choice(data, size=(reps, size)), axis=1)

    n = len(data)
    replicates = medians(10_000, n)
    if change == "no_replacement":
        changed = np.median(rng.permuted(np.tile(data, (100, 1)), axis=1), axis=1)
    else:
        plans = {"reps": (40_000, n), "sample": (1_000, 16 * n), "short": (10_000, 3)}
        changed = medians(*plans[change])
    ratio = changed.std() / replicates.std()
    effect = "smaller" if ratio < 0.9 else "larger" if ratio > 1.1 else "same"
    return {
        "sample_median": statistics.median(data),
        "boot_mean": replicates.mean(),
        "boot_se": replicates.std(ddof=1),
        "effect": "zero" if change == "no_replacement" and ratio == 0 else effect,
    }
