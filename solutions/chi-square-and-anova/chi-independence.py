"""Run SciPy's test on this table, and on a table of the larger shape."""

import numpy as np
from scipy import stats


def solve(counts, alpha, more_rows, more_columns, rare_row, rare_column, **_):
    test = stats.chi2_contingency(counts, correction=False)
    statistic = test.statistic
    p = stats.chi2.sf(statistic, test.dof)
    return {
        "statistic": statistic,
        "df": test.dof,
        "p": p,
        "conclusion": "reject" if p < alpha else "keep",
        "larger_df": stats.chi2_contingency(np.ones((more_rows, more_columns))).dof,
        "needed": next(m for m in range(1, 9999) if m * rare_row * rare_column > 5 - 1e-9),
    }
