"""Subtract the penalty from R², and search for the R² that breaks even."""

import numpy as np
from scipy.optimize import brentq


def adjust(r2, n, k):
    return r2 - (1 - r2) * k / (n - k - 1)


def solve(n, r2, asked, other_n, other_k, total, left, **_):
    scores = [adjust(each, n, k) for k, each in enumerate(r2, 1)]
    return {
        "adjusted": scores[asked - 1],
        "best": ["one", "two", "three", "four"][np.argmax(scores)],
        "needed": brentq(lambda each: adjust(each, n, 5) - scores[3], 0, 1),
        "from_variances": adjust((total - left) / total, other_n, other_k),
    }
