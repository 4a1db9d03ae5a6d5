"""Use SciPy's standard error and its normal interval."""

from scipy import stats


def solve(measurements, level, m, other_mean, other_sd, other_level, **_):
    center, se = measurements.mean(), stats.sem(measurements)
    return {
        "center": center,
        "se": se,
        "ci": stats.norm.interval(level, center, se),
        "other_ci": stats.t.interval(other_level, m - 1, other_mean, other_sd / m**0.5),
    }
