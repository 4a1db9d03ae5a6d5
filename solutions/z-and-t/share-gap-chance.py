"""Get each share's variance from its binomial count, and search for the size."""

import numpy as np
from scipy import stats


def solve(p1, p2, n1, n2, winner, goal, **_):
    def variance(size1, size2):
        return stats.binom.var(size1, p1) / size1**2 + stats.binom.var(size2, p2) / size2**2

    law = stats.norm(p1 - p2, np.sqrt(variance(n1, n2)))
    sizes = np.arange(1, 4000)
    return {
        "center": law.mean(),
        "spread": law.std(),
        "chance": law.sf(0) if winner == 1 else law.cdf(0),
        "size": next(int(n) for n in sizes[variance(sizes, sizes) <= goal * goal + 1e-15]),
    }
