"""List every ordered pair."""

from itertools import permutations

import numpy as np


def solve(good, other, **_):
    pairs = np.array(list(permutations([1] * good + [0] * other, 2)))
    return {
        "second_given": pairs[pairs[:, 0] == 1, 1].mean(),
        "both": pairs.all(axis=1).mean(),
        "mixed": np.mean(pairs.sum(axis=1) == 1),
    }
