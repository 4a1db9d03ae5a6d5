"""Take standard errors from the binomial law, and search for the sample size and the worst case."""

import numpy as np
from scipy import stats


def standard_error(p, n):
    return stats.binom.std(n, p) / n


def solve(n, successes, factor, planned, m, reported, **_):
    p = np.repeat([1, 0], [successes, n - successes]).mean()
    se = standard_error(p, n)
    sizes = np.arange(n, 30 * n)
    return {
        "p_hat": p,
        "se": se,
        "needed": sizes[np.argmin(np.abs(standard_error(p, sizes) - se / factor))],
        "worst": standard_error(np.linspace(0.01, 0.99, 99), planned).max(),
        "se_reported": standard_error(reported, m),
    }
