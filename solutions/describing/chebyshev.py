"""The bound is met by a law with some mass at exactly that distance and the rest at the mean."""

import numpy as np
from scipy import optimize


def worst(k):
    return optimize.brentq(lambda mass: np.sqrt(mass * k**2) - 1, 0, 1)


def solve(sigma, k, far, share, **_):
    return {
        "inside": 1 - worst(k),
        "outside": worst(far),
        "reach": sigma * optimize.brentq(lambda z: 1 - worst(z) - share, 1.01, 10),
    }
