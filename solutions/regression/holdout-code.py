"""Shuffle for real, with all the splits in one array."""

import numpy as np
from scipy.spatial import KDTree


def solve(x_shown, test_rows, **_):
    rng = np.random.default_rng(0)

    def holdout_accuracy(x, labels, test_size, reps):
        orders = rng.random((reps, len(x))).argsort(axis=1)
        test, train = orders[:, :test_size], orders[:, test_size:]
        closest = abs(x[test][:, :, None] - x[train][:, None]).argmin(axis=2)
        return np.mean(np.take_along_axis(labels[train], closest, 1) == labels[test])

    train = np.setdiff1d(range(8), test_rows)
    found = KDTree(x_shown[train, None]).query(x_shown[test_rows, None])[1]
    return {"neighbors": train[found] + 1, "function": holdout_accuracy}
