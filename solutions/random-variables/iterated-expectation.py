"""Write the table out as 100 equally likely cases."""

import numpy as np


def solve(x, joint, **_):
    groups = [np.repeat(x, row) for row in np.rint(100 * joint).astype(int)]
    return {"given": [group.mean() for group in groups], "overall": np.concatenate(groups).mean()}
