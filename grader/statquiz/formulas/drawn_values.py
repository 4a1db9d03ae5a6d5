"""Drawn values: plain data as the ledger stores it, and arrays as formulas use it."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from statquiz.answers.frames import (
    Column,
    as_json,
    cells,
    columns_of,
    has_labels,
    is_frame,
    is_pandas,
)
from statquiz.answers.results.names import label_text
from statquiz.formulas import columns
from statquiz.formulas.array_frame import ArrayFrame
from statquiz.formulas.data_sets import DataSet

# Twelve digits drop float noise, so that the value on the paper is the value that is marked.
_CLEAN = "{:.12g}"
# Up to so many numbers are cleaned sooner one by one than as an array.
_FEW = 24
#: Each paper holds its own rows, in the ledger, on its page and in its notebook.
MOST_CELLS = 100_000
# The largest whole number that R's integers hold.
_LARGEST_INTEGER = 2**31 - 1
_NUMBERS = frozenset((int, float))
_SINGLE = _NUMBERS | {str, bool}


def stored(value: Any) -> Any:
    """The value as JSON can hold it; a `ValueError` says why it cannot."""
    if type(value) is np.int64:
        return int(value)
    if not isinstance(value, float) and isinstance(value, (np.ndarray, np.generic)):
        kind = value.dtype.kind if type(value) is np.ndarray else "O"
        if kind == "f" and value.size > _FEW and np.isfinite(value).all():
            return _cleaned(value.astype(float))
        value = value.tolist()
        if kind in "iubU":
            return value
    if isinstance(value, (int, str)):
        return value
    if isinstance(value, float):
        if not math.isfinite(value):
            raise ValueError(f"gives {value}, which is not a finite number")
        return _clean(value)
    if type(value) in (list, tuple):
        return [item if type(item) in (int, str) else stored(item) for item in value]
    if isinstance(value, dict) and all(isinstance(key, str) for key in value):
        return {key: stored(item) for key, item in value.items()}
    if isinstance(value, DataSet):
        value = value.rows()
    if isinstance(value, ArrayFrame):
        return _stored_frame(list(value.column_arrays.items()))
    if is_pandas(value) and value.ndim > 1:
        table = value.reset_index() if has_labels(value) else value
        return _stored_frame([(name, columns.held(values)) for name, values in table.items()])
    if is_pandas(value) and not has_labels(value):
        return stored(value.to_numpy())
    raise ValueError("gives no number, text or list; a result with fields belongs under `working`")


def live(value: Any) -> Any:
    """A stored value for formulas: a list of numbers, or of equal rows of them, is an array.

    A frame stands in for one of pandas, with the types that a student's own has.
    """
    if type(value) in _SINGLE:
        return value
    if isinstance(value, dict):
        if is_frame(value):
            return ArrayFrame({each.name: columns.from_stored(each) for each in columns_of(value)})
        return {key: live(item) for key, item in value.items()}
    if not isinstance(value, list):
        return value
    types = set(map(type, value))
    if types == {str}:
        return value.copy()
    if types <= _NUMBERS or all(issubclass(each, (int, float)) for each in types):
        return np.array(value)
    items = [live(item) for item in value]
    if all(isinstance(row, np.ndarray) and row.shape == items[0].shape for row in items):
        return np.array(items)
    return items


def _clean(number: float) -> float:
    clean = float(_CLEAN.format(number))
    return int(clean) if clean.is_integer() and abs(clean) < 1e15 else clean


def _stored_frame(arrays: list[tuple[Any, Any]]) -> dict[str, Any]:
    names = [str(name) for name, _ in arrays]
    if not names or "" in names or len(set(names)) < len(names):
        raise ValueError("gives a frame whose columns do not each have a name of their own")
    if sum(len(array) for _, array in arrays) > MOST_CELLS:
        raise ValueError(f"gives a frame that is over the limit of {MOST_CELLS:,} cells")
    return as_json([_stored_column(str(name), array) for name, array in arrays])


def _stored_column(name: str, array: Any) -> Column:
    """A column's type goes by its values, as it would for someone who reads the CSV file.

    Empty text is a gap, since a CSV file cannot tell the two apart.
    """
    if not isinstance(array, np.ndarray) and array.dtype.name == "category":
        levels = [label_text(each) or "" for each in cells(array.categories)]
        labels = [levels[code] or None if code >= 0 else None for code in array.codes.tolist()]
        return Column(name, labels, "category", list(filter(None, levels)), array.ordered)
    values = _stored_cells(name, array)
    types = set(map(type, values)) - {type(None)}
    if types == {int} and max(map(abs, filter(None, values)), default=0) <= _LARGEST_INTEGER:
        return Column(name, values, "integer")
    if types in ({str}, {bool}):
        return Column(name, values, "text" if str in types else "boolean")
    if types <= {int, float}:
        return Column(name, values, "number" if types or array.dtype.kind in "fiu" else "text")
    raise ValueError(f"gives a column `{name}` that mixes numbers, text or truth values")


def _stored_cells(name: str, array: Any) -> list[Any]:
    if array.dtype.kind == "f":
        numbers = np.asarray(array if isinstance(array, np.ndarray) else cells(array), float)
        if np.isinf(numbers).any():
            raise ValueError(f"gives an infinite number in the column `{name}`")
        return _cleaned(numbers)
    given = columns.listed(array)
    if isinstance(array, np.ndarray) and "" not in given:
        return given
    return [_clean(x) if isinstance(x, float) else None if x == "" else x for x in given]


def _cleaned(numbers: Any) -> list[Any]:
    """Each of an array's floats as `_clean` gives it, with None for NaN.

    Most data have at most six digits on either side of the point, and so no noise to drop.
    """
    small = np.where(np.abs(numbers) < 1e6, numbers, 0.0)
    values = numbers.astype(object)
    is_whole = small == np.rint(small)
    values[is_whole] = small[is_whole].astype(np.int64)
    is_other = np.rint(small * 1e6) / 1e6 != numbers
    others = [None if math.isnan(x) else _clean(x) for x in numbers[is_other].tolist()]
    values[is_other] = np.array(others, object)
    return list(values.tolist())
