"""Checks that refuse impossible arguments and hand back plain numbers."""

import functools
import math
from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]
_P = ParamSpec("_P")
_R = TypeVar("_R")

#: A computed probability, such as 1 - 0.9 - 0.1, may miss 0 or 1 by this much.
_PROBABILITY_NOISE = 1e-12
#: Probabilities rounded for print (0.33, 0.33, 0.33) may miss a total of 1 by this much.
_TOTAL_SLACK = 0.0101
_SEQUENCES = (list, tuple, range, np.ndarray)
_SINGLE = frozenset((float, int, str))


def finite(name: str, value: float) -> float:
    if not math.isfinite(value):
        raise ValueError(f"{name} must be a finite number, not {value}")
    return float(value)


def endpoint(name: str, value: float) -> float:
    """A point on the line, which may be infinite."""
    if math.isnan(value):
        raise ValueError(f"{name} must be a number, not nan")
    return float(value)


def at_least(name: str, value: float, least: float) -> float:
    if not least <= value < math.inf:
        raise ValueError(f"{name} must be a finite number of at least {least}, not {value}")
    return float(value)


def positive(name: str, value: float) -> float:
    if not 0 < value < math.inf:
        raise ValueError(f"{name} must be a finite number above 0, not {value}")
    return float(value)


def count(name: str, value: float) -> int:
    if type(value) is int and value >= 1:
        return value
    if not 1 <= value < math.inf or not math.isclose(value, round(value), rel_tol=1e-12):
        raise ValueError(f"{name} must be a whole number of at least 1, not {value}")
    return round(value)


def count_out_of(name: str, value: float, total: int) -> int:
    """A whole number from 0 to `total`, such as the successes among so many trials."""
    if not -0.5 < value < total + 0.5 or not math.isclose(value, round(value), abs_tol=1e-9):
        raise ValueError(f"{name} must be a whole number from 0 to {total}, not {value}")
    return round(value)


def tail(value: str) -> str:
    if value not in ("upper", "lower", "both"):
        raise ValueError(f"tail must be 'upper', 'lower' or 'both', not {value!r}")
    return value


def probability(name: str, value: float) -> float:
    if 0 <= value <= 1:
        return float(value)
    if -_PROBABILITY_NOISE <= value <= 1 + _PROBABILITY_NOISE:
        return float(round(value))
    raise ValueError(f"{name} must be from 0 to 1, not {value}{_percent_hint(value)}")


def inner_probability(name: str, value: float) -> float:
    """A probability that is neither 0 nor 1, such as a confidence level."""
    if not 0 < value < 1:
        raise ValueError(f"{name} must be above 0 and below 1, not {value}{_percent_hint(value)}")
    return float(value)


def _percent_hint(value: float) -> str:
    return f"; for {value:g}% write {value / 100:g}" if 1 < value < 100 else ""


def sample(name: str, data: ArrayLike) -> Floats:
    """A flat, non-empty array of finite numbers."""
    try:
        values = np.asarray(data, dtype=np.float64)
    except (TypeError, ValueError) as error:
        raise ValueError(f"{name} must be a list of numbers: {error}") from None
    if values.ndim != 1:
        raise ValueError(f"{name} must be one flat list of numbers, such as [3, 1, 4]")
    if not values.size:
        raise ValueError(f"{name} is empty; it needs at least one number")
    if isinstance(data, np.ndarray) and data.dtype.kind == "i":
        return values
    if np.count_nonzero(np.isfinite(values)) < values.size:  # Quicker than `all` on a few.
        raise ValueError(f"{name} holds a missing or infinite value; leave it out")
    return values


def probabilities(name: str, data: ArrayLike) -> list[float]:
    return [probability(f"each of the {name}", value) for value in sample(name, data).tolist()]


def distribution(name: str, data: ArrayLike) -> list[float]:
    """The probabilities of cases of which exactly one happens."""
    values = probabilities(name, data)
    if abs(sum(values) - 1) > _TOTAL_SLACK:
        raise ValueError(f"{name} must add up to 1, not {sum(values):g}; list every case")
    return values


def same_length(**lengths: int) -> None:
    if len(set(lengths.values())) > 1:
        found = " and ".join(map(str, lengths.values()))
        raise ValueError(f"{' and '.join(lengths)} must be equally long, not {found}")


def elementwise(function: Callable[_P, _R]) -> Callable[_P, _R]:
    """Let a function of numbers take lists or arrays too, and then return an array."""
    on_arrays = np.vectorize(function, otypes=[float])

    @functools.wraps(function)
    def either(*args: Any, **kwargs: Any) -> Any:
        for value in (*args, *kwargs.values()) if kwargs else args:
            if type(value) not in _SINGLE and isinstance(value, _SEQUENCES):
                return on_arrays(*args, **kwargs)
        return function(*args, **kwargs)

    return cast(Callable[_P, _R], either)
