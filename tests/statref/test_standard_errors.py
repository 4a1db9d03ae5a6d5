from pytest import approx

from statref import mean_se, proportion_se


def test_mean():
    assert mean_se(1, 100) == approx(0.1)
    assert mean_se(7.131894259, 68) == approx(0.8648692158)


def test_proportion():
    assert proportion_se(0.51, 1211) == approx(0.01436517948)
    assert proportion_se(0.67, 100) == approx(0.04702127178)
    assert proportion_se(0.7, 30, proportion_divisor="n-1") == approx(0.08509629434)
    assert proportion_se(0.7, [10, 500]) == approx([0.1449137675, 0.02049390153])
