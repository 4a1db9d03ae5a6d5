import math

from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from scipy import stats

from statref import normal_cdf, normal_quantile
from statref.conventions import TABLE_READINGS


def test_worked_examples():
    within = normal_cdf([1, 2, 3]) - normal_cdf([-1, -2, -3])
    assert within == approx([0.6826894921, 0.9544997361, 0.9973002039])
    assert 1 - normal_cdf(210, 200, 20) == approx(0.3085375387)
    assert normal_quantile(0.95, 200, 20) == approx(232.8970725)
    assert normal_quantile(0.95, 200, 20, lookup="table_fine") == approx(232.9)


@given(st.floats(-60, 60), st.floats(1e-9, 1 - 1e-9))
def test_against_scipy(x, q):
    assert normal_cdf(x, 1, 2) == approx(stats.norm.cdf(x, 1, 2), rel=1e-11, abs=0)
    assert normal_quantile(q, 1, 2) == approx(stats.norm.ppf(q, 1, 2))


def areas(*args):
    return {normal_cdf(*args, lookup=reading) for reading in TABLE_READINGS}


def test_areas_match_the_printed_table():
    assert areas(7 / 6) == {0.8790}
    assert areas(-1.9649) == {0.0250}
    assert areas(math.inf) == {1}


def test_an_exact_half_is_read_either_way_despite_float_noise():
    assert areas(10.45, 10, 0.4) == {0.8686, 0.8708}
    assert areas(-1.005) == {0.1587, 0.1562}


def test_lower_quantiles_mirror_upper_ones():
    assert {normal_quantile(0.05, lookup=r) for r in TABLE_READINGS} == {-1.64, -1.645, -1.65}
    assert {normal_quantile(0.5, lookup=r) for r in TABLE_READINGS} == {0}
