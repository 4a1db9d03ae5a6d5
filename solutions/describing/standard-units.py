"""Standardize against two scores that have the stated mean and SD."""

import numpy as np
from scipy import stats


def solve(m, s, x, target, **_):
    z = stats.zmap(x[None], [m - s, m + s])[0]
    return {
        "z": z[0],
        "better": "first_one" if z.argmax() == 0 else "second_one",
        "back": np.interp(target, [-3, 3], [m[1] - 3 * s[1], m[1] + 3 * s[1]]),
    }
