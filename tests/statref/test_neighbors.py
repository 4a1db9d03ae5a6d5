"""Shares among the nearest neighbors, against SciPy's k-d tree and cases worked by hand."""

import numpy as np
import pytest
from scipy.spatial import KDTree

import statref


@pytest.mark.parametrize("k", [2, 5, 30])
def test_the_shares_are_those_of_a_k_d_tree(k):
    rng = np.random.default_rng(k)
    points, new, marked = rng.normal(size=(30, 3)), rng.normal(size=(9, 3)), rng.random(30) < 0.4
    units = [1, 5, 0.2]
    _, nearest = KDTree(points / units).query(new / units, k)
    found = statref.neighbor_shares(points, marked, new, k, units)
    assert found.tolist() == marked[nearest].mean(axis=1).tolist()


@pytest.mark.parametrize(
    ("marked", "k", "is_clear"),
    [([1, 1, 0, 0], 1, True), ([1, 1, 0, 0], 2, False), ([0, 1, 1, 0], 2, True)],
)
def test_a_tie_matters_only_between_points_that_are_marked_differently(marked, k, is_clear):
    points = [[0.1], [0.3], [-0.30001], [4]]
    assert statref.are_neighbors_clear(points, marked, [[0]], k, [1]) is is_clear


def test_more_neighbors_than_points_are_refused():
    with pytest.raises(ValueError, match="k must be a whole number from 1 to 2, not 3"):
        statref.neighbor_shares([[0], [1]], [True, False], [[0]], 3, [1])
