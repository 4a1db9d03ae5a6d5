"""Write the table out as 100 equally likely cases."""

import numpy as np


def solve(x, joint, dropped, **_):
    groups = [np.repeat(x, row) for row in np.rint(100 * joint).astype(int)]
    cases = np.concatenate(groups)
    return {
        "given": [group.mean() for group in groups],
        "overall": cases.mean(),
        "on_event": cases[cases != x[dropped]].mean(),
    }
