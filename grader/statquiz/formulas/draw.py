"""`draw`, the only source of chance in an exercise."""

from __future__ import annotations

import hashlib
import json
import math
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

import numpy as np

from statquiz.answers.frames import is_pandas
from statquiz.formulas.array_frame import ArrayFrame
from statquiz.formulas.cost import LONGEST, bounded
from statquiz.formulas.data_sets import DataSet

Size = int | Sequence[int] | None

# A sample from more values than this is picked one by one, as shuffling them all would be slow.
_MOST_SHUFFLED = 50_000
_NUMBERS = frozenset((int, float))
# Making a generator takes twenty times as long as seeding one afresh, so they are used again.
_IDLE: list[np.random.RandomState] = []


class Draw:
    """Random values from NumPy's `RandomState`, whose stream is the same in every release.

    The stream depends on the `labels` alone. With a `size`, a method gives an array.
    """

    def __init__(self, *labels: str | int) -> None:
        digest = hashlib.sha256(json.dumps(labels).encode()).digest()
        try:
            self._random = _IDLE.pop()
        except IndexError:
            self._random = np.random.RandomState()
        self._random.seed(np.frombuffer(digest, "<u4"))

    def __del__(self) -> None:
        _IDLE.append(self._random)

    def integer(self, low: int, high: int, size: Size = None) -> Any:
        """A whole number from `low` to `high`, both included."""
        if low != int(low) or high != int(high):
            raise TypeError("`draw.integer` takes whole numbers; for decimals use `draw.step`")
        if low > high:
            raise ValueError(f"its lower end {low} is above its upper end {high}")
        return self._random.randint(int(low), int(high) + 1, _sized(size), np.int64)

    def step(self, low: float, high: float, step: float, size: Size = None) -> Any:
        """One of `low`, `low + step`, ... up to `high`."""
        if step <= 0 or low > high:
            raise ValueError("`draw.step` needs a step above 0, and its lower end first")
        steps = self.integer(0, int((high - low) / step + 1e-9), size)
        # Rounding keeps -0.3 + 3 * 0.1 from being 0.00000000000000006.
        return np.round(low + step * steps, 12 - math.floor(math.log10(step)))

    def uniform(self, low: float, high: float, size: Size = None) -> Any:
        if size is None and type(low) in _NUMBERS and type(high) in _NUMBERS:
            return low + (high - low) * self._random.random_sample()  # As NumPy does, but sooner.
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
        return self._random.binomial(_whole(n, "number of trials"), p, _sized(size))

    def multinomial(self, n: int, weights: Sequence[float]) -> Any:
        """How many of `n` fall in each class."""
        shares = np.divide(weights, np.sum(weights))
        return self._random.multinomial(_whole(n, "number of trials"), shares)

    def choice(
        self, values: Sequence[Any], size: int | None = None, weights: Sequence[float] | None = None
    ) -> Any:
        """One of the values or, with a `size`, so many with replacement."""
        values = _rows_or_values(values)
        if size is None and is_pandas(values):
            raise TypeError("a frame needs a number of rows, as in `draw.choice(frame, 50)`")
        if isinstance(values, str) or not hasattr(values, "__len__"):
            raise TypeError("`draw.choice` takes a list, as in `draw.choice([1, 2, 3])`")
        if not len(values):
            raise ValueError("there are no values to choose from")
        # These are the draws that NumPy's own `choice` makes, which takes only flat arrays.
        if weights is None:
            picked: Any = self._random.randint(0, len(values), _sized(size), dtype=np.int64)
        else:
            chances = _cumulative(weights, len(values))
            picked = chances.searchsorted(self._random.random_sample(_sized(size)), side="right")
        return values[picked] if size is None else _taken(values, picked)

    def sample(self, values: Sequence[Any], size: int) -> Any:
        """So many of the values, or of the rows of a frame or data set, without replacement."""
        values = _rows_or_values(values)
        if size > len(values):
            raise ValueError(f"there are only {len(values)} values to sample {size} from")
        if len(values) > _MOST_SHUFFLED and 0 < _sized(size) < len(values) / 2:
            picked: dict[int, None] = {}
            while lacking := _sized(size) - len(picked):
                picked |= dict.fromkeys(self.integer(0, len(values) - 1, lacking).tolist())
            return _taken(values, list(picked))
        return _taken(values, self._random.permutation(len(values))[: _sized(size)])

    def shuffle(self, values: Sequence[Any]) -> Any:
        if type(values) not in (list, tuple):
            return self.sample(values, len(_rows_or_values(values)))
        shuffled = list(values)
        self._random.shuffle(shuffled)  # The same draws as for a sample of them all.
        return shuffled


def _cumulative(weights: Sequence[float], count: int) -> Any:
    if len(weights) != count or min(weights) < 0 or not 0 < sum(weights) < math.inf:
        raise ValueError(f"it needs {count} weights, none below 0 and not all 0")
    totals = list(accumulate(map(float, weights)))
    return np.array(totals) / totals[-1]


def _whole(number: Any, what: str) -> Any:
    """NumPy would cut 10.5 down to 10, and 0.29 * 100 to 28."""
    if isinstance(number, (int, np.integer)) and number >= 0:
        return int(number)
    nearest = np.rint(number)
    if np.any(np.abs(number - nearest) > 1e-9) or np.any(nearest < 0):
        raise ValueError(f"the {what} must be a whole number from 0 up, not {number}")
    return nearest.astype(np.int64).tolist()


def _sized(size: Size) -> Any:
    if size is None or (type(size) is int and 0 <= size <= LONGEST):
        return size
    if isinstance(size, (list, tuple, np.ndarray)):
        bounded(math.prod(map(float, size)))
        return [_whole(each, "size") for each in size]
    return _whole(bounded(size), "size")


def _rows_or_values(values: Any) -> Any:
    return values.rows() if isinstance(values, DataSet) else values


def _taken(values: Any, positions: Any) -> Any:
    if isinstance(values, ArrayFrame):
        return values.rows_at(np.asarray(positions, int)).renumbered()
    if is_pandas(values):
        return values.take(positions).reset_index(drop=True)
    return values[positions] if isinstance(values, np.ndarray) else [values[i] for i in positions]
