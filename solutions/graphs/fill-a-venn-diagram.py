"""Build the sets themselves, and use Python's set operations."""

REGIONS = ["a", "b", "c", "ab", "ac", "bc", "abc", ""]


def solve(cells, n, three, pair, **_):
    first = set(range(cells[0] + cells[1]))
    second = set(range(cells[0], cells[0] + cells[1] + cells[2]))
    people = [name for name, count in zip(REGIONS, three, strict=True) for _one in range(count)]
    circles = [{i for i, name in enumerate(people) if letter in name} for letter in "abc"]
    either = circles[pair[0]] | circles[pair[1]]
    (third,) = (circle for i, circle in enumerate(circles) if i not in pair)
    return {
        "regions": [len(first - second), len(second - first), n - len(first | second)],
        "one": len(first ^ second) / n,
        "union": len(either) / len(people),
        "several": len(third & either),
    }
