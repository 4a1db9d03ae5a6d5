"""Step the chain forward until nothing is left moving, adding up the chance that it still is."""

import numpy as np


def solve(moves, end, fresh, **_):
    where, times = np.eye(4)[:2], np.zeros(2)
    while (moving := where[:, :2].sum(axis=1)).max() > 1e-12:
        times += moving
        where = where @ moves
    return {
        "chances": list(where[:, end]),
        "times": list(times),
        "mixed": np.average(where[:, end], weights=[fresh, 1 - fresh]),
    }
