"""The standard library for the summaries, and the jackknife for the standard error."""

import math
import statistics

LIMITS = {"sample_sd": "settles", "error": "vanishes", "population_sd": "fixed", "total": "grows"}


def solve(data, planned, subject, m, s_reported, **_):
    values = [float(value) for value in data]
    n = len(values)
    left_out = [statistics.mean(values[:i] + values[i + 1 :]) for i in range(n)]
    variance_of_mean = (n - 1) * statistics.pvariance(left_out)
    return {
        "xbar": statistics.mean(values),
        "s": statistics.stdev(values),
        "se": math.sqrt(variance_of_mean),
        "se_planned": math.sqrt(variance_of_mean * n / planned),
        "limit": LIMITS[subject],
        "reported": math.hypot(*[s_reported / m] * m),
    }
