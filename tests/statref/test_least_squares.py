import numpy as np
from pytest import approx
from scipy import stats

from statref import regression


def test_worked_examples():
    assert regression([1, 2, 3, 4, 5], [9, 7, 8, 4, 2]).r == approx(-0.9219544457)
    assert regression([-2, -1, 0, 1, 2], [4, 1, 0, 1, 4]).r == 0


def test_against_scipy():
    x, y = np.random.RandomState(1).normal(2000, 3, (2, 30))
    line = regression(x, y)
    assert (line.slope, line.intercept, line.r) == approx(stats.linregress(x, y)[:3])
