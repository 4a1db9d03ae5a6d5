import numpy as np
import pytest
from pytest import approx
from scipy import stats

from statref import mean, mean_interval, proportion_interval, sd, t_interval, z_interval


@pytest.mark.parametrize(
    ("conventions", "margin"),
    [
        ({}, 1.72628618),
        ({"t_rule": "below_30"}, 1.695112514),
        ({"sigma_known": True}, 1.695112514),
        ({"t_rule": "below_30", "lookup": "table"}, 1.695143663),
        ({"t_rule": "below_30", "z95": "2"}, 1.729738432),
    ],
)
def test_chinstrap_flippers(conventions, margin):
    interval = mean_interval(195.8235294, 7.131894259, 68, 0.95, **conventions)
    assert interval == approx((195.8235294 - margin, 195.8235294 + margin), abs=1e-8)


@pytest.mark.parametrize(
    ("conventions", "margin"),
    [
        ({"z95": "2", "proportion_divisor": "n-1"}, 0.1701925887),
        ({"z95": "2"}, 0.1673320053),
        ({"lookup": "table"}, 0.1639853652),
    ],
)
def test_the_interval_for_21_successes_in_30(conventions, margin):
    assert proportion_interval(0.7, 30, 0.95, **conventions) == approx((0.7 - margin, 0.7 + margin))


def test_from_a_standard_error():
    assert z_interval(0.51, 0.01437092908, 0.95, z95=2) == approx((0.4812581418, 0.5387418582))
    assert z_interval(0.51, 0.0144, 0.95, z95=2) == approx((0.4812, 0.5388))
    assert z_interval(0.51, 0.01437092908, 0.95, lookup="table")[0] == approx(0.481832979)
    assert t_interval(0, 0.08509629434, 0.95, 29)[1] == approx(0.1740414636)


def test_small_normal_samples_are_covered_at_the_stated_rate():
    rows = np.random.RandomState(2).normal(size=(4000, 4))
    intervals = [mean_interval(mean(row), sd(row), 4, 0.9) for row in rows]
    hits = sum(low <= 0 <= high for low, high in intervals)
    assert stats.binomtest(hits, len(rows), 0.9).pvalue > 0.001
