"""Evidence B and cases A₁, A₂, ... of which exactly one holds.

The priors are P(Aᵢ) and add up to 1. The likelihoods are P(B | Aᵢ).
"""

import math

from numpy.typing import ArrayLike

from statref import arguments

__all__ = ["bayes", "total_probability"]


def total_probability(priors: ArrayLike, likelihoods: ArrayLike) -> float:
    """P(B) = Σ P(Aᵢ) · P(B | Aᵢ)."""
    return min(math.fsum(_joint(priors, likelihoods)), 1.0)


def bayes(priors: ArrayLike, likelihoods: ArrayLike) -> tuple[float, ...]:
    """The posteriors P(Aᵢ | B) = P(Aᵢ) · P(B | Aᵢ) / P(B), in the order of the priors."""
    joint = _joint(priors, likelihoods)
    evidence = math.fsum(joint)
    if evidence == 0:
        raise ValueError("the evidence has probability 0, so nothing can be conditioned on it")
    return tuple(each / evidence for each in joint)


def _joint(priors: ArrayLike, likelihoods: ArrayLike) -> list[float]:
    cases = arguments.distribution("priors", priors)
    given = arguments.probabilities("likelihoods", likelihoods)
    arguments.same_length(priors=len(cases), likelihoods=len(given))
    return [prior * likelihood for prior, likelihood in zip(cases, given, strict=True)]
