"""Run SciPy's one-sample t test against the claim."""

import statistics

from scipy import stats


def solve(measurements, claim, level, m, later_mean, later_sd, later_level, **_):
    test = stats.ttest_1samp(measurements, claim)
    direction = "higher" if test.statistic > 0 else "lower"
    return {
        "center": statistics.fmean(measurements),
        "spread": stats.tstd(measurements),
        "multiplier": stats.t.interval(level, test.df)[1],
        "ci": tuple(test.confidence_interval(level)),
        "finding": direction if test.pvalue < 1 - level else "fits",
        "later_ci": stats.t.interval(later_level, m - 1, later_mean, later_sd / m**0.5),
    }
