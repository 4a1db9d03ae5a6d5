"""Integrate over the first arrival of each kind, and add over the count before it is split."""

import numpy as np
from scipy import integrate, stats


def solve(gaps, u, v, w, share, span, n, k, **_):
    def none_by(t, kinds):
        return np.prod([np.exp(-t / gaps[kind]) for kind in kinds])

    race = integrate.quad(none_by, 0, np.inf, args=([u, v],))[0] / gaps[u]
    counts = np.arange(150)
    return {
        "merged_gap": integrate.quad(none_by, 0, np.inf, args=([u, v, w],))[0],
        "some_marked": stats.poisson.pmf(counts, span / gaps[w]) @ (1 - (1 - share) ** counts),
        "race": race,
        "several": stats.binom.pmf(k, n, race),
    }
