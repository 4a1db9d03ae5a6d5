"""The values of a code part's formula on its inputs, as numbers with their labels."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from msgspec import structs

from statquiz.answers.frames import FRAME, cell, is_pandas
from statquiz.answers.results.grids import Grid, GridColumn, grids
from statquiz.answers.results.grouped import BY_GROUP, result_of
from statquiz.answers.results.names import label_text
from statquiz.answers.results.shape import MOST_COLUMNS, MOST_ROWS, Axis, Shape
from statref import Simulated


class Results(list[Any]):
    """All the numbers in order. If any result is a table, there is a shape for each input."""

    shapes: tuple[Shape, ...] = ()


def flat(value: Any) -> list[Any]:
    """The numbers in a value, however they are nested."""
    return list(_leaves(value))


def _leaves(value: Any) -> Iterator[Any]:
    if isinstance(value, str | dict) or not hasattr(value, "__len__"):
        yield value
    else:
        for each in value:
            yield from _leaves(each)


def on_every_input(values: Sequence[Any]) -> Results:
    """A formula's value on each input, as one key. A `TypeError` says why it cannot be one."""
    values = list(map(_keeping_regions, values))
    if not any(map(_needs_labels, values)):
        return Results(flat(values))
    results, shapes = Results(), []
    for value in values:
        shape, numbers = _shaped(_grid(value), is_named=isinstance(value, dict))
        if is_pandas(value) and BY_GROUP in value.attrs:
            shape = replace(shape, empty=value.attrs[BY_GROUP], gap_group_optional=True)
        shapes.append(shape)
        results += numbers
    results.shapes = tuple(shapes)
    return results


def _keeping_regions(value: Any) -> Any:
    """Simulated values go by their order, since a table would keep only their centres."""
    if isinstance(value, dict) and all(isinstance(each, Simulated) for each in value.values()):
        return list(value.values())
    return value


def _needs_labels(value: Any) -> bool:
    """Whether it is more than numbers in order. A column with gaps needs its rows numbered."""
    if is_pandas(value) or isinstance(value, dict):
        return True
    is_column = getattr(value, "ndim", 0) == 1
    return is_column and (len(value) > MOST_ROWS or None in map(cell, value.tolist()))


def _grid(value: Any) -> Grid:
    if is_pandas(value):
        table = result_of(value)
    elif isinstance(value, dict):
        if any(len(flat(each)) != 1 or isinstance(each, dict) for each in value.values()):
            raise TypeError("each name in a result holds one number; for a table, use `frame`")
        if None in map(cell, value.values()):
            raise ValueError("a number in the result is missing")
        table = {FRAME: [{"name": k, "values": [cell(v)]} for k, v in value.items()]}
    else:
        table = {FRAME: [{"values": list(map(cell, flat(value)))}]}
    grid = next(grids(table, labelled=True))
    if grid.height > MOST_ROWS or len(grid.columns) > MOST_COLUMNS:
        raise TypeError(f"a result has at most {MOST_ROWS} rows and {MOST_COLUMNS} columns")
    return structs.replace(grid, columns=tuple(c for c in grid.columns if not c.only_counts_rows))


def _shaped(grid: Grid, *, is_named: bool) -> tuple[Shape, list[float]]:
    """The index and the columns of text label the rows, unless two rows have the same labels."""
    measured = [each for each in grid.columns if each.holds_numbers]
    if not measured:
        raise TypeError("the result has no column of numbers")
    labelling = [each for each in grid.columns if not each.holds_numbers]
    axes = [_axis(each) for each in labelling]
    rows: list[tuple[int, ...]] = [
        tuple(
            axis.labels.index(label_text(column.values[row]))
            for axis, column in zip(axes, labelling, strict=True)
        )
        for row in range(grid.height)
    ]
    is_ordered = len(set(rows)) < len(rows)
    if is_ordered:
        rows = [(*labels, number) for number, labels in enumerate(rows)]
    names = tuple(each.name for each in measured)
    is_two_way = bool(grid.across) and not is_ordered and not is_named
    if is_two_way:
        axes.append(Axis(grid.across, tuple(None if n == "nan" else n for n in names)))
    held = {
        (*labels, at, 0) if is_two_way else (*labels, at): float(column.values[row])
        for row, labels in enumerate(rows)
        for at, column in enumerate(measured)
        if column.values[row] is not None
    }
    measures = ("",) if is_two_way else names
    shape = Shape(tuple(axes), measures, tuple(held), grid.height if is_ordered else None)
    return shape, list(held.values())


def _axis(column: GridColumn) -> Axis:
    return Axis(column.name, tuple(dict.fromkeys(map(label_text, column.values))))
