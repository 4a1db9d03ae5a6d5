"""Under a true null, a p-value is uniform."""

from scipy import stats


def solve(alpha, tests, **_):
    return {"false_alarms": stats.binom.mean(tests, stats.uniform.cdf(alpha))}
