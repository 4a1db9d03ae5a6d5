"""Diagnose each plot from its numbers alone."""

import numpy as np


def diagnosis(x, left):
    spread, ends = left.std(), sorted([left[:12].std(), left[-12:].std()])
    signs = {
        "shifted": abs(left.mean()) > spread,
        "tilt": abs(np.corrcoef(x, left)[0, 1]) > 0.7,
        "curve": abs(np.corrcoef((x - x.mean()) ** 2, left)[0, 1]) > 0.7,
        "outlier": abs(left).max() > 3.9 * spread,
        "fan": ends[1] > 2 * ends[0],
        "plain": True,
    }
    return next(name for name, seen in signs.items() if seen)


def solve(x, plots, xs, ys, **_):
    left = ys - np.polyval(np.polyfit(xs, ys, 1), xs)
    crossings = np.count_nonzero(np.diff(np.sign(left)))
    return {
        "faults": [diagnosis(x, np.array(each)) for each in plots],
        "residuals": left,
        "form": "no_plot" if crossings == 2 else "yes_plot",
    }
