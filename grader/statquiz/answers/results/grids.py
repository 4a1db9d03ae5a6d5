"""A returned value as columns. Students' code made the JSON, so nothing in it is taken on trust."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from statquiz.answers.frames import ACROSS, FRAME, is_frame
from statquiz.answers.results.names import label_text

_NOT_FINITE = ("nan", "inf", "-inf")


class GridColumn(Struct, frozen=True):
    """`is_index` if it is known to label the rows. Other columns may do so too."""

    name: str
    values: tuple[Any, ...]
    is_index: bool = False

    @property
    def is_text(self) -> bool:
        return any(isinstance(each, str) and each not in _NOT_FINITE for each in self.values)

    @property
    def holds_numbers(self) -> bool:
        return not self.is_index and not self.is_text

    @property
    def only_counts_rows(self) -> bool:
        """Whether it may be the row numbers that pandas and R leave on a table."""
        is_digits = all((label_text(each) or "").isdecimal() for each in self.values)
        return self.is_index and not self.name and is_digits


class Grid(Struct, frozen=True):
    """Columns of equal length. `across` names what their headings are values of, if it is known."""

    columns: tuple[GridColumn, ...]
    across: str = ""

    @property
    def height(self) -> int:
        return len(self.columns[0].values) if self.columns else 0


def is_gap(value: Any) -> bool:
    return value is None or value == "nan"


def grids(value: Any, *, labelled: bool) -> Iterator[Grid]:
    """Each table that a value can be read as, the likeliest first.

    If rows are `labelled`, lists may be a list of labels and a list of numbers as well as rows.
    """
    for columns in _readings(value, labelled):
        is_flat = not any(isinstance(x, list | dict) for each in columns for x in each.values)
        if is_flat and len({len(each.values) for each in columns}) <= 1:
            yield Grid(tuple(columns), str(value.get(ACROSS, "")) if is_frame(value) else "")
            if labelled and (converted := list(map(_as_numbers, columns))) != columns:
                yield Grid(tuple(converted))


def numbers_of(frame: dict[str, Any], *, by_row_number: bool = False) -> list[Any]:
    """A table's numbers row by row, without its labels. A gap is `"nan"`.

    With `by_row_number`, rows that still carry their numbers are first put back in that order.
    """
    grid = next(grids(frame, labelled=False), Grid(()))
    columns = [each.values for each in grid.columns if each.holds_numbers]
    if not columns:
        return ["text"]
    order = list(range(grid.height))
    if by_row_number and (first := grid.columns[0]).only_counts_rows:
        order.sort(key=lambda row: (len(text := label_text(first.values[row]) or ""), text))
    return ["nan" if each[row] is None else each[row] for row in order for each in columns]


def each_column(frame: dict[str, Any]) -> dict[str, tuple[Any, ...]]:
    """A table's columns of numbers by their names."""
    grid = next(grids(frame, labelled=False), Grid(()))
    return {each.name: each.values for each in grid.columns if each.holds_numbers}


def has_names(frame: dict[str, Any]) -> bool:
    """Whether a table's numbers have words for their labels, or a heading each."""
    grid = next(grids(frame, labelled=False), Grid(()))
    return grid.height == 1 or any(c.is_text and not c.only_counts_rows for c in grid.columns)


def _readings(value: Any, labelled: bool) -> Iterator[list[GridColumn]]:
    if is_frame(value):
        yield _frame_columns(value)
        return
    if not isinstance(value, list | dict):
        yield [GridColumn("", (value,))]
        return
    names = list(value) if isinstance(value, dict) else [""] * len(value)
    items = [_as_mapping(each) for each in (value.values() if isinstance(value, dict) else value)]
    index = [GridColumn("", tuple(names), True)] if isinstance(value, dict) else []
    if items and all(isinstance(each, dict) for each in items):
        inner = list(dict.fromkeys(key for each in items for key in each))
        yield [*index, *(GridColumn(key, tuple(row.get(key) for row in items)) for key in inner)]
        outer = (tuple(map(each.get, inner)) for each in items)
        yield [GridColumn("", tuple(inner), True), *map(GridColumn, names, outer)]
    elif items and all(isinstance(each, list) for each in items):
        if len(set(map(len, items))) == 1:
            yield [*index, *(GridColumn("", each) for each in zip(*items, strict=True))]
        if index or labelled:
            yield list(map(GridColumn, names, map(tuple, items)))
    else:
        yield [*index, GridColumn("", tuple(items))]
        if index:
            yield [GridColumn(name, (each,)) for name, each in zip(names, items, strict=True)]


def _frame_columns(frame: dict[str, Any]) -> list[GridColumn]:
    listed = frame[FRAME] if isinstance(frame[FRAME], list) else []
    return [
        GridColumn(
            str(each.get("name") or ""),
            tuple(values) if isinstance(values := each.get("values"), list) else (values,),
            bool(each.get("index")),
        )
        for each in listed
        if isinstance(each, dict)
    ]


def _as_numbers(column: GridColumn) -> GridColumn:
    """R's `cbind` and NumPy turn numbers into text when they stand beside labels."""
    if column.is_index or not all(isinstance(each, str) for each in column.values):
        return column
    try:
        return GridColumn(column.name, tuple(map(float, column.values)))
    except ValueError:
        return column


def _as_mapping(item: Any) -> Any:
    """A series or a frame of one row, inside a list or a dict, as a dict."""
    columns = _frame_columns(item) if is_frame(item) else []
    if len(columns) == 2 and columns[0].is_index:
        labels = (label_text(each) or "NA" for each in columns[0].values)
        return dict(zip(labels, columns[1].values, strict=False))
    if columns and all(len(each.values) == 1 for each in columns):
        return {each.name: each.values[0] for each in columns if not each.only_counts_rows}
    return item
