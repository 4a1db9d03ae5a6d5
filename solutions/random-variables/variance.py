"""Take the spread of 20 equally likely tickets."""

import numpy as np


def solve(x, p, a, b, other_mean, other_sd, **_):
    tickets = np.repeat(x, np.rint(20 * p).astype(int))
    return {
        "mu": tickets.mean(),
        "square": np.mean(tickets**2),
        "var": tickets.var(),
        "scaled": np.std(a * tickets + b),
        "recovered": np.mean(np.square([other_mean - other_sd, other_mean + other_sd])),
    }
