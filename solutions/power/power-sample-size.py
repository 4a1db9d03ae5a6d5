"""Try one sample size after another until the test is powerful enough."""

from fractions import Fraction
from itertools import count

from scipy import stats


def solve(sigma, effect, alpha, target, loss, known_n, change, **_):
    critical, beyond = stats.norm.isf(alpha / 2), stats.norm.ppf(target)
    n = next(m for m in count(2) if effect / (2 * sigma**2 / m) ** 0.5 - critical >= beyond)
    factor = Fraction(change[1], change[2])
    return {
        "n": n,
        "enroll": next(m for m in count(n) if m * (1 - Fraction(str(loss))) >= n),
        "rescaled": next(m for m in count(1) if m * factor**2 >= known_n),
    }
