"""Query a k-d tree."""

import statistics

from scipy.spatial import KDTree


def solve(points, labels, new, k, classes, factor, **_):
    distances, found = KDTree(points).query(new, k)
    votes = ["first" if labels[index] == classes[0] else "second" for index in found]
    return {
        "distance": distances[[0, -1]],
        "nearest": votes[0],
        "vote": statistics.mode(votes),
        "rescaled": KDTree(points * [factor, 1]).query(new * [factor, 1])[0],
    }
