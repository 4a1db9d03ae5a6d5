"""Run the chain for very many steps, without any balance equation."""

import numpy as np


def solve(moves, k, **_):
    shares = np.linalg.matrix_power(np.array(moves), 4096)[0]
    return {
        "ratio": shares[k + 1] / shares[k - 1],
        "empty": shares[0],
        "average": shares @ np.arange(len(shares)),
    }
