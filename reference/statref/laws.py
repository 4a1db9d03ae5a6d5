"""The probability law of one replicate of a simulation."""

import math
from dataclasses import dataclass
from functools import cached_property

from statref.arguments import Floats

#: A chance that no run will meet. Smaller ones are mostly float noise, and are dropped.
NEGLIGIBLE = 1e-15


@dataclass(frozen=True, eq=False)
class Law:
    """Values in rising order, perhaps repeated, with their probabilities.

    A law that was estimated by a reference run is as precise as `runs` plain replicates.
    """

    values: Floats
    probabilities: Floats
    runs: float = math.inf

    @classmethod
    def from_weights(cls, values: Floats, weights: Floats, runs: float = math.inf) -> "Law":
        """From values in any order, with weights in proportion to their probabilities."""
        shares = weights / weights.sum()
        kept = shares > NEGLIGIBLE
        values, shares = values[kept], shares[kept]
        order = values.argsort(kind="stable")  # Quick for values that are nearly in order.
        return cls(values[order], shares[order], runs)

    @property
    def mean(self) -> float:
        least = float(self.values[0])
        return least + float((self.values - least).dot(self.probabilities))

    @cached_property
    def _cumulative(self) -> Floats:
        return self.probabilities.cumsum()

    def quantile(self, q: float) -> float:
        """The smallest value whose cumulative probability reaches q."""
        index = self._cumulative.searchsorted(q * (1 - 1e-12))
        return float(self.values[min(int(index), len(self.values) - 1)])
