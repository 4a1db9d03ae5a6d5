"""The law of a nearest-neighbor rule's score on a random test set."""

import math

import numpy as np
import pytest

from statref import holdout_law


def test_four_cases_can_be_counted_by_hand():
    # Holding out a whole class gets both wrong. The other four splits get both right.
    assert holdout_law([0, 1, 10, 12], [0, 0, 1, 1], 2) == pytest.approx([1 / 3, 0, 2 / 3])


@pytest.mark.parametrize("size", [1, 4, 9])
def test_its_mean_follows_from_the_chance_that_each_neighbor_decides(size):
    rng = np.random.default_rng(size)
    x, labels = rng.normal(size=10), rng.integers(3, size=10)
    # The j-th nearest decides if it is a training case, and the nearer ones are test cases.
    chances = [math.comb(9 - j, size - j) / math.comb(9, size - 1) for j in range(1, size + 1)]
    agree = labels[abs(x[:, None] - x).argsort()[:, 1 : size + 1]] == labels[:, None]
    accuracy = holdout_law(x, labels, size) @ np.arange(size + 1) / size
    assert accuracy == pytest.approx((agree @ chances).mean())


@pytest.mark.parametrize(
    ("x", "size", "message"),
    [([1, 2, 3], 1, "tie"), ([1, 2, 4], 3, "leave a case"), (2.0 ** np.arange(30), 15, "at most")],
)
def test_ties_and_impossible_sizes_are_refused(x, size, message):
    with pytest.raises(ValueError, match=message):
        holdout_law(x, np.arange(len(x)) % 2, size)
