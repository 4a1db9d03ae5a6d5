"""Add the average gap to the largest number, and solve the mean's equation numerically."""

import numpy as np
from scipy import optimize


def solve(seen, **_):
    gaps = np.diff([0, *sorted(seen)]) - 1
    by_mean = optimize.brentq(lambda top: (top + 1) / 2 - seen.mean(), 0, 10**5)
    return {
        "by_mean": by_mean,
        "by_max": seen.max() + gaps.mean(),
        "possible_one": "fits" if by_mean >= seen.max() - 1e-9 else "too_low",
    }
