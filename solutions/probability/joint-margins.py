"""Write the table out as 100 equally likely cases."""

from itertools import product

import numpy as np


def solve(joint, **_):
    x, y = np.repeat(
        list(product(range(3), repeat=2)), np.rint(100 * joint).astype(int).ravel(), 0
    ).T
    return {
        "of_x": np.bincount(x) / 100,
        "some_y": np.mean(y >= 1),
        "average": x.mean(),
        "more": np.mean(x > y),
    }
