"""Evaluate both densities at their peaks."""

from scipy import stats


def solve(narrow, wide, **_):
    return {"ratio": stats.norm.pdf(0, 0, wide) / stats.norm.pdf(0, 0, narrow)}
