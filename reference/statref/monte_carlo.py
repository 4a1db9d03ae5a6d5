"""What a simulation of `reps` independent repetitions gives, when the exact answer is known."""

import numpy as np
from numpy.typing import ArrayLike

from statref import arguments, regions
from statref.laws import Law
from statref.simulated import Simulated, simulator

__all__ = ["simulated_count", "simulated_mean", "simulated_p_value", "simulated_probability"]


@simulator
def simulated_count(p: float, reps: int) -> Simulated:
    """How often an event of chance p happens: Binomial(reps, p). The value is reps · p."""
    p, reps = arguments.probability("p", p), arguments.count("reps", reps)
    return Simulated(reps * p, *regions.count_range(p, p, reps))


@simulator
def simulated_probability(p: float, reps: int) -> Simulated:
    """The share of the repetitions in which an event of chance p happens."""
    p, reps = arguments.probability("p", p), arguments.count("reps", reps)
    fewest, most = regions.count_range(p, p, reps)
    return Simulated(p, fewest / reps, most / reps)


@simulator
def simulated_p_value(p: float, reps: int) -> Simulated:
    """A p-value of p, estimated as count / reps or as (count + 1) / (reps + 1)."""
    p = arguments.probability("p", p)
    return regions.p_value(p, p, p, arguments.count("reps", reps))


@simulator
def simulated_mean(values: ArrayLike, probabilities: ArrayLike, reps: int) -> Simulated:
    """The average of `reps` draws from a finite law. The value is Σ value · probability."""
    outcomes = arguments.sample("values", values)
    chances = arguments.distribution("probabilities", probabilities)
    arguments.same_length(values=len(outcomes), probabilities=len(chances))
    law = Law.from_weights(outcomes, np.array(chances))
    return regions.mean_and_sd(law, arguments.count("reps", reps))[0]
