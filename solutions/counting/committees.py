"""Go through the people one by one, and tally the teams by how many they take from each group."""

from collections import Counter
from itertools import combinations


def _tally(sizes, k):
    teams = Counter({(0, 0, 0): 1})
    for group, size in enumerate(sizes):
        for _ in range(size):
            for mix, ways in list(teams.items()):
                if sum(mix) < k:
                    teams[tuple(m + (i == group) for i, m in enumerate(mix))] += ways
    return {mix: ways for mix, ways in teams.items() if sum(mix) == k}


def solve(sizes, quota, k, few, **_):
    tally = _tally(sizes, k)
    teams, balanced = sum(tally.values()), tally[tuple(quota)]
    firsts = list(combinations(range(sizes[0]), quota[0]))
    allowed = sum(chosen[:2] != (0, 1) for chosen in firsts)
    with_quota = sum(ways for mix, ways in tally.items() if mix[0] == quota[0])
    return {
        "teams": teams,
        "balanced": balanced,
        "chance": balanced / teams,
        "some": sum(ways for mix, ways in _tally(sizes, few).items() if mix[2]),
        "apart": with_quota // len(firsts) * allowed,
    }
