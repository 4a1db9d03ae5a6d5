"""The summaries of fitted models agree with R 4.2's, character for character, and with SciPy."""

import numpy as np
import pytest
from scipy import optimize, special, stats

from statref import glm_summary, lm_summary

AGE = [3, 5, 6, 8, 9, 11, 12, 15, 17, 20]
BIG = [0, 1, 0, 0, 1, 1, 0, 1, 0, 1]
Y = [41, 52, 44, 40, 49, 43, 33, 40, 29, 31]
OK = [1, 1, 1, 0, 1, 1, 0, 1, 0, 0]


def test_a_linear_model_is_printed_as_by_r():
    fit = lm_summary({"age": AGE, "big": BIG}, Y)  # summary(lm(y ~ age + big))
    assert fit["table"].splitlines() == [
        "            Estimate Std. Error t value Pr(>|t|)",
        "(Intercept)  48.7863     1.7313  28.179 1.82e-08 ***",
        "age          -1.2376     0.1491  -8.300 7.20e-05 ***",
        "big           9.0654     1.5508   5.846 0.000633 ***",
    ]
    assert fit["short_table"].splitlines()[2] == "age          -1.2376     0.1491"
    assert fit["footer"].splitlines() == [
        "Residual standard error: 2.361 on 7 degrees of freedom",
        "Multiple R-squared:  0.9222,    Adjusted R-squared:  0.8999",
    ]
    assert (fit["estimate"][1], fit["se"][1], fit["p"][2]) == (-1.2376, 0.1491, 0.000633)
    assert (fit["sigma"], fit["df"], fit["r2"]) == (2.361, 7, 0.9222)


def test_wide_numbers_and_a_tiny_p_value_are_printed_as_by_r():
    y = 1000 * np.array(AGE) + [1, -1, 2, 0, -2, 1, 0, -1, 1, -1]
    assert lm_summary({"age": AGE}, y)["table"].splitlines() == [
        "             Estimate Std. Error   t value Pr(>|t|)",
        "(Intercept)   0.58802    0.92117     0.638    0.541",
        "age         999.94453    0.07802 12816.398   <2e-16 ***",
    ]


def test_a_logistic_model_is_printed_as_by_r():
    assert glm_summary({"age": AGE}, OK)["table"].splitlines() == [  # glm(ok ~ age, binomial)
        "            Estimate Std. Error z value Pr(>|z|)",
        "(Intercept)   3.6011     2.2306   1.614    0.106",
        "age          -0.2885     0.1847  -1.562    0.118",
    ]


@pytest.mark.parametrize("seed", range(5))
def test_the_fits_agree_with_scipy(seed):
    rng = np.random.default_rng(seed)
    x = rng.normal(size=60)
    y = 0.4 * x + rng.normal(size=60)
    fit, line = lm_summary({"x": x}, y), stats.linregress(x, y)
    assert fit["estimate"] == pytest.approx([line.intercept, line.slope], rel=1e-3)
    assert fit["se"] == pytest.approx([line.intercept_stderr, line.stderr], rel=1e-3)
    assert fit["p"][1] == pytest.approx(line.pvalue, rel=1e-2)
    best = optimize.minimize(
        lambda b: -stats.bernoulli.logpmf(y > 0, special.expit(b[0] + b[1] * x)).sum(), [0, 0]
    )
    assert glm_summary({"x": x}, 1 * (y > 0))["estimate"] == pytest.approx(best.x, abs=2e-4)


@pytest.mark.parametrize(
    ("summary", "predictors", "y", "message"),
    [
        (lm_summary, AGE, Y, "must map names to lists"),
        (lm_summary, {"age": AGE[:4]}, Y, "predictors"),
        (lm_summary, {"age": [1, 2]}, [3, 5], "more cases than coefficients"),
        (lm_summary, {"age": AGE, "again": AGE}, Y, "follows from the others"),
        (lm_summary, {"age": AGE}, AGE, "fitted exactly"),
        (glm_summary, {"age": AGE}, Y, "both 0s and 1s"),
        (glm_summary, {"age": AGE}, sorted(OK), "separate the 0s from the 1s"),
    ],
)
def test_a_model_that_cannot_be_fitted_is_refused(summary, predictors, y, message):
    with pytest.raises(ValueError, match=message):
        summary(predictors, y)
