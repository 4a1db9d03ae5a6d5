"""Write out both surveys, one observation at a time, and count."""

import numpy as np


def solve(values, counts, other_n, other, exact_at, over_at, **_):
    data = np.repeat(values, counts)
    second = values[np.searchsorted(other, (np.arange(other_n) + 0.5) / other_n)]
    return {
        "relative": [np.mean(data == value) for value in values[:4]],
        "cumulative": [np.mean(data <= value) for value in values[2:4]],
        "exactly": np.sum(second == values[exact_at]),
        "more": np.sum(second > values[over_at]),
    }
