"""Combine the two standard errors as the sides of a right triangle, and search for the size."""

from itertools import count
from math import hypot

from scipy import stats


def solve(n1, n2, sigma1, sigma2, mean1, mean2, tail, alpha, allowed, **_):
    def spread(size1, size2):
        return hypot(sigma1 / size1**0.5, sigma2 / size2**0.5)

    se = spread(n1, n2)
    z = (mean1 - mean2) / se
    below, above = stats.norm.cdf(z), stats.norm.sf(z)
    p_value = {"upper": above, "lower": below, "both": 2 * min(below, above)}[tail]
    return {
        "hypothesis": tail,
        "se": se,
        "z": z,
        "p_value": p_value,
        "conclusion": "reject" if p_value < alpha else "keep",
        "size": next(n for n in count(1) if spread(n, n) <= allowed / 4 + 1e-12),
    }
