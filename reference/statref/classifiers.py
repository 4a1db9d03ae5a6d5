"""Classifying, and scoring a classifier."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from statref import arguments
from statref.arguments import Floats

__all__ = ["are_neighbors_clear", "knn", "neighbor_shares", "precision", "recall"]

#: `knn` in R's package class takes squared distances within 0.01% of each other for a tie.
_TIED = 2e-4


def precision(true_positives: float, false_positives: float) -> float:
    """The share of the predicted positives that are positive: TP / (TP + FP)."""
    return true_positives / arguments.positive("TP + FP", true_positives + false_positives)


def recall(true_positives: float, false_negatives: float) -> float:
    """The share of the actual positives that are found: TP / (TP + FN)."""
    return true_positives / arguments.positive("TP + FN", true_positives + false_negatives)


def knn(points: ArrayLike, labels: Sequence[str], new: ArrayLike, k: int) -> str:
    """The commonest label among the k points, a row each, nearest to `new` in a straight line.

    Courses break ties in different ways, so a tie in distance or in the vote is refused.
    """
    squares = ((np.asarray(points, float) - np.asarray(new, float)) ** 2).sum(axis=1)
    arguments.same_length(points=len(squares), labels=len(labels))
    order, k = np.argsort(squares), arguments.count("k", k)
    votes = Counter(labels[index] for index in order[:k]).most_common(2)
    at_edge = k < len(order) and np.isclose(squares[order[k - 1]], squares[order[k]])
    if at_edge or (len(votes) == 2 and votes[0][1] == votes[1][1]):
        raise ValueError("there is a tie among the neighbours")
    return str(votes[0][0])


def neighbor_shares(
    points: ArrayLike, marked: ArrayLike, new: ArrayLike, k: int, units: ArrayLike
) -> Floats:
    """For each `new` point, the share of its k nearest `points` that are `marked` as true.

    Points are rows, and each column is divided by its entry in `units`. Of two points that are
    equally near, the earlier is taken.
    """
    order = _squared_distances(points, new, units).argsort(axis=1, kind="stable")
    return np.asarray(_marks(points, marked, k)[order[:, :k]].mean(axis=1))


def are_neighbors_clear(
    points: ArrayLike, marked: ArrayLike, new: ArrayLike, k: int, units: ArrayLike
) -> bool:
    """Whether no new point has a tie for its kth neighbor that could change `neighbor_shares`."""
    squares, marks = _squared_distances(points, new, units), _marks(points, marked, k)
    at_edge = np.isclose(squares, np.sort(squares, axis=1)[:, [k - 1]], rtol=_TIED, atol=1e-12)
    return not ((at_edge & marks).any(axis=1) & (at_edge & ~marks).any(axis=1)).any()


def _squared_distances(points: ArrayLike, new: ArrayLike, units: ArrayLike) -> Floats:
    """A row for each new point, with a column for each of the `points`."""
    gaps = np.asarray(new, float)[:, None] - np.asarray(points, float)
    return np.asarray(((gaps / np.asarray(units, float)) ** 2).sum(axis=2))


def _marks(points: ArrayLike, marked: ArrayLike, k: int) -> NDArray[np.bool_]:
    marks = np.asarray(marked, bool)
    arguments.same_length(points=len(np.asarray(points)), marked=len(marks))
    if arguments.count("k", k) > len(marks):
        raise ValueError(f"k must be a whole number from 1 to {len(marks)}, not {k}")
    return marks
