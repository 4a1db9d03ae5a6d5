"""Make up data that have these box plots, and compare the data."""

import numpy as np
from scipy import stats


def solve(boxes, sizes, cuts, side, about, true_claim, mark, **_):
    knots = np.linspace(0, 1, 5)
    groups = [np.interp(np.linspace(0, 1, 41), knots, box) for box in boxes]

    def larger(summary, row):
        return summary(groups[about[row]]) > summary(groups[1 - about[row]])

    def quartile(k):
        return lambda data: np.percentile(data, 25 * k)

    def count(box, size, cut):
        data = np.interp((np.arange(size) + 0.5) / size, knots, box)
        return np.sum(data > box[cut] if side == "above" else data < box[cut])

    claims = {
        "center": true_claim[0] and larger(np.median, 0),
        "length": true_claim[1] and larger(stats.iqr, 1),
        "whole": larger(np.ptp, 2),
        "half": np.median(groups[about[3]]) > quartile(mark)(groups[1 - about[3]]),
        "lower": not larger(quartile(1), 4),
        "upper": larger(quartile(3), 5),
    }
    return {
        "centers": np.ptp(np.median(groups, axis=1)),
        "wider": max(stats.iqr(groups, axis=1)),
        "numbers": list(map(count, boxes, sizes, cuts)),
        "claims": [name for name, holds in claims.items() if holds],
    }
