"""The random draws that an exercise may make."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from statquiz.formulas.draw import Draw


@given(st.lists(st.integers(0, 50), min_size=1).filter(any), st.integers(0, 999))
def test_a_weighted_choice_is_numpys(weights, seed):
    values, shares = np.arange(len(weights)), np.divide(weights, sum(weights))
    ours, numpys = Draw(seed), Draw(seed)
    for size in (None, 5):
        expected = numpys._random.choice(values, size, p=shares)
        assert np.array_equal(ours.choice(values, size, weights), expected)


@pytest.mark.parametrize("weights", [[1], [1, -1], [0, 0], [1, math.nan], [1, math.inf]])
def test_weights_that_are_no_chances_are_refused(weights):
    with pytest.raises(ValueError, match="needs 2 weights"):
        Draw(1).choice(["a", "b"], weights=weights)


def test_a_sample_from_a_long_list_is_even_and_has_no_repeats():
    picked = Draw("long").sample(range(60_000), 20_000)
    assert len(set(picked)) == 20_000
    # A tenth of the values should get 2,000 of the picks, with a standard deviation of 35.
    for tenth in range(10):
        assert abs(sum(each // 6_000 == tenth for each in picked) - 2_000) < 140


@given(st.lists(st.text(max_size=2)), st.integers(0, 999))
def test_a_list_is_shuffled_in_numpys_order_and_left_as_it_was(values, seed):
    before, order = list(values), Draw(seed)._random.permutation(len(values))
    assert Draw(seed).shuffle(values) == [before[i] for i in order] and values == before
