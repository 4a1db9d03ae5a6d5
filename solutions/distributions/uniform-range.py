"""Use SciPy's uniform distribution, which takes the lower end and the width."""

from scipy import stats


def solve(a, b, ends, known, target, share, above, **_):
    law = stats.uniform(a, b - a)
    return {
        "between": law.cdf(ends[1]) - law.cdf(ends[0]),
        "given": law.sf(target) / law.sf(known),
        "cutoff": law.isf(share) if above else law.ppf(share),
        "spread": law.std(),
    }
