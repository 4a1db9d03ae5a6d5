"""Take a distribution of N with the stated moments, and average the total's square over it."""

import numpy as np
from scipy import stats


def _moments(counts, chances, mu, sigma):
    # The square of a sum has n squares and n(n - 1) products of two different terms.
    squares = counts * (sigma**2 + mu**2) + counts * (counts - 1) * mu**2
    mean = np.dot(chances, counts * mu)
    return mean, np.dot(chances, squares) - mean**2


def solve(count_mean, count_sd, mu, sigma, known, trials, p, **_):
    two_values = np.array([count_mean - count_sd, count_mean + count_sd])
    average, spread = _moments(two_values, [0.5, 0.5], mu, sigma)
    counts = np.arange(trials + 1)
    return {
        "average": average,
        "fixed": _moments(np.array([known]), [1], mu, sigma)[1],
        "spread": spread,
        "binomial": _moments(counts, stats.binom.pmf(counts, trials, p), mu, sigma)[1] ** 0.5,
    }
