"""List every individual in the table, and count."""

from fractions import Fraction

import numpy as np


def share(flags):
    return Fraction(int(flags.sum()), len(flags))


def solve(counts, i, j, **_):
    cells = np.repeat(list(np.ndindex(np.shape(counts))), np.ravel(counts), axis=0)
    a, b = cells[:, 0] == i, cells[:, 1] == j
    change = share(b[a]) - share(b[~a])
    return {
        "p_b": b.mean(),
        "p_both": (a & b).mean(),
        "a_given_b": a[b].mean(),
        "b_given_a": b[a].mean(),
        "relation": "raises" if change > 0 else "lowers" if change < 0 else "independent",
    }
