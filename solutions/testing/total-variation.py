"""The distance is also the largest gap in the probability of any set of groups."""

from itertools import product

import numpy as np


def solve(shares, n, counts, **_):
    sets = np.array(list(product((0, 1), repeat=4)))
    return {
        "distance": np.max(sets @ (counts / n - shares)),
        "moved": np.clip(counts - n * shares, 0, None).sum(),
    }
