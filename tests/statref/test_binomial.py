from math import inf

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from scipy import stats

from statref import binomial_cdf, binomial_normal, binomial_pmf


def test_worked_examples():
    assert binomial_pmf([0, 3, 10], 10, 0.3) == approx([0.0282475249, 0.266827932, 5.9049e-06])
    assert binomial_cdf(21, 36, 0.5) == approx(0.878507523)
    assert binomial_cdf(400, 475, 0.8) == approx(0.9920260388)
    assert 1 - binomial_cdf(69, 100, 0.5) == approx(3.925069823e-05)


@given(st.integers(-2, 700), st.integers(1, 600), st.integers(0, 100))
def test_against_scipy(k, n, percent):
    law = stats.binom(n, percent / 100)
    assert binomial_pmf(k, n, percent / 100) == approx(law.pmf(k), rel=1e-9, abs=1e-200)
    assert binomial_cdf(k, n, percent / 100) == approx(law.cdf(k), rel=1e-9, abs=1e-200)


def test_counts_that_are_not_whole():
    assert binomial_pmf(2.5, 4, 0.5) == 0
    assert binomial_cdf([-inf, 2.5, inf], 4, 0.5) == approx([0, 11 / 16, 1])
    assert binomial_cdf(0.29 * 100, 100, 0.3) == approx(stats.binom.cdf(29, 100, 0.3))


@pytest.mark.parametrize(
    ("low", "high", "conventions", "expected"),
    [
        (-inf, 21, {"continuity": "without"}, 0.8413447461),
        (-inf, 21, {}, 0.8783274954),
        (-inf, 21.7, {}, 0.8783274954),
        (-inf, 21, {"lookup": "table"}, 0.8790),
        (22, inf, {}, 1 - 0.8783274954),
        (19, 19, {}, 0.1252786287),
        (19, 19, {"lookup": "table"}, 0.6915 - 0.5675),
    ],
)
def test_normal_approximation(low, high, conventions, expected):
    assert binomial_normal(low, high, 36, 0.5, **conventions) == approx(expected)
