"""List the values."""

import numpy as np


def solve(a, b, k, **_):
    x = np.arange(a, b + 1)
    return {"each": np.mean(x == k), "upper": np.mean(x >= k), "average": x.mean()}
