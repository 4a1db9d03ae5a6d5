"""What a formula's operators do: arithmetic as on paper, at a bounded cost."""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import Any

import numpy as np

# Numbers that agree to 13 digits are equal: 0.1 + 0.2 == 0.3, and 1 - 0.7 - 0.3 is 0.
NOISE = 1e-13
# The longest list that a formula may make, and the most steps of its loops together.
LONGEST = 1_000_000
# Whole numbers above about 10**1200 are refused before they are computed.
MOST_BITS = 4_000

_ARRAY_ATTRIBUTES = ("T", "size", "shape", "sum", "min", "max", "mean", "flatten", "reshape")
_TEXT_ATTRIBUTES = ("capitalize", "lower", "upper")
_OWN_MODULES = ("statref", "statquiz.authoring.draw", "reference")


def add(a: Any, b: Any) -> Any:
    total = a + b
    if isinstance(total, float) and abs(total) < NOISE * abs(a):
        return 0.0
    return total


def subtract(a: Any, b: Any) -> Any:
    difference = a - b
    if isinstance(difference, float) and abs(difference) < NOISE * abs(a):
        return 0.0
    return difference


def multiply(a: Any, b: Any) -> Any:
    if isinstance(a, list | tuple | str):
        bounded(len(a) * b)
    elif isinstance(b, list | tuple | str):
        bounded(len(b) * a)
    return a * b


def power(base: Any, exponent: Any) -> Any:
    if type(base) is int and type(exponent) is int:
        if abs(base) > 1 and base.bit_length() * exponent > MOST_BITS:
            raise OverflowError("this power is too large")
        return base**exponent
    if np.ndim(base) or np.ndim(exponent):
        return np.float_power(base, exponent)
    result = float(base) ** float(exponent)
    if isinstance(result, complex):
        raise ValueError("a negative number has no such power")
    return result


def _noise_proof(compare: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    on_a_tie = compare(0, 0)

    def compared(a: Any, b: Any) -> Any:
        if isinstance(a, np.ndarray) or isinstance(b, np.ndarray):
            if "f" not in (np.asarray(a).dtype.kind, np.asarray(b).dtype.kind):
                return compare(a, b)
            return np.where(np.isclose(a, b, rtol=NOISE, atol=0), on_a_tie, compare(a, b))
        inexact = isinstance(a, float) or isinstance(b, float)
        if inexact and not isinstance(a, str) and not isinstance(b, str):
            return on_a_tie if abs(a - b) < NOISE * abs(a) else bool(compare(a, b))
        return compare(a, b)

    return compared


def attribute(owner: Any, name: str) -> Any:
    """A field of a result or of a story's mapping. Python's own machinery is out of reach."""
    if isinstance(owner, dict):
        known = list(owner)
        if name in owner:
            return owner[name]
    else:
        if isinstance(owner, np.ndarray | str):
            known = list(_TEXT_ATTRIBUTES if isinstance(owner, str) else _ARRAY_ATTRIBUTES)
        elif type(owner).__module__.startswith(_OWN_MODULES):
            if hasattr(type(owner), name) or hasattr(owner, name):
                return getattr(owner, name)
            known = [each for each in dir(owner) if not each.startswith("_")]
        else:
            known = []
        if name in known:
            return getattr(owner, name)
    raise AttributeError(f"there is no `.{name}`; there is: {', '.join(known) or 'nothing'}")


def bounded(length: Any) -> Any:
    if length > LONGEST:
        raise MemoryError(f"a list may hold at most {LONGEST:,} values")
    return length


def counted(values: Any, steps: list[int]) -> Any:
    """The values of a loop, charged to the count that all loops of one evaluation share."""
    values = values if hasattr(values, "__len__") else list(values)
    steps[0] += len(values)
    if steps[0] > LONGEST:
        raise MemoryError(f"the loops of a formula may take at most {LONGEST:,} steps")
    return values.tolist() if isinstance(values, np.ndarray) and values.ndim == 1 else values


#: By the name of Python's syntax node.
OPERATORS: dict[str, Callable[..., Any]] = {
    "Add": add,
    "Sub": subtract,
    "Mult": multiply,
    "Pow": power,
    "Eq": _noise_proof(operator.eq),
    "NotEq": _noise_proof(operator.ne),
    "Lt": _noise_proof(operator.lt),
    "LtE": _noise_proof(operator.le),
    "Gt": _noise_proof(operator.gt),
    "GtE": _noise_proof(operator.ge),
    "In": lambda item, values: item in values,
    "NotIn": lambda item, values: item not in values,
    "Attribute": attribute,
    "comprehension": counted,
}
