"""The limits on what one formula may cost. They catch slips; they are no sandbox."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

# The longest list that a formula may make, and the most steps of its loops together.
LONGEST = 1_000_000
# About 3,900 digits: room for 1000!, and under the 4,300 that Python will print.
MOST_BITS = 13_000
# NumPy handles about so many values in the time of one step of a loop.
VALUES_PER_STEP = 100


class OverLimit(Exception):
    """A formula asks for too much time or memory. Drawing again is no cure."""


def size(value: Any) -> int:
    """How many values this holds, taking a list's first item as typical."""
    if isinstance(value, np.ndarray):
        return value.size
    if type(value) is int or type(value) is float:
        return 1
    if isinstance(value, (list, tuple)) and value:
        return len(value) * (1 if isinstance(value[0], str) else size(value[0]))
    return len(value) if isinstance(value, str) else 1


def bounded(length: Any, most: int = LONGEST) -> Any:
    if length > most:
        raise OverLimit(f"it makes a list that is over the limit of {most:,} values")
    return length


def bounded_bits(bits: float) -> None:
    if bits > MOST_BITS:
        raise OverLimit("it makes a number that is over the limit of 3,900 digits")


def bounded_together(*values: Any) -> None:
    """Refuse arrays that NumPy would stretch against each other into one too large."""
    if math.prod(map(size, values)) > LONGEST:
        bounded(math.prod(np.broadcast_shapes(*map(np.shape, values))))


def kept(values: Any) -> Any:
    """A list that has been made, unless it is too long to work on."""
    bounded(size(values))
    return values


def looped(values: Any, steps: list[int]) -> Any:
    """The values of a loop, charged to the count that all loops of one evaluation share."""
    values = values if hasattr(values, "__len__") else list(values)
    _charge(len(values), steps)
    return values.tolist() if isinstance(values, np.ndarray) and values.ndim == 1 else values


def handled(value: Any, steps: list[int]) -> Any:
    """A value that is worked on inside a loop, charged to the same count by its size."""
    if not isinstance(value, (int, float, np.integer)):
        _charge(size(value) // (VALUES_PER_STEP if isinstance(value, np.ndarray) else 10), steps)
    return value


def _charge(count: int, steps: list[int]) -> None:
    steps[0] += count
    if steps[0] > LONGEST:
        raise OverLimit(f"its loops are over the limit of {LONGEST:,} steps")
