"""Classifying, and scoring a classifier."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from statref import arguments

__all__ = ["knn", "precision", "recall"]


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
