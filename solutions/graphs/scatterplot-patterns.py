"""Name each pattern from its correlation, and from how well a parabola fits."""

import numpy as np
from scipy import stats

CLAIMS = ["steep", "arch", "falling", "units", "negative"]


def pattern(x, y):
    r = stats.pearsonr(x, y).statistic
    if abs(r) < 0.25:
        parabola = np.polyval(np.polyfit(x, y, 2), x)
        return "curved" if stats.pearsonr(parabola, y).statistic > 0.9 else "unrelated"
    return ("tight" if abs(r) > 0.9 else "loose") + ("_up" if r > 0 else "_down")


def solve(x, y, flip, **_):
    return {
        "patterns": [pattern(x, each) for each in y],
        "claims": [name for name, is_true in zip(CLAIMS, flip, strict=True) if is_true],
    }
