"""Place the people one at a time, and count the paths that fill every group."""

from functools import cache
from math import comb


@cache
def _ways(*spots):
    if min(spots) < 0:
        return 0
    if not any(spots):
        return 1
    return sum(_ways(*_less(spots, place, 1)) for place in range(3))


def _less(spots, place, taken):
    return [free - taken * (i == place) for i, free in enumerate(spots)]


def solve(sizes, teams, each, **_):
    sizes = [int(size) for size in sizes]
    assignments = _ways(*sizes)
    # The first person who has no team yet picks teammates from the others.
    unnamed = 1
    for left in range(teams * each, 0, -each):
        unnamed *= comb(left - 1, each - 1)
    return {
        "assignments": assignments,
        "same": sum(_ways(*_less(sizes, place, 2)) for place in range(3)),
        "spread": _ways(1, 1, 1) * _ways(*[size - 1 for size in sizes]) / assignments,
        "unnamed": unnamed,
    }
