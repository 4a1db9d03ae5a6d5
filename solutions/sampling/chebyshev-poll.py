"""Search over p for the worst case, and over n for the size."""

from bisect import bisect_left

import numpy as np
from scipy import stats


def solve(margin, risk, n, **_):
    worst = stats.bernoulli.var(np.linspace(0, 1, 101)).max()

    def bound(size):
        return worst / size / margin**2

    return {
        "bound": bound(n),
        "size": 1
        + bisect_left(range(1, 10**6), True, key=lambda size: bound(size) <= risk + 1e-14),
    }
