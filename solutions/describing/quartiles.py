"""Use MATLAB's rule for quartiles, and make the typo."""

import numpy as np
from scipy import stats

BARS = ["one", "two", "three", "four", "five", "six"]


def solve(observations, error, changing, counts, quarter, **_):
    statistic = {"mean": np.mean, "median": np.median, "IQR": stats.iqr, "range": np.ptp}[changing]
    typed = np.append(np.sort(observations)[:-1], error)
    first, third = np.percentile(observations, [25, 75], method="hazen")
    return {
        "lower": first,
        "upper": third,
        "spread": third - first,
        "typo": "rises" if statistic(typed) > statistic(observations) + 1 else "stays",
        "from_histogram": BARS[round(np.percentile(np.repeat(range(6), counts), 25 * quarter))],
    }
