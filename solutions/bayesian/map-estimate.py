"""Count in 1,000 equally likely cases."""

import statistics

import numpy as np


def solve(post, known, **_):
    cases = np.repeat(["00", "01", "10", "11"], np.rint(1000 * post).astype(int))
    firsts = [case[0] for case in cases]
    kept = [case[0] for case in cases if case[1] == str(known)]
    names = {"00": "neither", "01": "second_only", "10": "first_only", "11": "both"}
    return {
        "joint": names[statistics.mode(cases)],
        "margin": [firsts.count(value) / 1000 for value in "01"],
        "alone": "one" if statistics.mode(firsts) == "1" else "zero",
        "updated": kept.count(statistics.mode(kept)) / len(kept),
    }
