"""Waiting for the first success, in trials or in continuous time."""

from __future__ import annotations

import math

from statref import arguments
from statref.rounding import denoised, round_down

__all__ = ["exponential_cdf", "geometric_cdf", "geometric_pmf"]


@arguments.elementwise
def geometric_pmf(k: float, p: float) -> float:
    """P(X = k) = (1 − p)^(k − 1) · p. X counts trials, the success included, so it starts at 1."""
    p, k = arguments.inner_probability("p", p), denoised(arguments.finite("k", k))
    return 0.0 if k < 1 or k % 1 else math.pow(1 - p, k - 1) * p


@arguments.elementwise
def geometric_cdf(k: float, p: float) -> float:
    """P(X ≤ k) = 1 − (1 − p)^k, for the X of `geometric_pmf`."""
    trials = max(round_down(arguments.finite("k", k)), 0)
    return 1 - math.pow(1 - arguments.inner_probability("p", p), trials)


@arguments.elementwise
def exponential_cdf(x: float, rate: float) -> float:
    """P(X ≤ x) = 1 − e^(−rate · x). The parameter is the rate, so the mean is 1 / rate."""
    return -math.expm1(-arguments.positive("rate", rate) * max(arguments.endpoint("x", x), 0))
