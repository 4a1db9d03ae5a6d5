"""Refit the line with each point, and judge the point by what happens."""

import numpy as np


def solve(x, y, new_x, new_y, which, **_):
    old = np.polyfit(x, y, 1)
    spread = np.std(y - np.polyval(old, x))
    lines = [np.polyfit([*x, p], [*y, q], 1) for p, q in zip(new_x, new_y, strict=True)]
    roles = []
    for p, q, line in zip(new_x, new_y, lines, strict=True):
        if min(x) <= p <= max(x):
            roles.append("outlier" if abs(q - np.polyval(old, p)) > 4 * spread else "ordinary")
        else:
            roles.append("influential" if abs(line[0] / old[0] - 1) > 0.25 else "leverage")
    return {
        "roles": roles,
        "before": old[0],
        "after": lines[which][0],
        "residual": new_y[which] - np.polyval(lines[which], new_x[which]),
        "verdict": "yes_slopes" if roles[which] == "influential" else "no_slopes",
    }
