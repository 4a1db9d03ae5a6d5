"""Write the table out as 100 equally likely cases."""

from itertools import product

import numpy as np
from scipy import stats


def solve(joint, variances, link, turn, **_):
    counts = np.rint(100 * joint).astype(int)
    x, y = np.repeat(list(product(range(3), range(2))), counts.ravel(), axis=0).T
    cov = np.cov(x, y, ddof=0)[0, 1]
    independent = np.allclose(counts, stats.contingency.expected_freq(counts))
    related = "balanced" if abs(cov) < 1e-9 else "positive" if cov > 0 else "negative"
    matrix = np.array([[variances[0], link], [link, variances[1]]])
    return {
        "means": [x.mean(), y.mean()],
        "mixed": np.mean(x * y),
        "cov": cov,
        "verdict": "product" if independent else related,
        "combined": np.array([1, turn]) @ matrix @ [1, turn],
    }
