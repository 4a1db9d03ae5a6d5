"""Use a matrix product, and the length of the vector of errors."""

import numpy as np


def solve(b, x1, x2, y, new, extra, rival_test, **_):
    fits = np.column_stack([np.ones(4), x1, x2]) @ b
    rmse = np.linalg.norm(y - fits) / 2
    p, q = np.array([[1, 20 + extra[0], 10 - extra[1]], [1, 20, 10]])
    return {
        "predicted": np.dot([1, *new], b),
        "difference": (p - q) @ b,
        "rmse": rmse,
        "better": "one_test" if rmse < rival_test else "two_test",
    }
