"""Run the bootstrap as a student would, though longer, so that chance does not fail a check."""

import statistics

import numpy as np

RESAMPLES = 40_000


def solve(data, change, **_):
    resamples = np.random.default_rng(0).choice(data, size=(RESAMPLES, len(data)))
    replicates = np.median(resamples, axis=1)
    return {
        "sample_median": statistics.median(data),
        "boot_mean": replicates.mean(),
        "boot_se": replicates.std(ddof=1),
        "effect": {"reps": "same", "sample": "smaller", "short": "larger"}[change],
    }
