"""Use Python's own sets."""

NAMES = ["", "one", "two", "three", "four", "five", "six", "seven", "eight"]


def solve(a, b, **_):
    a, b = set(a), set(b)
    return {
        "union": [NAMES[x] for x in a | b],
        "common": [NAMES[x] for x in a & b],
        "difference": [NAMES[x] for x in a - b],
        "neither": len(set(range(1, 9)) - a - b) / 8,
    }
