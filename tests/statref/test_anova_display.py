"""The curves agree with SciPy, and the tables with what R 4.2 printed for the same data."""

import numpy as np
import pytest
from scipy import stats

from statref import chi2_pdf, f_pdf, r_anova_summary

POINTS = np.array([-1, 0.01, 0.7, 3, 12, 60])


@pytest.mark.parametrize("df", [1, 2, 5, 40])
def test_the_curves_are_scipys(df):
    assert chi2_pdf(POINTS, df) == pytest.approx(stats.chi2.pdf(POINTS, df))
    assert f_pdf(POINTS, df, 17) == pytest.approx(stats.f.pdf(POINTS, df, 17))


def test_a_curve_needs_positive_degrees_of_freedom():
    with pytest.raises(ValueError, match="df2"):
        f_pdf(1, 3, 0)


def test_rs_plant_growth_table():
    weights = [
        [4.17, 5.58, 5.18, 6.11, 4.50, 4.61, 5.17, 4.53, 5.33, 5.14],
        [4.81, 4.17, 4.41, 3.59, 5.87, 3.83, 6.03, 4.89, 4.32, 4.69],
        [6.31, 5.12, 5.54, 5.50, 5.37, 5.29, 4.92, 6.15, 5.80, 5.26],
    ]
    assert r_anova_summary(weights, "group").splitlines() == [
        "            Df Sum Sq Mean Sq F value Pr(>F)",
        "group        2  3.766  1.8832   4.846 0.0159 *",
        "Residuals   27 10.492  0.3886",
        "---",
        "Signif. codes:  0 '***' 0.001 '**' 0.01 '*' 0.05 '.' 0.1 ' ' 1",
    ]


def test_a_long_name_widens_the_table_and_a_large_p_value_has_no_legend():
    hours = [[12, 15, 11, 14], [13, 16, 12, 17], [15, 11, 14]]
    assert r_anova_summary(hours, "brand_of_battery").splitlines() == [
        "                 Df Sum Sq Mean Sq F value Pr(>F)",
        "brand_of_battery  2   4.88   2.439   0.547  0.599",
        "Residuals         8  35.67   4.458",
    ]
