"""Go through every place of the prize and every choice of the host. You pick number 0."""

from itertools import combinations

import numpy as np


def solve(n, opened, **_):
    choices = list(combinations(range(1, n), opened))
    hidden = [[c for c in choices if prize not in c] for prize in range(n)]
    wins = [np.mean([(p != 0) / (n - 1 - len(c)) for c in hidden[p]]) for p in range(n)]
    return {
        "stay": np.mean(np.arange(n) == 0),
        "switch": np.mean(wins),
        "blind": len(hidden[0]) / sum(map(len, hidden)),
    }
