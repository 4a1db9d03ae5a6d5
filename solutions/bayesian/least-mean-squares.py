"""Count in 100 equally likely cases, and keep those in which B happens."""

import numpy as np


def solve(theta, prior, chance, **_):
    kept = np.repeat(theta, np.rint(100 * prior * chance).astype(int))
    others = np.repeat(theta, np.rint(100 * prior * (1 - chance)).astype(int))
    return {
        "before": np.repeat(theta, np.rint(100 * prior).astype(int)).mean(),
        "after": kept.mean(),
        "error": kept.var(),
        "otherwise": others.mean(),
    }
