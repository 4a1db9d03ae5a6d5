"""A data set as formulas see it, and the values in its columns or in those of a frame."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any, Protocol

import numpy as np

from statquiz.answers.frames import cell, is_pandas
from statquiz.answers.results.names import label_text
from statquiz.errors import suggest
from statquiz.formulas import columns
from statquiz.formulas.array_frame import ArrayFrame, from_pandas

if TYPE_CHECKING:
    import pandas as pd

# How R, pandas and spreadsheets write truth values.
_TRUTH = {"TRUE": True, "True": True, "true": True, "FALSE": False, "False": False, "false": False}


class DataFile(Protocol):
    """A file that has been split into cells. `summaries` labels the rows that only sum it up."""

    headings: dict[str, int]
    summaries: dict[int, str]

    def series(self, heading: str) -> pd.Series[Any]:
        """A column as numbers or as text, with its gaps. Raises `AuthorError` at an odd cell."""

    def holds(self, heading: str, text: str) -> pd.Series[bool]:
        """Which of a column's cells are written just so."""


class DataSet(Mapping[str, list[Any]]):
    """Each column's values by its heading, with None for a gap.

    The file is read when a formula first needs it, and then only the columns that are named are
    interpreted. Marking needs none, since a paper holds the values that were drawn for it.
    `levels` gives the order of the categories in some columns.
    """

    def __init__(
        self,
        name: str,
        read: Callable[[], DataFile],
        levels: Mapping[str, Sequence[str]] | None = None,
    ) -> None:
        self._name = name
        self._read = read
        self._levels = levels or {}
        self._gives_pandas = False
        # Every paper asks for the same few selections, and each is a pass over all the rows.
        self.selection = lru_cache(maxsize=256)(self._selection)
        self._typed = lru_cache(maxsize=256)(self._rows)
        self._listed = lru_cache(maxsize=None)(self._list)

    @cached_property
    def _file(self) -> DataFile:
        return self._read()

    @cached_property
    def giving_pandas(self) -> DataSet:
        """The same data for an instructor's own Python, where `draw` must give pandas frames."""
        twin = copy.copy(self)
        twin._file, twin._gives_pandas = self._file, True
        return twin

    def __repr__(self) -> str:
        return f"the data in {self._name}"

    def __iter__(self) -> Iterator[str]:
        return iter(self._file.headings)

    def __len__(self) -> int:
        return len(self._file.headings)

    def __contains__(self, heading: object) -> bool:
        return heading in self._file.headings

    def __getitem__(self, heading: str) -> list[Any]:
        if not isinstance(heading, str):
            raise TypeError("to pick rows of a data set, use `rows`, as in `rows(trees, age=3)`")
        return self._listed(heading)

    def frame(self, headings: Sequence[str], where: Mapping[str, Any]) -> pd.DataFrame:
        """These columns in the rows that match `where`, gaps included.

        What `where` spells out is found even if it would pass for a gap or a row of totals.
        """
        import pandas as pd

        file = self._file
        frame = pd.DataFrame({heading: file.series(heading) for heading in headings})
        kept = ~frame.index.isin([n for n, s in file.summaries.items() if s not in where.values()])
        for heading, wanted in where.items():
            matches = file.series(heading) == wanted
            if isinstance(wanted, str) and not matches.any():
                matches = file.holds(heading, wanted)
                if heading in frame:
                    frame[heading] = wanted
            kept &= matches.to_numpy()
        return frame[kept]

    def rows(self, *headings: str, **where: Any) -> Any:
        """The same as a frame for students, with truth values and ordered categories.

        With no headings it has every column that has a name.
        """
        named = headings or tuple(filter(None, self))
        found = self._typed(named, tuple(where.items()))
        return found.as_pandas.copy() if self._gives_pandas else found

    def _rows(self, headings: tuple[str, ...], where: tuple[tuple[str, Any], ...]) -> ArrayFrame:
        truths = {heading: wanted for heading, wanted in where if isinstance(wanted, bool)}
        others = {heading: wanted for heading, wanted in where if heading not in truths}
        frame = self.frame([*headings, *truths], others).copy()
        for heading, values in frame.items():
            if heading in self._levels:
                frame[heading] = category(values, self._levels[str(heading)])
            elif values.notna().any() and values.dropna().isin(_TRUTH).all():
                frame[heading] = values.map(_TRUTH).astype("boolean")
        found = from_pandas(frame)
        return found.rows_at(found.rows_matching(truths)).only_columns(headings).renumbered()

    def _list(self, heading: str) -> list[Any]:
        values = self.frame([heading], {})[heading]
        return [None if gap else each for each, gap in zip(values, values.isna(), strict=True)]

    def _selection(self, headings: tuple[str, ...], where: tuple[tuple[str, Any], ...]) -> Any:
        rows = self.frame(headings, dict(where)).dropna()
        return _values(list(zip(*(rows[heading].tolist() for heading in headings), strict=True)))


def column(table: Any, /, *headings: str, **where: Any) -> Any:
    """The values of a column of a data set or frame, in the rows that match `where`.

    Rows with a missing value are left out. With several headings, each row of the result has a
    value for each.
    """
    if not headings:
        raise TypeError("`column` needs a heading, as in `column(trees, 'height')`")
    check_headings(table, (*headings, *where))
    if any(not isinstance(each, str) and np.ndim(each) for each in where.values()):
        raise TypeError("`column` matches one value in each column, not a list")
    if isinstance(table, DataSet):
        return table.selection(headings, tuple(where.items())).copy()
    if is_pandas(table):
        if not isinstance(table, ArrayFrame):
            table = ArrayFrame({name: columns.held(table[name]) for name in (*headings, *where)})
        return _known_values(table, headings, where)
    wanted = tuple(where.values())
    return _values(
        [
            row[: len(headings)]
            for row in zip(*(table[heading] for heading in (*headings, *where)), strict=True)
            if None not in row and row[len(headings) :] == wanted
        ]
    )


def check_headings(table: Any, headings: Iterable[str]) -> None:
    """Raise a `TypeError` that names the first of these columns which the table lacks."""
    for heading in headings:
        if heading not in table:
            mend = suggest(str(heading), list(map(str, table)), "columns")
            raise TypeError(f"no column is `{heading}`. {mend[:-1]}")


def _known_values(frame: ArrayFrame, headings: tuple[str, ...], where: Mapping[str, Any]) -> Any:
    kept = frame.rows_matching(where) & ~frame.rows_with_gaps(headings)
    arrays = [frame.column_arrays[heading] for heading in headings]
    if len(arrays) == 1:
        values = columns.for_formulas(arrays[0])[kept]
        return values.astype(bool) if arrays[0].dtype.kind == "b" else values
    if all(isinstance(each, np.ndarray) and each.dtype.kind in "iuf" for each in arrays):
        return np.array([each[kept] for each in arrays]).T
    return frame.as_pandas.loc[kept, list(headings)].to_numpy()


def category(values: Any, levels: Sequence[Any]) -> Any:
    """The values as categories in this order: an ordered factor in R. Numbers become text."""
    import pandas as pd

    names = [label_text(cell(level)) for level in levels]
    labels = [label_text(each) for each in columns.listed(columns.held(values))]
    if unknown := set(labels) - {None, *names}:
        raise TypeError(f"`{min(map(str, unknown))}` is not one of the levels")
    return pd.Categorical(labels, names, ordered=True)


def _values(rows: list[tuple[Any, ...]]) -> Any:
    """Rows of one cell become a flat list, and numbers an array."""
    if not rows:
        raise TypeError("no row matches; check the spelling of the values")
    values = [row[0] for row in rows] if len(rows[0]) == 1 else rows
    return values if any(isinstance(each, str) for each in rows[0]) else np.array(values)
