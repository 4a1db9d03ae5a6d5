"""Work with the distribution of the sample mean under the null hypothesis."""

from scipy import stats


def solve(target, sigma, n, xbar, tail, alpha, later_n, later_alpha, **_):
    z = (xbar - target) * (n / sigma**2) ** 0.5
    below, above = stats.norm.cdf(z), stats.norm.sf(z)
    p_value = {"upper": above, "lower": below, "both": 2 * min(below, above)}[tail]
    return {
        "hypothesis": tail,
        "z": z,
        "p_value": p_value,
        "conclusion": "reject" if p_value < alpha else "keep",
        "distance": stats.norm.isf(later_alpha, scale=(sigma**2 / later_n) ** 0.5),
    }
