"""List every ordered pair, and count the sets of three."""

from itertools import permutations
from math import comb

import numpy as np


def solve(good, other, **_):
    pairs = np.array(list(permutations([1] * good + [0] * other, 2)))
    return {
        "second_given": pairs[pairs[:, 0] == 1, 1].mean(),
        "both": pairs.all(axis=1).mean(),
        "mixed": np.mean(pairs.sum(axis=1) == 1),
        "run": comb(other, 3) / comb(good + other, 3),
    }
