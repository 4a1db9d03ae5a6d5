"""Build lists with the stated means and SDs, and use SciPy's paired test or Welch's."""

import numpy as np
from scipy import stats


def study(design, linked, n, means, sds, sd_gaps, level):
    scores = stats.zscore(np.arange(n), ddof=1)
    first = means[0] + sds[0] * scores
    if design in linked:
        method, test = "paired", stats.ttest_rel(first, means[1] + (sds[0] - sd_gaps) * scores)
    else:
        second = means[1] + sds[1] * scores
        method, test = "independent", stats.ttest_ind(first, second, equal_var=False)
    higher = "first" if test.statistic > 0 else "second"
    return {
        "method": method,
        "se": (means[0] - means[1]) / test.statistic,
        "ci": tuple(test.confidence_interval(level)),
        "finding": higher if test.pvalue < 1 - level else "unclear",
    }


def solve(design, linked, n, means, sds, sd_gaps, level, design2, m, sds2, sd_gaps2, **_):
    low, high = study(design2, linked, m, means, sds2, sd_gaps2, level)["ci"]
    first = study(design, linked, n, means, sds, sd_gaps, level)
    return {**first, "second_margin": (high - low) / 2}
