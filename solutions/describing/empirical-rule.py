"""Use the exact normal areas, which the rule rounds."""

import statistics

import numpy as np


def solve(mu, sigma, k, side, ends, size, under, **_):
    area = statistics.NormalDist().cdf
    return {
        "range_of": mu + sigma * np.array([-k, k]),
        "tail": 100 * area(-side),
        "middle": 100 * (area(ends[1]) - area(ends[0])),
        "number": size * area(under),
    }
