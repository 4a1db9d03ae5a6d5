"""Use Python's `statistics`, on the changed values too."""

import statistics


def solve(data, shift, factor, **_):
    return {
        "center": statistics.fmean(data),
        "spread": statistics.stdev(data.tolist()),
        "changed": statistics.stdev((factor * data + shift).tolist()),
    }
