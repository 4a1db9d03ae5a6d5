"""Treat the data as a 2 by 2 table: the square of z is Pearson's chi-square statistic."""

import numpy as np
from scipy import stats


def solve(k1, n1, k2, n2, tail, alpha, **_):
    table = stats.chi2_contingency([[k1, n1 - k1], [k2, n2 - k2]], correction=False)
    z = np.sign(k1 / n1 - k2 / n2) * np.sqrt(table.statistic)
    below, above = stats.norm.cdf(z), stats.norm.sf(z)
    p_value = {"upper": above, "lower": below, "both": 2 * min(below, above)}[tail]
    return {
        "hypothesis": tail,
        "expected": table.expected_freq[:, 0],
        "se": abs(k1 * n2 - k2 * n1) / (n1 * n2 * np.sqrt(table.statistic)),
        "z": z,
        "p_value": p_value,
        "conclusion": "reject" if p_value < alpha else "keep",
    }
