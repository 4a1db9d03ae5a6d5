"""Test each candidate against the definition, and count resamples one draw at a time."""

import statistics

from scipy import stats

OPTIONS = ("first", "second", "third", "fourth", "fifth")


def solve(data, candidates, resample, cutoff, **_):
    n = len(data)
    ways = 1
    for _draw in range(n):
        ways = sum(ways for value in data if value <= cutoff)
    return {
        "valid": [
            name
            for name, values in zip(OPTIONS, candidates, strict=True)
            if len(values) == n and set(values) <= set(data)
        ],
        "replicate": statistics.median(resample),
        "ways": ways,
        "chance": stats.binom.pmf(0, n, sum(value > cutoff for value in data) / n),
    }
