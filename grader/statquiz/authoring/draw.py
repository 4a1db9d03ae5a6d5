"""`draw`, the only source of chance in an exercise."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Sequence
from typing import Any

import numpy as np

from statquiz.authoring.operators import bounded

Size = int | Sequence[int] | None


class Draw:
    """Random values from NumPy's `RandomState`, whose stream is the same in every release.

    The stream depends on the `labels` alone. With a `size`, a method gives an array.
    """

    def __init__(self, *labels: str | int) -> None:
        digest = hashlib.sha256(json.dumps(labels).encode()).digest()
        self._random = np.random.RandomState(np.frombuffer(digest, "<u4"))

    def integer(self, low: int, high: int, size: Size = None) -> Any:
        """A whole number from `low` to `high`, both included."""
        if low != int(low) or high != int(high):
            raise TypeError("`draw.integer` takes whole numbers; for decimals use `draw.step`")
        return self._random.randint(int(low), int(high) + 1, _sized(size), dtype=np.int64)

    def step(self, low: float, high: float, step: float, size: Size = None) -> Any:
        """One of `low`, `low + step`, ... up to `high`."""
        return low + step * self.integer(0, int((high - low) / step + 1e-9), size)

    def uniform(self, low: float, high: float, size: Size = None) -> Any:
        return self._random.uniform(low, high, _sized(size))

    def normal(self, mean: Any, sd: Any, size: Size = None) -> Any:
        return self._random.normal(mean, sd, _sized(size))

    def lognormal(self, median: float, log_sd: float, size: Size = None) -> Any:
        """A right-skewed value with this median, whose logarithm has the SD `log_sd`."""
        return median * self._random.lognormal(0, log_sd, _sized(size))

    def exponential(self, mean: float, size: Size = None) -> Any:
        return self._random.exponential(mean, _sized(size))

    def poisson(self, mean: Any, size: Size = None) -> Any:
        return self._random.poisson(mean, _sized(size))

    def binomial(self, n: Any, p: Any, size: Size = None) -> Any:
        return self._random.binomial(n, p, _sized(size))

    def multinomial(self, n: int, weights: Sequence[float]) -> Any:
        """How many of `n` fall in each class."""
        return self._random.multinomial(n, np.divide(weights, np.sum(weights)))

    def choice(
        self, values: Sequence[Any], size: int | None = None, weights: Sequence[float] | None = None
    ) -> Any:
        """One of the values or, with a `size`, so many with replacement."""
        shares = None if weights is None else np.divide(weights, np.sum(weights))
        picked = self._random.choice(len(values), _sized(size), p=shares)
        return values[picked] if size is None else _taken(values, picked)

    def sample(self, values: Sequence[Any], size: int) -> Any:
        """So many of the values, without replacement."""
        if size > len(values):
            raise ValueError(f"there are only {len(values)} values to sample {size} from")
        return _taken(values, self._random.permutation(len(values))[:size])

    def shuffle(self, values: Sequence[Any]) -> Any:
        return self.sample(values, len(values))


def _sized(size: Size) -> Any:
    if size is not None:
        bounded(np.prod(size, dtype=float))
    return size


def _taken(values: Sequence[Any], positions: Any) -> Any:
    return values[positions] if isinstance(values, np.ndarray) else [values[i] for i in positions]
