import itertools
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from scipy import stats

from statref import permutation_test, simulated_p_value

TAILS = {"upper": lambda x: x, "lower": lambda x: -x, "both": abs}
groups = st.lists(st.integers(-6, 6), min_size=1, max_size=5)


@given(groups, groups, st.sampled_from([1, 10, 7]), st.sampled_from([0, 1000]))
def test_against_enumeration_in_fractions(first, second, denominator, shift):
    a, b = ([shift + Fraction(x, denominator) for x in group] for group in (first, second))
    totals = map(sum, itertools.combinations(a + b, len(a)))
    differences = [total / len(a) - (sum(a + b) - total) / len(b) for total in totals]
    for tail, extremity in TAILS.items():
        test = permutation_test(list(map(float, a)), list(map(float, b)), 1000, tail)
        extreme = [extremity(each) >= extremity(differences[0]) for each in differences]
        assert test.observed == approx(float(differences[0]), abs=1e-9)
        assert test.p_value == approx(np.mean(extreme))


def test_yes_or_no_data_give_fishers_exact_test():
    test = permutation_test([1] * 60 + [0] * 40, [1] * 70 + [0] * 80, 1000, "upper")
    assert test.p_value == approx(stats.fisher_exact([[60, 40], [70, 80]], "greater").pvalue)


def test_a_reference_run_widens_the_region():
    a, b = np.arange(20) * 2 + 5, np.arange(20) * 2
    exact = permutation_test(a, b, 10_000, "upper").p_value
    estimated = permutation_test(a * np.pi, b * np.pi, 10_000, "upper").p_value
    assert estimated == approx(exact, abs=0.003)
    assert exact.low - 0.015 < estimated.low < exact.low
    assert exact.high < estimated.high < exact.high + 0.01


@pytest.mark.parametrize("tail", TAILS)
@pytest.mark.parametrize("scale", [1, 10])
@pytest.mark.parametrize("size", [4, 5])
def test_students_who_compare_floats_are_accepted(tail, scale, size):
    pooled, rng = np.array([3, 1, 4, 7, 2, 1, 2, 3, 6, 1]) / scale, np.random.RandomState(7)
    a, b = pooled[:size], pooled[size:]
    region = permutation_test(a, b, 10_000, tail).p_value
    shuffles = pooled[rng.random_sample((10, 10_000, 10)).argsort()]
    differences = shuffles[..., :size].mean(axis=2) - shuffles[..., size:].mean(axis=2)
    counts = (TAILS[tail](differences) >= TAILS[tail](a.mean() - b.mean())).sum(axis=1)
    assert region.low <= counts.min() / 10_000 and (counts.max() + 1) / 10_001 <= region.high


def test_whole_numbers_get_no_allowance_for_dropped_ties():
    # Of the 20 ways to split the data, 1 beats the observed total of 14 and 1 equals it.
    region = permutation_test([3, 5, 6], [1, 2, 4], 10_000, "upper").p_value
    plain = simulated_p_value(2 / 20, 10_000)
    assert (region, region.low, region.high) == approx((plain, plain.low, plain.high))
    assert region.low > 1 / 20 and region.high < 4 / 20
