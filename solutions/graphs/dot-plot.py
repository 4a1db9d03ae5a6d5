"""Cross off the two outermost dots until one is left."""


def last_left(dots):
    dots = sorted(dots)
    while len(dots) > 1:
        dots = dots[1:-1]
    return dots[0]


def solve(values, piles, limit, side, added, end, **_):
    dots = [value for value, pile in zip(values, piles, strict=True) for _dot in range(pile)]
    kept = [dot for dot in dots if (dot > limit if side == "more" else dot < limit)]
    return {
        "middle": last_left(dots),
        "share": len(kept) / len(dots),
        "after": last_left(dots + [values[end]] * added),
    }
