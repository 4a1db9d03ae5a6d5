import statistics

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from statref import iqr, mean, median, percentile, sd, variance

ATTENDANCE = [12, 10, 9, 8, 10, 11, 12, 7, 5, 10]
samples = st.lists(st.integers(-999, 999).map(lambda x: x / 10), min_size=2, max_size=25)


def test_worked_examples():
    assert median(ATTENDANCE) == 10
    assert median([9, 7, 10, 8, 5, 10, 7, 10, 12, 8]) == 8.5
    assert percentile(ATTENDANCE, 25) == 8.25
    assert percentile(ATTENDANCE, 25, percentile="rank") == 8
    assert sd([2, 4, 4, 4, 5, 5, 7, 9]) == approx(2.138089935)
    assert sd([2, 4, 4, 4, 5, 5, 7, 9], sd_divisor="n") == 2
    assert sd([1] * 618 + [0] * 593) == approx(0.5000999689, rel=1e-9)


@given(samples)
def test_against_the_standard_library(data):
    assert mean(data) == approx(statistics.mean(data))
    assert variance(data) == approx(statistics.variance(data))
    assert sd(data, sd_divisor="n") == approx(statistics.pstdev(data))
    assert median(data) == approx(statistics.median(data))
    assert median(data, median="lower") == statistics.median_low(data)


@given(samples, st.integers(0, 32).map(lambda k: 100 * k / 32))
def test_percentiles_against_numpy(data, percent):
    methods = {"linear": "linear", "rank": "inverted_cdf", "matlab": "hazen", "minitab": "weibull"}
    if percent not in (25, 75):
        methods["halves"] = "averaged_inverted_cdf"
    for rule, method in methods.items():
        expected = np.percentile(data, percent, method=method)
        assert percentile(data, percent, percentile=rule) == approx(expected)


@given(samples)
def test_halves_are_the_medians_of_the_halves(data):
    ordered, half = sorted(data), len(data) // 2
    first, third = statistics.median(ordered[:half]), statistics.median(ordered[-half:])
    assert percentile(data, 25, percentile="halves") == approx(first)
    assert percentile(data, 75, percentile="halves") == approx(third)
    assert iqr(data, percentile="halves") == approx(third - first)


@pytest.mark.parametrize(
    ("n", "type_5", "type_6"),
    [
        # In R 4: quantile(2^(0:(n-1)), c(.05, .25, .6, .75, .95), type = 5), and type = 6.
        (4, [1, 1.5, 3.8, 6, 8], [1, 1.25, 4, 7, 8]),
        (5, [1, 1.75, 6, 10, 16], [1, 1.5, 6.4, 12, 16]),
        (6, [1, 2, 8.8, 16, 32], [1, 1.75, 9.6, 20, 32]),
        (7, [1, 2.5, 13.6, 28, 64], [1, 2, 14.4, 32, 64]),
    ],
)
def test_the_rules_of_matlab_and_minitab_against_r(n, type_5, type_6):
    data = 2 ** np.arange(n)
    for rule, expected in (("matlab", type_5), ("minitab", type_6)):
        found = [percentile(data, percent, percentile=rule) for percent in (5, 25, 60, 75, 95)]
        assert found == approx(expected)
        assert iqr(data, percentile=rule) == approx(expected[3] - expected[1])


def test_float_noise_moves_no_rank_and_makes_no_spread():
    assert percentile(range(1, 1001), 100 * (1 - 0.95) / 2, percentile="rank") == 25
    assert sd([0.1] * 7) == 0


@pytest.mark.parametrize("rule", ["linear", "rank", "halves", "matlab", "minitab"])
def test_one_value_is_every_percentile(rule):
    assert {percentile([4], percent, percentile=rule) for percent in (0, 25, 50, 75, 100)} == {4}
