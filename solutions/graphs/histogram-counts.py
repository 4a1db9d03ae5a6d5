"""Make up data that have this histogram, and answer from the data."""

import numpy as np


def solve(edges, counts, width, left, right, cut, side, rank, **_):
    data = np.repeat(edges[:-1] + 0.3 * width, counts.astype(int))
    value = data[int(rank) - 1]
    return {
        "between": np.sum((data > edges[left]) & (data < edges[right])),
        "share": np.mean(data < edges[cut] if side == "below" else data > edges[cut]),
        "place": [edges[edges < value].max(), edges[edges > value].min()],
    }
