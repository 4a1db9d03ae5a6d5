"""Build the law one trial at a time."""

import numpy as np


def solve(n, p, k, **_):
    law = np.ones(1)
    for _trial in range(n):
        law = np.convolve(law, [1 - p, p])
    return {
        "exactly": law[k],
        "at_least": law[k:].sum(),
        "spread": np.cov(np.arange(n + 1), aweights=law, ddof=0).item() ** 0.5,
    }
