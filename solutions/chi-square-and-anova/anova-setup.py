"""Turn every variance into an SD, and compare all pairs."""

from itertools import permutations


def solve(variances, p, alpha, **_):
    return {
        "ratio": max(a / b for a, b in permutations(variances**0.5, 2)),
        "conclusion": "reject" if p < alpha else "keep",
    }
