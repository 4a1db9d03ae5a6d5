"""Close each family under complements and unions by brute force."""

OMEGA = frozenset(range(1, 7))


def closure(sets):
    family = {OMEGA, *map(frozenset, sets)}
    while True:
        grown = family | {OMEGA - s for s in family} | {s | t for s in family for t in family}
        if grown == family:
            return family
        family = grown


def solve(a, b, c, rest, ab, ac, piece, across, blocks, **_):
    shown = {
        "empty": [],
        "complement": rest,
        "joined": ab,
        "outside": c,
        "other": ac,
        "single": piece,
        "straddle": across,
        "most": OMEGA - set(piece),
    }
    family = closure([a, b])
    groups = [range(1 + start, 7, blocks) for start in range(blocks)]
    return {
        "members": [name for name, each in shown.items() if frozenset(each) in family],
        "count": len(closure(groups)),
    }
