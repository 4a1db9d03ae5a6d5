"""List every answer, and take the lead's variance from the multinomial covariance."""

import numpy as np
from scipy import stats


def solve(n, a, b, m, later, later_b, **_):
    n, m = int(n), int(m)
    counts = np.array([a, b, n - a - b], dtype=int)
    score = np.array([1, -1, 0])
    covariance = stats.multinomial(n, counts / n).cov() / n**2
    second = stats.multinomial(m, np.array([later, later_b, m - later - later_b]) / m).cov() / m**2
    return {
        "se": np.sqrt(covariance[0, 0]),
        "change": np.sqrt(covariance[0, 0] + stats.binom.var(m, later / m) / m**2),
        "scores": np.repeat(score, counts).std(),
        "lead": np.sqrt(score @ covariance @ score),
        "later_lead": np.sqrt(score @ second @ score),
    }
