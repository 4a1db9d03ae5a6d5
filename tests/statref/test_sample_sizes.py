import math
from fractions import Fraction

from statref import mean_sample_size, proportion_sample_size


def test_worked_examples():
    assert proportion_sample_size(0.04, 0.98) == 846
    assert proportion_sample_size(0.04, 0.98, lookup="table") == 849
    assert proportion_sample_size(0.01, 0.95, z95="2") == 10_000
    assert proportion_sample_size(0.005, 0.95, z95="2") == 40_000
    assert mean_sample_size(5, 0.95, 0) == 1


def test_rounding_up_agrees_with_exact_fractions():
    for margin in (Fraction(k, 1000) for k in range(1, 101)):
        for p in (Fraction(k, 10) for k in range(1, 10)):
            size = proportion_sample_size(float(margin), 0.95, float(p), z95="2")
            assert size == math.ceil(4 * p * (1 - p) / margin**2)
            size = mean_sample_size(float(margin), 0.95, float(p), lookup="table")
            assert size == math.ceil((Fraction("1.96") * p / margin) ** 2)
