"""Work with the two sampling distributions on the scale of the data."""

from scipy import stats


def solve(sigma, sizes, alpha, effect, target, **_):
    se = (sigma**2 / sizes[0] + sigma**2 / sizes[1]) ** 0.5
    cutoff = stats.norm.isf(alpha / 2, 0, se)
    power = stats.norm.sf(cutoff, effect, se) + stats.norm.cdf(-cutoff, effect, se)
    missed = 1 - power
    return {"power": power, "missed": missed, "detectable": stats.norm.ppf(target, cutoff, se)}
