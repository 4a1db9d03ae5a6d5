"""Work with probabilities throughout, and search for the threshold."""

from scipy.optimize import brentq
from scipy.special import expit


def solve(b, x0, extra, goal, **_):
    def chance(x, flag):
        return expit(b[0] + b[1] * x + b[2] * flag)

    def odds(x, flag):
        return chance(x, flag) / (1 - chance(x, flag))

    return {
        "chance": chance(x0, 1),
        "ratio": odds(x0, 1) / odds(x0, 0),
        "factor": odds(x0 + extra, 0) / odds(x0, 0),
        "threshold": brentq(lambda x: chance(x, 0) - goal, -200, 200),
    }
