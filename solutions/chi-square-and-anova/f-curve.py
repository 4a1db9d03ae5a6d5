"""Take the tail from SciPy, and the critical value from the beta distribution that F turns into."""

from scipy import stats


def solve(top, bottom, f, top2, bottom2, alpha, **_):
    share = stats.beta.isf(alpha, top2 / 2, bottom2 / 2)
    return {"p": stats.f.sf(f, top, bottom), "cutoff": bottom2 * share / (top2 * (1 - share))}
