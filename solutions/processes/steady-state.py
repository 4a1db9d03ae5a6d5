"""Run each chain for very many steps, and search for the chance that meets the target."""

import numpy as np
from scipy.optimize import brentq


def solve(moves, amounts, origin, fail, target, **_):
    def long_run(matrix, start):
        return np.linalg.matrix_power(np.array(matrix), 4096)[start]

    shares = long_run(moves, origin)
    return {
        "shares": list(shares),
        "average": np.average(amounts, weights=shares),
        "jumps": (np.diag(shares) @ moves)[1, 0],
        "repair": brentq(lambda r: long_run([[1 - fail, fail], [r, 1 - r]], 0)[0] - target, 0, 1),
    }
