"""List every pattern of types, and count the ways to fill each pattern one position at a time."""

from itertools import product


def _count(stock, length, wanted):
    total = 0
    for pattern in filter(wanted, map("".join, product(stock, repeat=length))):
        left, ways = dict(stock), 1
        for kind in pattern:
            ways *= left[kind]
            left[kind] -= 1
        total += ways
    return total


def solve(n, k, m, picks, **_):
    different = 1.0
    for used in range(picks):
        different *= 1 - used / n
    special, pair = {"s": m, "o": n - m}, {"A": 1, "B": 1, "o": n - 2}
    return {
        "lists": _count(special, k, lambda _: True),
        "ends": _count(special, k, lambda word: word[0] == word[-1] == "s"),
        "together": _count(pair, k, lambda word: "AB" in word or "BA" in word),
        "repeated": 1 - different,
    }
