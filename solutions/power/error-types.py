"""Work out each outcome from whether the null hypothesis is true and whether it is rejected."""

from scipy import stats

OUTCOMES = [(True, True), (False, False), (False, True), (True, False)]
NAMES = {True: {True: "first", False: "kept"}, False: {True: "found", False: "second"}}


def solve(alpha, power, asked, rest, nulls, reals, **_):
    def chance(null_true, rejected):
        return stats.bernoulli.pmf(rejected, alpha if null_true else power)

    return {
        "names": [NAMES[true][rejected] for true, rejected in (OUTCOMES[i] for i in asked)],
        "chance": [chance(*OUTCOMES[i]) for i in rest],
        "errors": stats.binom.mean(nulls, alpha) + reals - stats.binom.mean(reals, power),
    }
