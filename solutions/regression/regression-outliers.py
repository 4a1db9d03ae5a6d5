"""Take the SD of all the residuals from the raw data."""

import numpy as np


def solve(x, y, a, b, **_):
    left = y - np.polyval([b, a], x)
    s = np.std(left, ddof=2)
    names = np.array(["first", "second", "third", "fourth"])
    return {"s": s, "gaps": left[:4], "flagged": names[abs(left[:4]) > 2 * s].tolist()}
