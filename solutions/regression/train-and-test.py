"""Write out every test case, and count the training draws that hit a row as binomial."""

import numpy as np
from scipy import stats


def solve(train_size, test_size, rare, rare_train, missed, alarms, **_):
    counts = [rare - missed, missed, alarms, test_size - rare - alarms]
    actual, called = np.repeat([[1, 1], [1, 0], [0, 1], [0, 0]], counts, axis=0).T
    return {
        "accuracy": np.mean(actual == called),
        "baseline": np.mean(actual == (rare_train > train_size / 2)),
        "leaked": stats.binom(train_size, 1 / (train_size + test_size)).sf(0),
    }
