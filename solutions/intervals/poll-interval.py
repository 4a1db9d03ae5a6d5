"""Treat the poll as a list of zeros and ones, and try each change to see what it does."""

import numpy as np
from scipy import stats

STATEMENTS = {
    "long_run": 0,
    "chance": 1,
    "certain": 2,
    "may_miss": 2,
    "varies": 3,
    "of_people": 4,
    "bias": 5,
}


def width(p, n, level):
    return np.ptp(stats.norm.interval(level, scale=stats.binom.std(n, p) / n))


def solve(n, support, level, lever, widen, sound, m, agree, **_):
    responses = np.repeat([1, 0], [support, n - support])
    p, se = responses.mean(), stats.sem(responses, ddof=0)
    changed = {
        "fewer": width(p, n // 2, level),
        "higher": width(p, n, (1 + level) / 2),
        "closer": width((p + 0.5) / 2, n, level),
        "more": width(p, 2 * n, level),
        "lower": width(p, n, level - 0.1),
        "further": width((p + round(p)) / 2, n, level),
    }
    return {
        "p_hat": p,
        "se": se,
        "ci": stats.norm.interval(level, p, se),
        "wider": lever if (changed[lever] > width(p, n, level)) == widen else None,
        "meaning": [name for name, i in STATEMENTS.items() if sound[i]],
        "second_ci": stats.norm.interval(level, agree / m, stats.binom.std(m, agree / m) / m),
    }
