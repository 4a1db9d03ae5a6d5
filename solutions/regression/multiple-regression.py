"""Fit the raw data with an intercept for each level, so that there is no reference level."""

import numpy as np


def solve(x1, x2, group, y, new, new_level, extra, versus, **_):
    levels = np.eye(3)
    design = np.column_stack([x1, x2, levels[group]])
    fit = np.linalg.lstsq(design, y, rcond=None)[0]
    first, second = np.array([[50, 5 + extra, 0, 0, 1], [50, 5, 0, 1, 0]])
    return {
        "predicted": np.append(new, levels[new_level]) @ fit,
        "residual": (y - design @ fit)[0],
        "difference": (first - second) @ fit,
        "meaning": f"{versus}_held",
    }
