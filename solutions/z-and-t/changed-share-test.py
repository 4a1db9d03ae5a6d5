"""Work with the binomial count, and turn it into a share at the end."""

from scipy import stats


def solve(p0, n, k, tail, alpha, later_n, later_side, later_alpha, **_):
    count, later = stats.binom(n, p0), stats.binom(later_n, p0)
    z = (k - count.mean()) / count.std()
    below, above = stats.norm.cdf(z), stats.norm.sf(z)
    p_value = {"upper": above, "lower": below, "both": 2 * min(below, above)}[tail]
    edge = later.mean() + later_side * stats.norm.isf(later_alpha) * later.std()
    return {
        "hypothesis": tail,
        "se": count.std() / n,
        "z": z,
        "p_value": p_value,
        "conclusion": "reject" if p_value < alpha else "keep",
        "cutoff": edge / later_n,
    }
