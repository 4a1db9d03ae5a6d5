"""Give every respondent a weight."""

import numpy as np


def solve(share, sizes, means, **_):
    answers = np.repeat(means, sizes)
    weights = np.repeat(np.array([share, 1 - share]) / sizes, sizes)
    return {
        "pooled": answers.mean(),
        "overall": np.average(answers, weights=weights),
        "weight": weights[0] / weights.mean(),
    }
