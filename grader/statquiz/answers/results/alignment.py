"""Finding where a student's table keeps each of the key's labels, be it long, wide or turned."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct

from statquiz.answers.results.grids import Grid, GridColumn
from statquiz.answers.results.names import Labels, label_text, same_name
from statquiz.answers.results.shape import Axis, Shape

# Among the positions of a grid's columns, this stands for its headings.
_HEADINGS = -1


class Entry(Struct, frozen=True):
    """One value of a student's table, with its `place` on the key's axes.

    `strange` are those of its labels that the key does not have.
    """

    place: tuple[int | None, ...]
    strange: tuple[Any, ...]
    value: Any


class Measure(Struct, frozen=True):
    """A column of numbers under the student's name for it, or rows that stand for one."""

    name: str
    entries: list[Entry]


def measures_in(grid: Grid, shape: Shape) -> list[Measure] | None:
    """The grid's numbers with their places, or None if some axis of the key is nowhere in it."""
    finders = [Labels(axis.labels) for axis in shape.axes]
    sources = _sources(grid, shape.axes, finders)
    if len(sources) < len(shape.axes):
        return None
    rest = [each for at, each in enumerate(grid.columns) if at not in sources.values()]
    numeric = [each for each in rest if each.holds_numbers or _is_named(each, shape.measures)]

    def entry(row: int, column: GridColumn) -> Entry:
        place, strange = [], []
        for axis, finder in enumerate(finders):
            if sources[axis] == _HEADINGS:
                label, at = column.name, finder.find_heading(column.name)
            else:
                at = finder.find(label := grid.columns[sources[axis]].values[row])
            place.append(at)
            strange += [label] if at is None else []
        number = [row] if shape.ordered_rows is not None else []
        return Entry((*place, *number), tuple(strange), column.values[row])

    rows, is_wide = range(grid.height), _HEADINGS in sources.values()
    if len(shape.measures) > 1 and shape.ordered_rows is None and (is_wide or len(numeric) == 1):
        names = _row_names([each for each in rest if each not in numeric], grid, shape)
        found: dict[Any, Measure] = {}
        for row, (key, name) in enumerate(names):
            measure = found.setdefault(key, Measure(name, []))
            measure.entries.extend(entry(row, column) for column in numeric)
        return list(found.values())
    if is_wide:
        return [Measure("", [entry(row, column) for row in rows for column in numeric])]
    return [Measure(column.name, [entry(row, column) for row in rows]) for column in numeric]


def _is_named(column: GridColumn, measures: Sequence[str]) -> bool:
    """Whether an index holds what the key has as a column of numbers."""
    return not column.is_text and any(same_name(column.name, each) for each in measures)


def _row_names(spare: list[GridColumn], grid: Grid, shape: Shape) -> list[tuple[Any, str]]:
    """Which measure each row holds, with its name, where they run down the table.

    With no axes each row is a measure of its own, since R may leave one name on several numbers.
    """
    for column in spare:
        if column.is_text:
            names = [label_text(each) or "" for each in column.values]
            return list(zip(names, names, strict=True) if shape.axes else enumerate(names))
    one_each = not shape.axes or grid.height == len(shape.measures)
    return [(row if one_each else 0, "") for row in range(grid.height)]


def _sources(grid: Grid, axes: Sequence[Axis], finders: Sequence[Labels]) -> dict[int, int]:
    """For each axis, the column that has its name, or else that has most of its labels.

    Where that leaves a choice, as in a confusion matrix, the first axis runs down the table.
    """
    sources: dict[int, int] = {}
    fits = [
        (fit, number, source)
        for number, (axis, finder) in enumerate(zip(axes, finders, strict=True))
        for source, fit in _fits(grid, axis, finder)
    ]
    for _, number, source in sorted(fits, key=lambda each: each[0], reverse=True):
        if number not in sources and source not in sources.values():
            sources[number] = source
    return sources


def _fits(grid: Grid, axis: Axis, finder: Labels) -> Iterator[tuple[int, tuple[bool, float, bool]]]:
    """Each place that has some of an axis's labels, with how well it fits.

    It is best if it has the axis's name, and worst if it may be no more than row numbers.
    """

    def overlap(found: list[int | None], distinct: int) -> float:
        known = len(set(found) - {None})
        return known / (len(axis.labels) + distinct - known) if known else 0.0

    headings = [each.name for each in grid.columns if each.holds_numbers]
    for at, column in enumerate(grid.columns):
        if column.holds_numbers and len(headings) == 1:  # These are the values, not their labels.
            continue
        distinct = {label_text(each) for each in column.values}
        share = overlap([finder.find(each) for each in distinct], len(distinct))
        if share:
            yield at, (same_name(column.name, axis.name), share, not column.only_counts_rows)
    if share := overlap([finder.find_heading(each) for each in headings], len(headings)):
        yield _HEADINGS, (same_name(grid.across, axis.name), share, True)
