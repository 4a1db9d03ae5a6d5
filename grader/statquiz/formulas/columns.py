"""The array that holds one column of an `ArrayFrame`.

Numbers are in a NumPy array, where NaN is a gap, and so are truth values that have no gap. Text is
in a NumPy array of objects, where None is a gap. Anything else, such as categories or dates, stays
in an array of pandas.
"""

from __future__ import annotations

from typing import Any

import numpy as np

from statquiz.answers.frames import Column, cells

_TEXT = frozenset((str, type(None)))


def held(values: Any) -> Any:
    """A list, an array or a pandas column as such an array, with the type that pandas gives it."""
    if isinstance(values, np.ndarray) and values.ndim == 1 and values.dtype.kind in "iufbU":
        return values.astype(object) if values.dtype.kind == "U" else values.copy()
    if isinstance(values, list | np.ndarray) and set(map(type, values)) in (_TEXT, {str}):
        return np.array(values, object)
    import pandas as pd

    series: Any = values if isinstance(values, pd.Series) else pd.Series(values)
    if isinstance(series.dtype, np.dtype) and series.dtype.kind in "iufb":
        return series.to_numpy(copy=True)
    if series.dtype.name in ("object", "str"):
        texts = series.to_numpy(object, copy=True, na_value=None)
        if _TEXT.issuperset(map(type, texts)):
            return texts
    return series.array.copy()


def from_stored(column: Column) -> Any:
    """A column of a frame's JSON form as such an array."""
    dtype = column.dtype
    if dtype in ("category", "boolean"):
        return column.as_pandas()
    return np.array(column.values, object if dtype == "str" else dtype)


def for_pandas(array: Any) -> Any:
    """The array as pandas is to be given it. Text gets the type that it has for a student."""
    import pandas as pd

    if is_text(array):
        return pd.Series(np.where(gaps(array), np.nan, array), dtype="str").array
    return array


def for_formulas(array: Any) -> Any:
    """A new NumPy array of the values. A gap is NaN among numbers, and None among other values."""
    if isinstance(array, np.ndarray):
        return array.copy()
    values = listed(array)
    if array.dtype.kind in "iuf":
        return np.array(values, float if None in values else None)
    return np.array(values, bool if array.dtype.kind == "b" and None not in values else object)


def is_text(array: Any) -> bool:
    return isinstance(array, np.ndarray) and array.dtype.kind == "O"


def listed(array: Any) -> list[Any]:
    """The values as JSON, with None for each gap."""
    values: list[Any]
    if isinstance(array, np.ndarray):
        is_plain = array.dtype.kind != "f" or np.isfinite(array).all()
        values = array.tolist() if is_plain else cells(array)
    elif array.dtype.name == "category":
        labels = [*cells(array.categories), None]  # A gap has the code -1.
        values = [labels[code] for code in array.codes.tolist()]
    elif array.dtype.name == "boolean":
        values = array.to_numpy(object, na_value=None).tolist()
    else:
        values = cells(array)
    return values


def gaps(array: Any) -> Any:
    """Which of the values are missing."""
    if not isinstance(array, np.ndarray):
        return np.asarray(array.isna())
    return np.equal(array, np.array(None)) if is_text(array) else np.isnan(array)
