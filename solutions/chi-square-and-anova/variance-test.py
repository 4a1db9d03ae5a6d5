"""Work from the sample's SD, and find the border by searching for it."""

import statistics

from scipy import optimize, stats


def solve(data, sigma, direction, alpha, n2, **_):
    df, upper = len(data) - 1, direction == "above"
    statistic = df * statistics.stdev(data.tolist()) ** 2 / sigma**2
    # The left tail is not in every printed table. Half of a χ² has a gamma distribution.
    p = stats.chi2.sf(statistic, df) if upper else stats.gamma.cdf(statistic / 2, df / 2)
    critical = stats.chi2.isf(alpha, n2 - 1) if upper else stats.chi2.ppf(alpha, n2 - 1)
    return {
        "statistic": statistic,
        "p": p,
        "conclusion": "reject" if p < alpha else "keep",
        "border": optimize.brentq(lambda s: (n2 - 1) * (s / sigma) ** 2 - critical, 0, 99),
    }
