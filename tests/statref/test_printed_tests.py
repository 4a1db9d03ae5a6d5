"""The expected text was printed by R, with its tab expanded and its trailing spaces dropped."""

from statistics import mean, stdev

import pytest

from statref import printed_prop_test, printed_welch_test


def welch(x, y, level):
    return printed_welch_test(mean(x), stdev(x), len(x), mean(y), stdev(y), len(y), level, "xy")


def test_a_welch_test_is_laid_out_as_in_r():
    assert welch([1, 4, 5, 7, 9.5], [2, 2, 3, 5, 6], 0.95).splitlines() == [
        "        Welch Two Sample t-test",
        "",
        "data:  x and y",
        "t = 1.0346, df = 6.343, p-value = 0.3387",
        "alternative hypothesis: true difference in means is not equal to 0",
        "95 percent confidence interval:",
        " -2.268568  5.668568",
        "sample estimates:",
        "mean of x mean of y",
        "      5.3       3.6",
    ]


def test_numbers_of_unlike_size_share_their_decimals_and_a_tiny_p_value_is_a_bound():
    assert welch([101, 102, 104, 103, 101, 105], [2, 2, 3, 5, 6, 1, 1], 0.99).splitlines()[3:] == [
        "t = 100.38, df = 10.999, p-value < 2.2e-16",
        "alternative hypothesis: true difference in means is not equal to 0",
        "99 percent confidence interval:",
        "  96.72131 102.89774",
        "sample estimates:",
        " mean of x  mean of y",
        "102.666667   2.857143",
    ]


def test_a_test_of_two_proportions_is_laid_out_as_in_r():
    assert printed_prop_test(20, 200, 12, 210, 0.9).splitlines() == [
        "        2-sample test for equality of proportions without continuity correction",
        "",
        "data:  c(20, 12) out of c(200, 210)",
        "X-squared = 2.6148, df = 1, p-value = 0.1059",
        "alternative hypothesis: two.sided",
        "90 percent confidence interval:",
        " -0.0008650272  0.0865793129",
        "sample estimates:",
        "    prop 1     prop 2",
        "0.10000000 0.05714286",
    ]


def test_trailing_zeros_are_dropped_and_a_small_p_value_has_an_exponent():
    lines = printed_prop_test(10, 50, 45, 60, 0.95).splitlines()
    assert lines[3] == "X-squared = 33, df = 1, p-value = 9.216e-09"
    assert lines[-2:] == ["prop 1 prop 2", "  0.20   0.75"]


def test_more_successes_than_trials_are_refused():
    with pytest.raises(ValueError, match="k1"):
        printed_prop_test(60, 50, 45, 60, 0.95)
