"""Order the samples by their variances, and take the tail from SciPy."""

import statistics

from scipy import stats


def solve(sample_a, sample_b, tails, alpha, planned, planned_other, **_):
    narrow, wide = sorted([sample_a.tolist(), sample_b.tolist()], key=statistics.variance)
    f = statistics.variance(wide) / statistics.variance(narrow)
    p = tails * stats.f.sf(f, len(wide) - 1, len(narrow) - 1)
    return {
        "f": f,
        "df": [len(wide) - 1, len(narrow) - 1],
        "p": p,
        "conclusion": "reject" if p < alpha else "keep",
        "border": stats.f.isf(0.05, planned - 1, planned_other - 1) ** 0.5,
    }
