"""Write out every case with its label and its prediction."""

import numpy as np


def solve(tp, fp, fn, tn, **_):
    actual, predicted = np.repeat([[1, 1], [0, 1], [1, 0], [0, 0]], [tp, fp, fn, tn], axis=0).T
    return {
        "its_precision": actual[predicted == 1].mean(),
        "its_recall": predicted[actual == 1].mean(),
        "lazy": np.mean(actual == 0),
    }
