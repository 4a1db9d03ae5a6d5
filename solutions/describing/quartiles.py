"""Use NumPy's and SciPy's percentiles, and make the typo."""

import numpy as np
from scipy import stats


def solve(data, error, changing, **_):
    statistic = {"mean": np.mean, "median": np.median, "IQR": stats.iqr, "range": np.ptp}[changing]
    typed = np.append(np.sort(data)[:-1], error)
    return {
        "lower": np.percentile(data, 25),
        "spread": stats.iqr(data),
        "typo": "rises" if statistic(typed) > statistic(data) + 1 else "stays",
    }
