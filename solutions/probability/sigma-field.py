"""Close the family by brute force, and test each limit of intervals at a few points."""

from math import comb

OMEGA = frozenset(range(1, 9))


def closure(sets):
    family = {OMEGA, *map(frozenset, sets)}
    while True:
        grown = family | {OMEGA - s for s in family} | {s | t for s in family for t in family}
        if grown == family:
            return family
        family = grown


def limit(target, x):
    points = [x - 0.5, x, x + 1, x + 3, x + 20]
    wanted = {
        "single": [x],
        "closed": [x, x + 1, x + 3],
        "opened": [x + 1, x + 3],
        "half": [x, x + 1],
        "ray": [x + 1, x + 3, x + 20],
    }[target]
    steps = range(1, 50)
    built = {
        "single": lambda y: all(x - 1 / n < y < x + 1 / n for n in steps),
        "closed": lambda y: all(x - 1 / n < y < x + 3 + 1 / n for n in steps),
        "opened": lambda y: all(x < y < x + 3 + 1 / n for n in steps),
        "half": lambda y: all(x - 1 / n < y < x + 3 for n in steps),
        "ray": lambda y: any(x < y < x + 3 + n for n in steps),
    }
    return next(name for name, holds in built.items() if list(filter(holds, points)) == wanted)


def solve(a, second, set1, set2, set3, set4, set5, blocks, x, target, **_):
    shown = {"one": set1, "two": set2, "three": set3, "four": set4, "five": set5}
    family = closure([a, second])
    return {
        "members": [name for name, each in shown.items() if frozenset(each) in family],
        "count": sum(comb(blocks, k) for k in range(blocks + 1)),
        "point": limit(target, x),
    }
