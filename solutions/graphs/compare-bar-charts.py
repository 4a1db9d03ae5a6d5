"""Write out every person's answer, and count."""

import numpy as np


def solve(counts, at, about, **_):
    groups = [np.repeat(np.arange(4), row) for row in counts]

    def larger(summary, answer, row):
        return summary(groups[about[row]] == answer) > summary(groups[1 - about[row]] == answer)

    claims = {
        "number": larger(np.sum, at[2], 0),
        "share": larger(np.mean, at[2], 1),
        "likely": larger(np.mean, at[3], 2),
        "size": larger(len, 0, 3),
    }
    return {
        "within": [np.mean(group == at[0]) for group in groups],
        "overall": np.mean(np.concatenate(groups) == at[1]),
        "claims": [name for name, holds in claims.items() if holds],
    }
