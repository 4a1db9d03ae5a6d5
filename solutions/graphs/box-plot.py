"""Make up data that have this box plot, and summarize them."""

import numpy as np
from scipy import stats


def solve(q1, q2, q3, ends, outlier, n, side, cut, other, direction, **_):
    knots = [ends[0], q1, q2, q3, ends[1]]
    data = np.append(np.repeat(knots, [1, 4, 3, 4, 1]), outlier)
    quartiles = np.percentile(data, [25, 75])
    spread_out = np.interp((np.arange(n) + 0.5) / n, np.linspace(0, 1, 5), knots)
    near, far = (other[2], other[0]) if direction == "largest" else (other[0], other[2])
    return {
        "middle": np.median(data),
        "width": np.ptp(data),
        "middle_half": stats.iqr(data),
        "fences": quartiles + stats.iqr(data) * np.array([-1.5, 1.5]),
        "number": np.sum(spread_out > cut if side == "above" else spread_out < cut),
        "limit": 2.5 * near - 1.5 * far,
    }
