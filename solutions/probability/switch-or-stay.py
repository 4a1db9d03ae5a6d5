"""Go through every place of the prize, and count the host's choices. You pick number 0."""

from math import comb

import numpy as np


def solve(n, opened, knows, **_):
    # For each place of the prize, the share of all choices that leave it hidden.
    hidden = np.array([comb(n - 1 - (prize != 0), opened) for prize in range(n)])
    hidden = hidden / comb(n - 1, opened)
    hosts = np.array([knows * np.ones(n), (1 - knows) * hidden])
    return {
        "stay": np.mean(np.arange(n) == 0),
        "switch": np.mean([(prize != 0) / (n - 1 - opened) for prize in range(n)]),
        "blind": hidden[0] / hidden.sum(),
        "informed": hosts[0].sum() / hosts.sum(),
    }
