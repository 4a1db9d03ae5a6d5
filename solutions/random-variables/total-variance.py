"""Build a population of 40 with these means and SDs."""

import numpy as np


def solve(p, m, s, **_):
    sizes = [round(20 * p), round(20 - 20 * p)]
    means, sds = np.repeat(m, sizes), np.repeat(s, sizes)
    return {
        "within": np.mean(sds**2),
        "between": means.var(),
        "total": np.var([means - sds, means + sds]),
    }
