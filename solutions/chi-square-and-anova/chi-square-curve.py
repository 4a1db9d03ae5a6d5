"""Ask SciPy's distribution for its moments, and search for the one with the given SD."""

import numpy as np
from scipy import stats


def solve(df, second, total, risk, shown_sd, **_):
    candidates = np.arange(1, 200)
    return {
        "moments": [stats.chi2.mean(df), stats.chi2.std(df)],
        "p": stats.chi2.sf(total, df),
        "cutoff": stats.chi2.isf(risk, second),
        "back": int(candidates[np.abs(stats.chi2.std(candidates) - shown_sd).argmin()]),
    }
