"""Count in a population of 2,000."""

import numpy as np


def solve(shares, rates, **_):
    affected = np.rint(np.rint(2000 * shares) * rates)
    return {
        "joint": affected[0] / 2000,
        "overall": affected.sum() / 2000,
        "posterior": affected[0] / affected.sum(),
        "others": affected[:2].sum() / (2000 - 2000 * shares[2]),
        "narrowed": affected[1] / affected[1:].sum(),
    }
