"""Markov chains, against closed forms, listed paths and SciPy's graph search."""

import itertools
import math

import numpy as np
import pytest
from scipy.sparse.csgraph import connected_components

import statref

WEATHER = [[0.5, 0.25, 0.25], [0.5, 0, 0.5], [0.25, 0.25, 0.5]]


def walk(up, top):
    """A gambler's fortune, which stops at 0 and at `top`."""
    moves = np.diag([up] * top, 1) + np.diag([1 - up] * top, -1)
    moves[[0, top]] = np.eye(top + 1)[[0, top]]
    return moves


def test_a_power_adds_up_every_path():
    expected = np.zeros((3, 3))
    for path in itertools.product(range(3), repeat=5):
        expected[path[0], path[-1]] += math.prod(WEATHER[i][j] for i, j in itertools.pairwise(path))
    assert statref.markov_power(WEATHER, 4) == pytest.approx(expected)


def test_recurrent_classes_are_the_components_that_no_arrow_leaves():
    rng = np.random.default_rng(1)
    for _ in range(100):
        arrows = (rng.random((6, 6)) < 0.12) | np.eye(6, dtype=bool)[rng.integers(6, size=6)]
        count, labels = connected_components(arrows, connection="strong")
        closed = [
            np.flatnonzero(labels == each).tolist()
            for each in range(count)
            if not arrows[labels == each][:, labels != each].any()
        ]
        assert statref.markov_classes(arrows / arrows.sum(axis=1, keepdims=True)) == sorted(closed)


@pytest.mark.parametrize(
    ("matrix", "shares"),
    [
        (WEATHER, [0.4, 0.2, 0.4]),
        ([[0, 1], [1, 0]], [0.5, 0.5]),
        ([[0.5, 0.5, 0], [0, 0.8, 0.2], [0, 0.6, 0.4]], [0, 0.75, 0.25]),
    ],
)
def test_steady_shares_are_those_found_by_hand(matrix, shares):
    assert statref.markov_steady(matrix) == pytest.approx(shares)


def test_hitting_follows_the_gamblers_ruin_formulas():
    fortune, odds = np.arange(6), 0.6 / 0.4
    wins = (1 - odds**fortune) / (1 - odds**5)
    assert statref.markov_hit_chances(walk(0.4, 5), [5]) == pytest.approx(wins)
    assert statref.markov_hit_times(walk(0.5, 5), [0, 5]) == pytest.approx(fortune * (5 - fortune))


def test_a_time_is_infinite_only_if_the_target_may_be_missed():
    assert statref.markov_hit_times(walk(0.5, 2), [2]).tolist() == [math.inf, math.inf, 0]
    onward = np.array([[0.75, 0.25, 0], [0, 0, 1], [0, 0, 1]])
    assert statref.markov_hit_times(onward, [1]).tolist() == [4, 0, math.inf]
    assert onward[1, 2] == 1, "the caller's matrix was changed"


@pytest.mark.parametrize(
    ("name", "args", "message"),
    [
        ("markov_power", ([[1, 0], [1]], 2), "must be square"),
        ("markov_power", ([[0.5, 0.4], [0, 1]], 2), "add up to 1, not 0.9"),
        ("markov_power", (WEATHER, -1), "steps must be"),
        ("markov_classes", ([[1.5, -0.5], [0, 1]],), "from 0 to 1"),
        ("markov_steady", (walk(0.5, 2),), "2 recurrent classes"),
        ("markov_hit_times", (WEATHER, [3]), "from 0 to 2"),
    ],
)
def test_impossible_input_is_refused(name, args, message):
    with pytest.raises(ValueError, match=message):
        getattr(statref, name)(*args)
