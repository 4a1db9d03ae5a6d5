"""Write out every person's answer, and count."""

import numpy as np


def solve(counts, at, cut, **_):
    answers = np.repeat(np.arange(5), counts)
    shorter, taller = sorted(len(range(int(cut), int(counts[i]))) for i in at[3:])
    share = np.mean(answers == at[0])
    return {
        "share": share,
        "neither": 100 * np.mean(~np.isin(answers, at[1:3])),
        "angle": np.degrees(2 * np.pi * share),
        "looks": taller / shorter,
    }
