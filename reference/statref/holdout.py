"""Scoring a classifier on cases that were held out of its training."""

from __future__ import annotations

import math
from itertools import chain, combinations

import numpy as np
from numpy.typing import ArrayLike

from statref import arguments
from statref.arguments import Floats

__all__ = ["holdout_law"]

_MOST_SPLITS = 20_000


def holdout_law(x: ArrayLike, labels: ArrayLike, test_size: int) -> Floats:
    """The chances that 0, 1, ... `test_size` test cases are classified rightly in a random split.

    Each takes the label, a number, of the training case with the nearest x. Every split is tried.
    Courses break ties in different ways, so a tie in distance is refused.
    """
    xs, classes = arguments.sample("x", x), arguments.sample("labels", labels)
    arguments.same_length(x=len(xs), labels=len(classes))
    n, size = len(xs), arguments.count("test_size", test_size)
    if size >= n or math.comb(n, size) > _MOST_SPLITS:
        raise ValueError(f"test_size must leave a case to train on, in at most {_MOST_SPLITS} ways")
    distances = abs(xs[:, None] - xs)
    if np.diff(np.sort(distances)).min() <= 1e-9 * distances.max():
        raise ValueError("there is a tie among the neighbors")
    tests = np.fromiter(chain.from_iterable(combinations(range(n), size)), int).reshape(-1, size)
    barred = np.zeros((len(tests), n))
    np.put_along_axis(barred, tests, np.inf, axis=1)
    nearest = (distances[tests] + barred[:, None]).argmin(axis=2)
    right = (classes[nearest] == classes[tests]).sum(axis=1)
    return np.asarray(np.bincount(right, minlength=size + 1) / len(tests), float)
