"""List the nine samples."""

from itertools import product

import numpy as np


def solve(values, **_):
    estimates = np.max(list(product(values, repeat=2)), axis=1)
    return {"expected": estimates.mean(), "bias": np.mean(estimates - values.max())}
