"""A data frame as JSON, which is how it is stored and how it reaches students' code and comes back.

The form is `{"$frame": [column, ...]}`, for Python and for R. A column of data has the fields of
`Column`. A column of a function's result has only its `name` and `values`, and `"index": true` if
it labels the rows. This module also runs beside students' code, so it imports nothing of statquiz.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from numbers import Integral, Real
from typing import Any, NamedTuple

FRAME = "$frame"
#: Beside `FRAME`, the name of what a two-way table's headings are values of.
ACROSS = "across"
#: Beside `FRAME`, true if the table was a dict.
WAS_DICT = "dict"


class Column(NamedTuple):
    """`type` is `number`, `integer`, `boolean`, `text` or `category`, and None is a gap.

    A category has its `levels` in order, and is `ordered` if they can be compared.
    """

    name: str
    values: Sequence[Any]
    type: str = "number"
    levels: Sequence[str] = ()
    ordered: bool = False

    @property
    def dtype(self) -> str:
        """Its type in pandas.

        Whole numbers with gaps are floats, as `read_csv` gives them. NumPy and SciPy fail on the
        gaps of pandas' own `Int64`, so code that was tried on the CSV file would lose its marks.
        """
        has_gaps = None in self.values
        if self.type == "integer":
            return "float64" if has_gaps else "int64"
        if self.type == "boolean":
            return "boolean" if has_gaps else "bool"
        return {"number": "float64", "text": "str", "category": "category"}[self.type]

    def as_pandas(self) -> Any:
        """The values as an array of that type."""
        import numpy as np
        import pandas as pd

        dtype = self.dtype
        if dtype == "category":
            places = {level: at for at, level in enumerate(self.levels)}
            codes = np.array([places.get(each, -1) for each in self.values], int)
            return pd.Categorical.from_codes(codes, pd.Index(self.levels), self.ordered)
        if dtype == "boolean":
            gaps = np.array([each is None for each in self.values])
            return pd.arrays.BooleanArray(np.array(self.values, bool), gaps)
        filled = [math.nan if each is None else each for each in self.values]
        return pd.Series(filled, dtype=dtype).array if dtype == "str" else np.array(filled, dtype)


def is_frame(value: Any) -> bool:
    """Whether this is a frame in its JSON form."""
    return isinstance(value, dict) and FRAME in value


def is_pandas(value: Any) -> bool:
    """Whether this is a pandas frame or series. Asking does not import pandas."""
    return hasattr(type(value), "iloc")


def columns_of(frame: dict[str, Any]) -> list[Column]:
    """The columns of a frame in its JSON form."""
    return [Column(**each) for each in frame[FRAME]]


def as_json(columns: Sequence[Column]) -> dict[str, Any]:
    """A frame's JSON form. Of the fields that say more about a column, those in use are kept."""
    always = ("name", "values", "type")
    return {FRAME: [{k: v for k, v in c._asdict().items() if v or k in always} for c in columns]}


def to_pandas(frame: dict[str, Any]) -> Any:
    """A new pandas frame from the JSON form."""
    import pandas as pd

    return pd.DataFrame({column.name: column.as_pandas() for column in columns_of(frame)})


def labelled(table: Any) -> dict[str, Any]:
    """A pandas frame or series in the JSON form of a result, with its row labels as columns."""
    index, columns = table.index, []
    for level, name in enumerate(index.names):
        labels = cells(index.get_level_values(level))
        columns.append({"name": heading_text(name), "values": labels, "index": True})
    if table.ndim == 1:
        return {FRAME: [*columns, {"name": heading_text(table.name), "values": cells(table)}]}
    for name, values in table.items():
        columns.append(
            {"name": heading_text("NA" if name is None else name), "values": cells(values)}
        )
    return {FRAME: columns, ACROSS: heading_text(table.columns.names[-1])}


def has_labels(table: Any) -> bool:
    """Whether a pandas frame's rows have labels, and not just the numbers that pandas gives."""
    return any(name is not None for name in table.index.names) or (
        table.index.dtype.kind not in "iu"
    )


def cells(values: Any) -> list[Any]:
    """The values of a pandas column or index as JSON, with None for each gap."""
    return list(map(cell, values.tolist()))


def cell(value: Any) -> Any:
    """One value as a truth value, a finite number or text. Any kind of gap is None."""
    if type(value) in (int, str, bool) or (type(value) is float and math.isfinite(value)):
        return value
    if value is None or type(value).__name__ in ("NAType", "NaTType"):
        return None
    value = value.item() if getattr(value, "ndim", None) == 0 else value
    if isinstance(value, bool | str):
        return value
    if isinstance(value, Integral):
        return int(value)
    if isinstance(value, Real):
        number = float(value)
        return None if math.isnan(number) else number if math.isfinite(number) else str(number)
    return str(value).removesuffix(" 00:00:00")


def heading_text(name: Any) -> str:
    """A column's name as text. The levels of one such as `("mass", "mean")` are joined."""
    if isinstance(name, tuple):
        return "_".join(filter(None, map(heading_text, name)))
    return "" if name is None else str(name)
