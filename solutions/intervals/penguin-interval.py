"""Use SciPy's standard error and its normal interval."""

from scipy import stats


def solve(measured, level, **_):
    center, se = measured.mean(), stats.sem(measured)
    return {"center": center, "se": se, "ci": stats.norm.interval(level, center, se)}
