"""What `by` gives: a summary of each group of rows."""

from __future__ import annotations

from typing import Any

import numpy as np

from statquiz.answers.frames import FRAME, cell, labelled
from statquiz.answers.stand_in import StandIn, real

#: Among a pandas table's `attrs`: the `empty` number of a table that `by` made, or None.
BY_GROUP = "by_group"


class Grouped(StandIn):
    """It stands for a labelled series, or for a frame if each summary is several numbers by name.

    Each of the `groups` has a label from each column in `headings`, and one of the `summaries`.
    """

    def __init__(
        self,
        headings: list[str],
        groups: list[tuple[Any, ...]],
        summaries: list[Any],
        empty: float | None,
    ) -> None:
        self._headings, self._groups, self._summaries = headings, groups, summaries
        self.attrs = {BY_GROUP: empty}
        self.ndim = 2 if any(isinstance(each, dict) for each in summaries) else 1

    def __getitem__(self, key: Any) -> Any:
        """A column of text picks the summary of each row's own group."""
        if self.ndim == 1 and isinstance(key, np.ndarray) and key.dtype == object and key.ndim == 1:
            known = dict(zip(self._groups, self._summaries, strict=True))
            groups = [(label,) for label in key.tolist()]
            is_text = set(map(type, key)) == {str} and len(known) == len(self._groups)
            if is_text and self._are_floats() and known.keys() >= set(groups):
                picked = [known[group] for group in groups]
                return Grouped(self._headings, groups, picked, self.attrs[BY_GROUP])
        return self.as_pandas[real(key)]

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        return np.array(self._summaries if self._are_floats() else self.as_pandas, dtype)

    def _are_floats(self) -> bool:
        return set(map(type, self._summaries)) == {float}

    def new_pandas(self) -> Any:
        import pandas as pd

        values, labels = self._summaries, self._index()
        table: Any = pd.DataFrame(values, labels) if self.ndim == 2 else pd.Series(values, labels)
        table.attrs = self.attrs
        return table

    def as_result(self) -> dict[str, Any]:
        """The JSON form of a result, as `labelled` gives it of a pandas table."""
        rows = [each if isinstance(each, dict) else {"": each} for each in self._summaries]
        names = {tuple(row) for row in rows}
        if len(names) != 1 or not all(isinstance(name, str) for name in rows[0]):
            return labelled(self.as_pandas)
        labels = [
            {"name": heading, "values": [group[at] for group in self._groups], "index": True}
            for at, heading in enumerate(self._headings)
        ]
        numbers = [{"name": name, "values": [cell(row[name]) for row in rows]} for name in rows[0]]
        return {FRAME: [*labels, *numbers]}

    def _index(self) -> Any:
        """With several headings, what `MultiIndex.from_tuples` gives, in a tenth of the time."""
        import pandas as pd

        columns = [[group[at] for group in self._groups] for at in range(len(self._headings))]
        if len(columns) == 1:
            return pd.Index(columns[0], dtype=object, name=self._headings[0])
        levels = [sorted(set(column) - {None}) for column in columns]
        codes = [
            [-1 if label is None else level.index(label) for label in column]
            for column, level in zip(columns, levels, strict=True)
        ]
        indexes: list[Any] = [pd.Index(level, dtype=object) for level in levels]
        return pd.MultiIndex(indexes, codes, names=self._headings, verify_integrity=False)


def result_of(table: Any) -> dict[str, Any]:
    """What `by` gave, or a pandas frame or series, in the JSON form of a result."""
    return table.as_result() if isinstance(table, Grouped) else labelled(table)
