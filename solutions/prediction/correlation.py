"""Use NumPy's correlation, on the changed data too."""

import numpy as np


def solve(x, y, change, stray, **_):
    changed = {"scale": (60 * x, y + 5), "swap": (y, x), "negate": (x, 100 - y)}[change]
    return {
        "r": np.corrcoef(x, y)[0, 1],
        "after": np.corrcoef(*changed)[0, 1],
        "with_stray": np.corrcoef([*x, stray[0]], [*y, stray[1]])[0, 1],
    }
