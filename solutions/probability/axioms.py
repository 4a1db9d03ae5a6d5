"""Lay the events out on 100 equally likely outcomes, as far apart as they will go."""


def solve(p, q, **_):
    a, b = set(range(round(100 * p))), set(range(100 - round(100 * q), 100))
    return {"least": len(a & b) / 100}
