"""Get R's numbers from a chi-square test of the table, and read them as the parts ask."""

from statistics import NormalDist

import numpy as np
from scipy import stats


def solve(k1, n1, k2, n2, level, toward, alpha, **_):
    table = stats.chi2_contingency([[k1, n1 - k1], [k2, n2 - k2]], correction=False)
    z = np.sign(k1 * n2 - k2 * n1) * np.sqrt(table.statistic)
    p_value = NormalDist().cdf(-toward * z)
    se = np.hypot(stats.binom.std(n1, k1 / n1) / n1, stats.binom.std(n2, k2 / n2) / n2)
    return {
        "z": z,
        "margin": 100 * NormalDist(0, se).inv_cdf((1 + level) / 2),
        "p_value": p_value,
        "conclusion": "reject" if p_value < alpha else "keep",
    }
