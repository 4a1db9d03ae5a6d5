"""Write out every person's bar and segment, and filter the list."""

import numpy as np


def solve(counts, layer, other, at, **_):
    bar, segment = np.divmod(np.repeat(np.arange(9), np.ravel(counts)), 3)
    return {
        "within": [np.mean(segment[bar == each] == layer) for each in range(3)],
        "reverse": np.mean(bar[segment == other] == at[0]),
        "joint": np.mean((bar == at[1]) & (segment == other)),
    }
