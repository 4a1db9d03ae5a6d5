"""Treat the difference as a weighted sum of all the single values."""

import numpy as np
from scipy import stats


def solve(mu1, mu2, sigma1, sigma2, n1, n2, winner, **_):
    def difference(size1, size2):
        weights = np.repeat([1 / size1, -1 / size2], [size1, size2])
        sds = np.repeat([sigma1, sigma2], [size1, size2])
        return stats.norm(mu1 - mu2, np.linalg.norm(weights * sds))

    means, singles = difference(n1, n2), difference(1, 1)
    return {
        "center": means.mean(),
        "spread": means.std(),
        "chance": means.sf(0) if winner == 1 else means.cdf(0),
        "single": singles.sf(0) if winner == 1 else singles.cdf(0),
    }
