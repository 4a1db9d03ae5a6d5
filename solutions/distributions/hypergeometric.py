"""Follow the picks one at a time, with the chances changing as the group shrinks."""

from collections import Counter


def _law(size, marked, picks):
    law = {0: 1.0}
    for done in range(picks):
        after = Counter()
        for found, chance in law.items():
            hit = (marked - found) / (size - done)
            if hit > 0:
                after[found + 1] += chance * hit
            if hit < 1:
                after[found] += chance * (1 - hit)
        law = after
    return law


def solve(size, marked, n, k, cut, upper, big, **_):
    law = _law(size, marked, n)
    return {
        "exactly": law[k],
        "tail": sum(chance for found, chance in law.items() if (found > cut) == upper),
        "average": sum(found * chance for found, chance in law.items()),
        "fewest": min(_law(size, marked, big)),
    }
