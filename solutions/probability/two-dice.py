"""List every roll."""

from itertools import product

import numpy as np


def solve(sides, faces, total, top, **_):
    rolls = list(product(range(1, sides + 1), repeat=2))
    return {
        "pair": np.mean([sorted(roll) == list(faces) for roll in rolls]),
        "sum_is": np.mean([sum(roll) == total for roll in rolls]),
        "larger": np.mean([max(roll) <= top for roll in rolls]),
    }
