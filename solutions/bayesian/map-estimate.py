"""Count in 100 equally likely cases."""

import statistics

import numpy as np


def solve(post, **_):
    cases = np.repeat(["00", "01", "10", "11"], np.rint(100 * post).astype(int))
    firsts = [case[0] for case in cases]
    names = {"00": "neither", "01": "second_only", "10": "first_only", "11": "both"}
    return {
        "joint": names[statistics.mode(cases)],
        "margin": [firsts.count(value) / 100 for value in "01"],
        "alone": "one" if statistics.mode(firsts) == "1" else "zero",
    }
