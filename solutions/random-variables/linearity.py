"""Take any law with the stated mean, and let every job be the same as the first."""

import numpy as np
from scipy import stats


def solve(base, rate, mu, n, p, **_):
    charges = [base + rate * amount for amount in (mu / 2, mu, 3 * mu / 2)]
    return {
        "one": np.mean(charges),
        "day": np.tile(charges, (n, 1)).sum(axis=0).mean(),
        "cash": stats.binom.mean(n, p),
    }
