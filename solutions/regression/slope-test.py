"""Fit the raw data with SciPy, and test the claim on what is left once its line is taken away."""

from scipy import stats


def solve(x, y, n, tail, alpha, claim, **_):
    line, rest = stats.linregress(x, y), stats.linregress(x, y - claim * x)
    t = line.slope / line.stderr
    p = stats.t.sf(abs(t), n - 2) * (2 if tail == "both" else 1)
    return {
        "hypotheses": {"both": "both_ways", "upper": "upward", "lower": "downward"}[tail],
        "t": t,
        "p": p,
        "conclusion": "reject" if p < alpha else "keep",
        "t_claim": rest.slope / rest.stderr,
    }
