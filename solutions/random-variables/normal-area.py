"""Use SciPy's normal law."""

from scipy import stats


def solve(mu, sigma, cut, q, start, end, **_):
    return {
        "z": stats.zmap([cut], [mu - sigma, mu + sigma])[0],
        "above": stats.norm.sf(cut, mu, sigma),
        "value": stats.norm.ppf(q, mu, sigma),
        "between": stats.norm.sf(start, mu, sigma) - stats.norm.sf(end, mu, sigma),
    }
