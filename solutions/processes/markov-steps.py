"""List every path of three steps with its probability, and add those that fit."""

from itertools import pairwise, product
from math import prod


def solve(moves, a, b, c, path, goal, via, **_):
    def chance(start, fits):
        paths = ((start, *rest) for rest in product(range(3), repeat=3))
        return sum(prod(moves[i][j] for i, j in pairwise(x)) for x in paths if fits(x))

    two_steps = chance(a, lambda x: x[2] == b)
    return {
        "route": chance(a, lambda x: list(x) == list(path)),
        "two_steps": two_steps,
        "between": chance(a, lambda x: x[1:3] == (via, b)) / two_steps,
        "three_steps": chance(c, lambda x: x[3] == goal),
    }
