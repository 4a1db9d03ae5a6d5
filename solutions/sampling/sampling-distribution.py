"""Convolve the law with itself."""

import numpy as np


def solve(p, n, **_):
    total = np.ones(1)
    for _each in range(n):
        total = np.convolve(total, p)
    means = np.arange(n, 3 * n + 1) / n
    return {"law": np.convolve(p, p), "spread": np.cov(means, aweights=total, ddof=0).item() ** 0.5}
