"""Multiply prior by likelihood on a grid."""

import numpy as np
from scipy import optimize, stats


def solve(m, prior, noise, x, n, level, target, **_):
    theta = np.linspace(-30, 70, 10_001)
    before, reading = stats.norm.pdf(theta, m, prior**0.5), stats.norm.pdf(x, theta, noise**0.5)
    posterior = before * reading / np.sum(before * reading)
    below = np.cumsum(posterior) - posterior / 2

    def error(variance):
        weights = before * np.exp(-((m - theta) ** 2) / (2 * variance))
        return np.average((theta - m) ** 2, weights=weights)

    return {
        "estimate": np.average(theta, weights=before * reading),
        "mse": np.cov(theta, aweights=before * reading, ddof=0).item(),
        "more": np.cov(theta, aweights=before * reading**n, ddof=0).item(),
        "credible": np.interp([(1 - level) / 2, (1 + level) / 2], below, theta),
        "sensor": optimize.brentq(lambda variance: error(variance) - target, 0.1, 100, xtol=1e-7),
    }
