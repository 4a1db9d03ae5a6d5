"""The functions that formulas may call: ordinary math and all of `statref`."""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable
from functools import reduce
from typing import Any

import numpy as np

import statref
from statquiz.answers.results.keyed import flat, on_every_input
from statquiz.formulas import cost, frames, slips
from statquiz.formulas.data_sets import category, column
from statquiz.formulas.operators import NOISE, WIDEST, matrix_product, multiply, unwrapped

# 1000! has 2,568 digits; no exercise needs more, and far larger ones would take minutes.
LARGEST_FACTORIAL = 1_000
# Counting is exact, and so a hundred times slower on an array than arithmetic is.
MOST_COUNTS = 10_000


_OUTER, _SUM = unwrapped(np.multiply.outer), unwrapped(np.ndarray.sum)


def _on_either(on_number: Callable[..., Any], on_array: Callable[..., Any]) -> Callable[..., Any]:
    return lambda x: on_number(x) if isinstance(x, (float, int)) else on_array(x)


def _to_whole(rounder: Callable[..., Any]) -> Callable[..., Any]:
    """`ceil` or `floor`, blind to float noise: `ceil(0.07 * 100)` is 7. True counts as 1."""
    return lambda x: _whole(rounder(_denoised(np.add(x, 0))))


def _denoised(x: Any) -> Any:
    """`x` to nine decimals. For one number, NumPy's steps take a tenth of NumPy's time."""
    if isinstance(x, float) and abs(x) < WIDEST:
        return round(float(x) * 1e9) / 1e9
    return x.round(9) if type(x) is np.ndarray else np.round(x, 9)


def _whole(x: Any) -> Any:
    if isinstance(x, float) or not np.ndim(x):
        return int(x)
    # NumPy would turn nan, or a number too large, into some other whole number.
    return x.astype(np.int64) if np.count_nonzero(np.abs(x) < WIDEST) == x.size else x


def _round(x: Any, places: int = 0) -> Any:
    """Round as in school, with halves away from zero."""
    scale = 10.0**places
    if isinstance(x, float) and abs(x * scale) < WIDEST:
        rounded: Any = math.copysign(math.floor(_denoised(abs(x) * scale) + 0.5), x) / scale
        return np.float64(rounded) if places > 0 else round(rounded)
    rounded = np.sign(x) * np.floor(_denoised(np.abs(x) * scale) + 0.5) / scale
    return rounded if places > 0 else _whole(np.rint(rounded))


def _sum(values: Any, axis: int | None = None) -> Any:
    """The total. That of whole numbers is exact, and one that is only float noise is 0."""
    if axis is None:
        if isinstance(values, np.ndarray) and values.dtype.kind in "ib":
            return sum(values.ravel().tolist())
        if isinstance(values, list) and set(map(type, values)) <= {int, np.int64}:
            return sum(map(int, values))
    total = _SUM(values, axis=axis)
    if isinstance(total, float) and abs(total) < NOISE * np.abs(values).max(initial=0):
        return 0.0
    return total if np.ndim(total) else total.item() if hasattr(total, "item") else total


def _log(x: Any, base: float = math.e) -> Any:
    return (math.log(x) if isinstance(x, float | int) else np.log(x)) / math.log(base)


def _counting(count: Callable[..., int]) -> Callable[..., Any]:
    def counted(*numbers: Any) -> Any:
        if any(np.ndim(number) for number in numbers):
            cost.bounded(np.broadcast(*numbers).size, MOST_COUNTS)
            return np.vectorize(counted, otypes=[float])(*numbers)
        if any(number != int(number) for number in numbers):
            raise ValueError(f"`{count.__name__}` takes whole numbers")
        if min(numbers) > LARGEST_FACTORIAL:
            raise cost.OverLimit(f"`{count.__name__}` has a limit of {LARGEST_FACTORIAL:,} items")
        cost.bounded_bits(int(max(numbers)).bit_length() * min(numbers) / 2)
        result = count(*map(int, numbers))
        cost.bounded_bits(result.bit_length())
        return result

    return counted


def _range(*ends: float) -> Any:
    if any(end != int(end) for end in ends):
        raise TypeError("`range` takes whole numbers")
    steps = range(*map(int, ends))
    cost.bounded((steps.stop - steps.start) // steps.step)
    return np.arange(steps.start, steps.stop, steps.step)


def _listed(make: Callable[..., Any]) -> Callable[..., Any]:
    def listed(*arguments: Any, **options: Any) -> Any:
        rows = make(*arguments, **options)
        first = list(itertools.islice(rows, 1))
        rest = itertools.islice(rows, cost.LONGEST // max(cost.size(first), 1))
        return cost.kept([*first, *rest])

    return listed


def _repeat(values: Any, counts: Any) -> Any:
    cost.bounded(np.sum(np.broadcast_to(counts, np.shape(values))))
    return np.repeat(values, counts)


def _outer(a: Any, b: Any) -> Any:
    a, b = np.ravel(a), np.ravel(b)
    cost.bounded(a.size * b.size)
    return _OUTER(a, b)


def _elementwise(function: Callable[..., Any]) -> Callable[..., Any]:
    def applied(*arrays: Any) -> Any:
        cost.bounded_together(*arrays)
        return function(*arrays)

    return applied


def _table_cell(values: Any, index: int, size: int, noun: str) -> Any:
    if not hasattr(values, "__len__") or len(values) != size:
        raise TypeError(f"it does not give a value for each of the table's {size} {noun}")
    return values[index]


def _sorted(values: Any) -> Any:
    return np.sort(values) if isinstance(values, np.ndarray) else sorted(values)


_MATH: dict[str, Any] = {
    "pi": math.pi,
    "e": math.e,
    "inf": math.inf,
    "true": True,
    "false": False,
    "sqrt": _on_either(math.sqrt, np.sqrt),
    "exp": _on_either(math.exp, np.exp),
    "log": _log,
    "ln": _on_either(math.log, np.log),
    "log10": _on_either(math.log10, np.log10),
    "sin": _on_either(math.sin, np.sin),
    "cos": _on_either(math.cos, np.cos),
    "abs": _on_either(abs, np.abs),
    "ceil": _to_whole(np.ceil),
    "floor": _to_whole(np.floor),
    "int": _to_whole(np.trunc),
    "round": _round,
    "factorial": _counting(math.factorial),
    "comb": _counting(math.comb),
    "perm": _counting(math.perm),
    "gcd": math.gcd,
    "sum": _sum,
    "prod": lambda values: reduce(multiply, np.ravel(values).tolist(), 1),
    "min": min,
    "max": max,
    "len": slips.length,
    "all": lambda values: bool(np.asarray(values).all()),
    "any": lambda values: bool(np.asarray(values).any()),
    "range": _range,
    "sorted": _sorted,
    "array": np.array,
    "list": list,
    "concat": lambda *pieces: cost.kept(np.hstack(pieces)),
    "repeat": _repeat,
    "zip": _listed(zip),
    "product": _listed(itertools.product),
    "combinations": _listed(itertools.combinations),
    "cumsum": unwrapped(np.cumsum),
    "dot": matrix_product,
    "outer": _outer,
    "column": column,
    "category": category,
    "frame": frames.frame,
    "rows": frames.rows,
    "complete": frames.complete,
    "distinct": frames.distinct,
    "stacked": frames.stacked,
    "joined": frames.joined,
    "is_gap": frames.is_gap,
    "with_gaps": frames.with_gaps,
    "by": frames.by,
    "flat": flat,
    "on_every_input": on_every_input,
    "table_cell": _table_cell,
    **{name: _elementwise(getattr(np, name)) for name in ("clip", "maximum", "minimum", "where")},
    **{
        name: getattr(np, name)
        for name in ("argmax", "argmin", "argsort", "diff", "isin", "sign", "unique")
    },
}


#: Every function and constant that a formula may name.
FUNCTIONS: dict[str, Any] = _MATH | {name: getattr(statref, name) for name in statref.__all__}
