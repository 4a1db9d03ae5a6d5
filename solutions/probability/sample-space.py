"""Count how many outcomes of each list hold each value of X."""

import math

import numpy as np


def solve(n, k, cut, ends, ok, missing, doubled, later, **_):
    x = np.arange(n + 1)
    last, other = (0, 1) if ok[1] else (1, 0)
    lists = {
        "split": [x <= k if ends[0] else x < k, x >= k if ends[1] else x > k],
        "three": [x < k, x == k, x >= k + 1 if ok[0] else x > k + 1],
        "parity": [x == 0, x % 2 == other, (x % 2 == last) & (x > 0)],
        "extremes": [x == 0, (x > 0) & (x < n if ok[2] else x <= n), x == n],
        "listed": [x == value for value in range(1 - ok[3], n + 1)],
    }
    middle = (x > cut if missing else x >= cut) & (x <= cut + 2)
    held = np.sum([x < cut, middle, x >= cut + 2 if doubled else x > cut + 2], axis=0)
    return {
        "valid": [name for name, each in lists.items() if all(np.sum(each, axis=0) == 1)],
        "fault": ["sound", "gap", "overlap", "both"][(0 in held) + 2 * (2 in held)],
        "detailed": sum(math.comb(n, value) for value in x),
        "paired": len({(first, second) for first in x for second in range(later + 1)}),
    }
