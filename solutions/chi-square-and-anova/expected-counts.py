"""Let SciPy fit both tables. The second is any table that has the given totals."""

from scipy.stats.contingency import expected_freq


def solve(counts, small_row, small_column, n2, **_):
    second = [[0, small_row], [small_column, n2 - small_row - small_column]]
    return {"expected": expected_freq(counts), "smallest": expected_freq(second)[0, 0]}
