"""Treat the three facts as linear equations in the four cells of the table."""

import numpy as np


def solve(p, forward, backward, other, other_both, **_):
    equations = [
        [1, 1, 1, 1],
        [1, 1, 0, 0],
        [1 - forward, -forward, 0, 0],
        [1 - backward, 0, -backward, 0],
    ]
    both, only_s, only_t, neither = np.linalg.solve(equations, [1, p, 0, 0])
    lacks = np.arange(round(100 * other)) >= round(100 * other_both)
    return {
        "only": only_s,
        "p_t": both + only_t,
        "given_not": only_s / (only_s + neither),
        "elsewhere": lacks.mean(),
    }
