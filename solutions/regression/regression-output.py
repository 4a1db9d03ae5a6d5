"""Fit the raw data with SciPy's own one-sided test."""

from scipy import stats


def solve(x, y, x0, expected, alpha, **_):
    line = stats.linregress(x, y, alternative="greater" if expected > 0 else "less")
    return {
        "n": len(x),
        "predicted": line.intercept + line.slope * x0,
        "r": line.rvalue,
        "p": line.pvalue,
        "conclusion": "reject" if line.pvalue < alpha else "keep",
    }
