"""Random variables that take finitely many values. No divisor is in doubt: these are not data."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike

from statref import arguments

__all__ = ["expectation", "law_covariance", "law_variance"]


def expectation(values: ArrayLike, probabilities: ArrayLike) -> float:
    """E[X] = Σ x · P(X = x). For E[g(X)], give the values of g."""
    outcomes = arguments.sample("values", values)
    chances = arguments.distribution("probabilities", probabilities)
    arguments.same_length(values=len(outcomes), probabilities=len(chances))
    return float(outcomes @ chances)


def law_variance(values: ArrayLike, probabilities: ArrayLike) -> float:
    """Var(X) = Σ (x − E[X])² · P(X = x)."""
    gaps = arguments.sample("values", values) - expectation(values, probabilities)
    return expectation(gaps**2, probabilities)


def law_covariance(x: ArrayLike, y: ArrayLike, joint: ArrayLike) -> float:
    """Cov(X, Y) = E[(X − E[X])(Y − E[Y])], where `joint` has a row for each x."""
    xs, ys, table = arguments.sample("x", x), arguments.sample("y", y), np.asarray(joint, float)
    if table.shape != (len(xs), len(ys)):
        raise ValueError(f"joint needs {len(xs)} rows of {len(ys)} probabilities")
    dx, dy = xs - expectation(xs, table.sum(axis=1)), ys - expectation(ys, table.sum(axis=0))
    return expectation(np.outer(dx, dy).ravel(), table.ravel())
