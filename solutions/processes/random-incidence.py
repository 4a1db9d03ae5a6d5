"""Lay twenty gaps end to end and arrive in each minute; integrate for the exponential gaps."""

import numpy as np
from scipy import integrate, stats


def solve(rate, before, after, lengths, chances, **_):
    gap = 60 / rate
    timetable = np.repeat(lengths, np.rint(20 * chances).astype(int))
    waits = np.concatenate([np.arange(length) + 0.5 for length in timetable])
    return {
        "around": integrate.quad(lambda x: (x / gap) ** 2 * np.exp(-x / gap), 0, np.inf)[0],
        "quiet": stats.expon.sf([before, after], scale=gap).prod(),
        "landed": np.repeat(timetable, timetable).mean(),
        "wait": waits.mean(),
    }
