"""Draw the samples, and check both ends of each interval."""

import numpy as np


def covering(means, margin, truth):
    return int(np.sum((means - margin <= truth) & (truth <= means + margin)))


def solve(mu, sigma, n, z, reps, errors, **_):
    means = np.random.default_rng(0).normal(mu, sigma, (reps, n)).mean(axis=1)
    return {"shown": covering(errors, z, 0), "simulated": covering(means, z * sigma / n**0.5, mu)}
