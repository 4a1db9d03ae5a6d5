"""What a formula's operators do: arithmetic as on paper, at a bounded cost."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Mapping
from functools import reduce
from numbers import Real
from typing import Any

import numpy as np

from statquiz.answers.frames import is_pandas
from statquiz.formulas import cost, slips
from statquiz.formulas.frames import as_values
from statquiz.formulas.own_python import given_pandas

# Numbers that agree to 13 digits are equal: 0.1 + 0.2 == 0.3, and 1 - 0.7 - 0.3 is 0.
NOISE = 1e-13
# Whole numbers in an array wrap around past 2**63; from here on they are taken as floats.
WIDEST = 2**62

_PLAIN = frozenset((int, float, np.float64))
_NUMPY_WHOLE = (np.integer, np.bool_)
_EXACT = frozenset((int, str))
_REAL: Any = (float, int, Real)
_ARRAY_ATTRIBUTES = ("T", "size", "shape", "sum", "min", "max", "mean", "flatten", "reshape")
_TEXT_ATTRIBUTES = ("capitalize", "lower", "upper")
_PACKAGE_MODULES = ("statref", "statquiz.formulas.draw")


def unwrapped(operate: Callable[..., Any]) -> Callable[..., Any]:
    """NumPy's arithmetic, with true counting as 1 and whole numbers that never wrap around."""

    def operated(*operands: Any, **options: Any) -> Any:
        arrays = list(map(np.asarray, operands))
        kinds = {array.dtype.kind for array in arrays}
        if not kinds.issubset("biuO"):
            return operate(*arrays, **options)
        rough = operate(*[array.astype(float) for array in arrays], **options)
        if "O" in kinds or np.count_nonzero(abs(rough) >= WIDEST):
            return rough
        return operate(*[array.astype(np.int64, copy=False) for array in arrays], **options)

    return operated


def _arithmetic(
    plainly: Callable[[Any, Any], Any], on_arrays: Callable[[Any, Any], Any]
) -> Callable[[Any, Any], Any]:
    def operated(a: Any, b: Any) -> Any:
        if type(a) in _PLAIN and type(b) in _PLAIN:
            return plainly(a, b)
        if isinstance(a, np.ndarray) or isinstance(b, np.ndarray):
            cost.bounded_together(a, b)
            return on_arrays(a, b)
        return plainly(_native(a), _native(b))

    return operated


def _native(value: Any) -> Any:
    return value.item() if isinstance(value, _NUMPY_WHOLE) else value


def _additive(operate: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    """Adding or subtracting, where a result that is only float noise is 0."""
    in_general = _arithmetic(lambda a, b: cost.kept(operate(a, b)), unwrapped(operate))

    def operated(a: Any, b: Any) -> Any:
        result = operate(a, b) if type(a) in _PLAIN and type(b) in _PLAIN else in_general(a, b)
        return 0.0 if isinstance(result, float) and abs(result) < NOISE * abs(a) else result

    return operated


def multiply(a: Any, b: Any) -> Any:
    if isinstance(a, int) and isinstance(b, int):
        cost.bounded_bits(a.bit_length() + b.bit_length())
    elif isinstance(a, int) or isinstance(b, int):
        count, other = (a, b) if isinstance(a, int) else (b, a)
        if isinstance(other, (list, tuple, str)):
            cost.bounded(cost.size(other) * count)
    return a * b


_MULTIPLY = _arithmetic(multiply, unwrapped(operator.mul))


def _product(a: Any, b: Any) -> Any:
    """With a float among two numbers, there is no cost to bound."""
    if (type(a) is float and type(b) in _PLAIN) or (type(b) is float and type(a) in _PLAIN):
        return a * b
    return _MULTIPLY(a, b)


def _power(base: Any, exponent: Any) -> Any:
    if isinstance(base, int) and isinstance(exponent, int):
        if abs(base) > 1 and exponent > 0:
            cost.bounded_bits(math.log2(abs(base)) * min(exponent, WIDEST))
        return base**exponent
    if isinstance(base, (list, tuple)) or isinstance(exponent, (list, tuple)):
        return np.float_power(base, exponent)
    result = float(base) ** float(exponent)
    if isinstance(result, complex):
        raise ValueError("a negative number has no such power")
    return result


def _quotient(a: Any, b: Any) -> Any:
    """`a // b`, blind to float noise: 0.3 // 0.1 is 3."""
    if isinstance(a, str):
        raise TypeError("text cannot be divided or formatted; put the sentence in the prose")
    whole = a // b
    if np.asarray(whole).dtype.kind != "f":
        return whole
    return whole + _EQUAL((whole + 1) * b, a)


def _remainder(a: Any, b: Any) -> Any:
    whole = _quotient(a, b) * b
    return (a - whole) * _UNEQUAL(a, whole)


def matrix_product(a: Any, b: Any) -> Any:
    cost.bounded(math.prod(np.shape(a)[:-1]) * math.prod(np.shape(b)[1:]))
    return unwrapped(np.dot)(a, b)


def _invert(value: Any) -> Any:
    """`~`, which to Python turns true into -2."""
    return np.logical_not(value) if np.ndim(value) else not value


def _noise_proof(compare: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    on_a_tie = compare(0, 0)

    def compared(a: Any, b: Any) -> Any:
        if type(a) in _EXACT and type(b) in _EXACT:
            return compare(a, b)
        inexact = isinstance(a, float) or isinstance(b, float)
        if inexact and isinstance(a, _REAL) and isinstance(b, _REAL):
            return on_a_tie if abs(a - b) < NOISE * abs(a) else bool(compare(a, b))
        if isinstance(a, np.ndarray) or isinstance(b, np.ndarray):
            cost.bounded_together(a, b)
            if "f" not in (np.asarray(a).dtype.kind, np.asarray(b).dtype.kind):
                return compare(a, b)
            return np.where(np.isclose(a, b, rtol=NOISE, atol=0), on_a_tie, compare(a, b))
        if isinstance(a, list) or isinstance(b, list):
            slips.check_comparison(a, b)
        return compare(a, b)

    return compared


_EQUAL, _UNEQUAL = _noise_proof(operator.eq), _noise_proof(operator.ne)


def _is_in(item: Any, values: Any) -> bool:
    if item in values:
        return True
    if not isinstance(item, Real):
        return False
    equal = (_EQUAL(item, each) for each in values)
    return any(each.any() if isinstance(each, np.ndarray) else each for each in equal)


def _chain(links: tuple[str, ...], *sides: Any) -> Any:
    """`a < b < c`, on arrays too."""
    held = (OPERATORS[link](*sides[i : i + 2]) for i, link in enumerate(links))
    return reduce(OPERATORS["BitAnd"], held)


def _item(value: Any) -> Any:
    """What stands at a subscript, with a whole number as Python's own, which is quicker."""
    if type(value) is np.int64:
        return int(value)
    return value if type(value) is np.ndarray else as_values(value)


def attribute(owner: Any, name: str) -> Any:
    """A field of a result or mapping, or a frame's column. Python's machinery is out of reach."""
    module = type(owner).__module__
    if module.startswith(_PACKAGE_MODULES) and hasattr(type(owner), name):
        return getattr(owner, name)
    if isinstance(owner, Mapping):
        known = list(owner)
        if name in owner:
            return owner[name]
    elif is_pandas(owner):
        known = list(map(str, owner.keys()))
        if name in known:
            return as_values(owner[name])
    else:
        if isinstance(owner, (np.ndarray, str)):
            known = list(_TEXT_ATTRIBUTES if isinstance(owner, str) else _ARRAY_ATTRIBUTES)
        elif module.startswith((*_PACKAGE_MODULES, "reference")):
            if hasattr(type(owner), name) or hasattr(owner, name):
                found = getattr(owner, name)
                return given_pandas(found) if module.startswith("reference") else found
            known = [each for each in dir(owner) if not each.startswith("_")]
        else:
            known = []
        if name in known:
            return getattr(owner, name)
    raise AttributeError(f"there is no `.{name}`; there is: {', '.join(known) or 'nothing'}")


#: By the name of Python's syntax node.
OPERATORS: dict[str, Callable[..., Any]] = {
    "Add": _additive(operator.add),
    "Sub": _additive(operator.sub),
    "Mult": _product,
    "Div": _arithmetic(operator.truediv, operator.truediv),
    "FloorDiv": _arithmetic(_quotient, _quotient),
    "Mod": _arithmetic(_remainder, _remainder),
    "Pow": _arithmetic(_power, np.float_power),
    "MatMult": matrix_product,
    "BitAnd": _arithmetic(operator.and_, operator.and_),
    "BitOr": _arithmetic(operator.or_, operator.or_),
    "Invert": _invert,
    "Eq": _EQUAL,
    "NotEq": _UNEQUAL,
    "Lt": _noise_proof(operator.lt),
    "LtE": _noise_proof(operator.le),
    "Gt": _noise_proof(operator.gt),
    "GtE": _noise_proof(operator.ge),
    "In": _is_in,
    "NotIn": lambda item, values: not _is_in(item, values),
    "Compare": _chain,
    "Attribute": attribute,
    "Subscript": _item,
    "comprehension": cost.looped,
    "ListComp": cost.kept,
    "Load": cost.handled,
}
