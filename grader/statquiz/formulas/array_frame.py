"""A data frame as formulas hold it: an array for each column."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import numpy as np

from statquiz.answers.stand_in import StandIn
from statquiz.formulas import columns


class ArrayFrame(StandIn):
    """It stands for a pandas frame whose rows have only numbers for labels.

    `column_arrays` are as `columns` describes them. Rows that are picked keep their `row_numbers`,
    as in pandas. `pandas_origin` is the table that they came from, if it says more than its cells
    do: that `by` made it, or what its headings are values of.
    """

    ndim = 2

    def __init__(
        self, arrays: Mapping[Any, Any], row_numbers: Any = None, origin: Any = None
    ) -> None:
        self.column_arrays, self.pandas_origin = arrays, origin
        if row_numbers is None:
            row_numbers = np.arange(len(next(iter(arrays.values()), ())))
        self.row_numbers = row_numbers

    def new_pandas(self) -> Any:
        import pandas as pd

        arrays = {name: columns.for_pandas(array) for name, array in self.column_arrays.items()}
        in_order = np.array_equal(self.row_numbers, np.arange(len(self)))
        table = pd.DataFrame(arrays, pd.RangeIndex(len(self)) if in_order else self.row_numbers)
        if self.pandas_origin is not None:
            table.attrs = self.pandas_origin.attrs
            table.columns.names = self.pandas_origin.columns.names
        return table

    def keys(self) -> list[Any]:
        return list(self.column_arrays)

    def __iter__(self) -> Iterator[Any]:
        return iter(self.column_arrays)

    def __contains__(self, heading: object) -> bool:
        return heading in self.column_arrays

    def __len__(self) -> int:
        return len(self.row_numbers)

    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, str) and key in self.column_arrays:
            return FrameColumn(self, key)
        is_mask = isinstance(key, np.ndarray) and key.dtype == bool and key.shape == (len(self),)
        if is_mask or isinstance(key, slice):
            return self.rows_at(key)
        return self.as_pandas[key.as_pandas if isinstance(key, StandIn) else key]

    def rows_at(self, picked: Any) -> ArrayFrame:
        """The rows that an array of positions, a mask or a slice picks."""
        arrays = {name: array[picked] for name, array in self.column_arrays.items()}
        return ArrayFrame(arrays, self.row_numbers[picked], self.pandas_origin)

    def only_columns(self, headings: Iterable[Any]) -> ArrayFrame:
        arrays = {heading: self.column_arrays[heading] for heading in headings}
        return ArrayFrame(arrays, self.row_numbers, self.pandas_origin)

    def renumbered(self) -> ArrayFrame:
        """The same rows, numbered from 0."""
        return ArrayFrame(self.column_arrays, np.arange(len(self)), self.pandas_origin)

    def rows_matching(self, where: Mapping[str, Any]) -> Any:
        """Which rows have these values in these columns. A list stands for any of its values."""
        matches = np.ones(len(self), bool)
        for heading, wanted in where.items():
            array = self.column_arrays[heading]
            if type(wanted) is str and columns.is_text(array):
                matches &= array == wanted
            else:
                values = set(np.atleast_1d(wanted).tolist())
                matches &= np.array([each in values for each in columns.listed(array)], bool)
        return matches

    def rows_with_gaps(self, headings: Iterable[str]) -> Any:
        """Which rows have a gap in any of these columns."""
        found = np.zeros(len(self), bool)
        for heading in headings:
            found |= columns.gaps(self.column_arrays[heading])
        return found


class FrameColumn(StandIn):
    """`frame['x']`, which is an array to a formula and a pandas series to a text."""

    ndim = 1

    def __init__(self, frame: ArrayFrame, heading: str) -> None:
        self._frame, self._heading = frame, heading

    def new_pandas(self) -> Any:
        return self._frame.as_pandas[self._heading].copy()

    def for_formulas(self) -> Any:
        return columns.for_formulas(self._frame.column_arrays[self._heading])


def from_pandas(table: Any) -> ArrayFrame:
    """A pandas frame whose rows have only numbers for labels, as arrays."""
    arrays = {name: columns.held(values) for name, values in table.items()}
    if len(arrays) < len(table.columns):
        raise TypeError("each column of a frame needs a name of its own")
    says_more = table.attrs or any(name is not None for name in table.columns.names)
    return ArrayFrame(arrays, table.index.to_numpy(), table if says_more else None)
