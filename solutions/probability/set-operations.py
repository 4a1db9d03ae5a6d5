"""Use Python's own sets."""

NAMES = ["", "one", "two", "three", "four", "five", "six", "seven", "eight"]


def solve(a, b, size, step, cut, **_):
    a, b = set(a), set(b)
    return {
        "union": [NAMES[x] for x in a | b],
        "common": [NAMES[x] for x in a & b],
        "difference": [NAMES[x] for x in a - b],
        "neither": len(set(range(1, 9)) - a - b) / 8,
        "larger": len(set(range(step, size + 1, step)) | set(range(cut + 1, size + 1))),
    }
