"""Average over 20 equally likely tickets."""

import numpy as np


def solve(x, p, **_):
    tickets = np.repeat(x, np.rint(20 * p).astype(int))
    return {"average": tickets.mean(), "area": np.mean(tickets**2)}
