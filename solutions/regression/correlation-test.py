"""Make data with this correlation and fit them. The critical r comes from the beta law of r²."""

import numpy as np
from scipy import stats


def solve(n, r, alpha, other_n, other_alpha, **_):
    angles = np.linspace(0, 2 * np.pi, n, endpoint=False)
    line = stats.linregress(np.cos(angles), np.cos(angles - np.arccos(r)))
    t = line.slope / line.stderr
    p = 2 * stats.t.sf(abs(t), n - 2)
    return {
        "t": t,
        "p": p,
        "conclusion": "reject" if p < alpha else "keep",
        "critical": np.sqrt(stats.beta.isf(other_alpha, 0.5, other_n / 2 - 1)),
    }
