"""Estimating an unknown Θ from a prior and observations."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from statref import arguments

__all__ = ["map_error", "normal_posterior"]


@dataclass(frozen=True)
class Posterior:
    mean: float
    variance: float


def normal_posterior(
    prior_mean: float, prior_variance: float, observed: ArrayLike, noise_variance: float
) -> Posterior:
    """The law of a normal Θ, given observations Θ + W with independent normal noise of mean 0.

    Precisions (1 / variance) add, and the mean is the precision-weighted average. That mean is
    both the MAP and the least mean squares estimate, and the variance is its mean squared error.
    """
    data = arguments.sample("observed", np.atleast_1d(observed))
    prior = 1 / arguments.positive("prior_variance", prior_variance)
    each = 1 / arguments.positive("noise_variance", noise_variance)
    precision = prior + len(data) * each
    weighted = prior * arguments.finite("prior_mean", prior_mean) + each * float(data.sum())
    return Posterior(weighted / precision, 1 / precision)


def map_error(joint: ArrayLike) -> float:
    """The chance that the MAP rule is wrong: 1 − Σₓ max P(θ, x), with a row for each θ."""
    table = np.atleast_2d(np.asarray(joint, float))
    arguments.distribution("joint", table.ravel())
    return 1 - float(table.max(axis=0).sum())
