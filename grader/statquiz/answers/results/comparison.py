"""Whether one returned value is the key's table and, if it is not, what differs.

What is said here quotes only the key's labels. A student's own could spell out the unseen inputs.
"""

from __future__ import annotations

from collections.abc import Sequence
from enum import IntEnum
from typing import Any

from msgspec import Struct

from statquiz.answers.results.alignment import Entry, Measure, measures_in
from statquiz.answers.results.grids import Grid, grids, is_gap
from statquiz.answers.results.names import (
    as_code,
    is_count,
    is_gap_or_total,
    paired_by_name,
    same_name,
)
from statquiz.answers.results.shape import Shape
from statquiz.answers.target import Band

_MOST_QUOTED = 3

_Bands = dict[tuple[int, ...], Band]


class Fit(IntEnum):
    """How near a result is to its key. A person must judge one that is `DOUBTFUL`."""

    MISSHAPEN = 0
    WRONG_NUMBERS = 1
    DOUBTFUL = 2
    RIGHT = 3


class Comparison(Struct, frozen=True):
    """`difference` is Markdown that ends the sentence "On test input 2, ..."."""

    fit: Fit
    difference: str = ""


def compare(value: Any, shape: Shape, bands: Sequence[Band]) -> Comparison:
    """The best that can be said of a value, over every way to read it as a table."""
    keyed = dict(zip(shape.cells, bands, strict=True))
    found = [_compare(grid, shape, keyed) for grid in grids(value, labelled=bool(shape.axes))]
    unread = Comparison(Fit.MISSHAPEN, "the result is not a table of numbers")
    return max(found, key=lambda each: each.fit, default=unread)


def _compare(grid: Grid, shape: Shape, keyed: _Bands) -> Comparison:
    if not keyed and not grid.height:
        return Comparison(Fit.RIGHT)
    if shape.ordered_rows not in (None, grid.height):
        amount = "few" if grid.height < (shape.ordered_rows or 0) else "many"
        return Comparison(Fit.MISSHAPEN, f"the result has too {amount} rows")
    measures = measures_in(grid, shape)
    if measures is None:
        names = " and ".join(as_code(axis.name) for axis in shape.axes if axis.name) or "group"
        found = Comparison(Fit.MISSHAPEN, f"the numbers are not labelled by {names}")
    else:
        found = _by_measure(measures, shape, keyed)
    could_be_moved = found.fit is Fit.MISSHAPEN or shape.ordered_rows is not None
    could_be_moved |= _could_be_turned(grid, shape)
    if found.fit < Fit.DOUBTFUL and could_be_moved and _has_every_number(grid, shape, keyed):
        return Comparison(Fit.DOUBTFUL, found.difference)
    return found


def _could_be_turned(grid: Grid, shape: Shape) -> bool:
    """Whether two axes have the same labels, and no name in the table says which is which."""
    names = [grid.across, *(each.name for each in grid.columns)]
    is_named = any(same_name(name, axis.name) for name in names for axis in shape.axes)
    return len({frozenset(axis.labels) for axis in shape.axes}) < len(shape.axes) and not is_named


def _by_measure(given: list[Measure], shape: Shape, keyed: _Bands) -> Comparison:
    """Columns go by their names where those can be recognised, and otherwise by their order."""
    wanted = range(len(shape.measures))
    if len(given) < len(wanted):
        names = ", ".join(as_code(name) for name in shape.measures if name)
        lack = f"should hold {names}" if names and len(wanted) > 1 else "has no column of numbers"
        return Comparison(Fit.MISSHAPEN, f"the result {lack}")
    pairs = paired_by_name(shape.measures, [each.name for each in given])
    is_certain = len(pairs) == len(wanted) == len(given)
    unpaired = [at for at in wanted if at not in pairs]
    spare = [at for at in range(len(given)) if at not in pairs.values()]
    if len(spare) > len(unpaired):  # The sizes of the groups are often left beside a result.
        spare.sort(key=lambda at: is_count(given[at].name))
    pairs |= dict(zip(unpaired, spare, strict=False))
    others = [given[at] for at in spare[len(unpaired) :] if not is_count(given[at].name)]
    has_rivals = any(each.entries != given[pairs[at]].entries for each in others for at in unpaired)
    found = min(
        (_column(given[pairs[at]].entries, at, shape, keyed) for at in wanted),
        key=lambda each: each.fit,
    )
    if is_certain or (found.fit is Fit.RIGHT and not has_rivals):
        return found
    if all(
        any(_column(each.entries, at, shape, keyed).fit >= Fit.DOUBTFUL for each in given)
        for at in wanted
    ):
        return Comparison(Fit.DOUBTFUL, found.difference)
    return found


def _column(entries: list[Entry], measure: int, shape: Shape, keyed: _Bands) -> Comparison:
    """Compare one column of numbers with one of the key's."""
    seen: set[tuple[Any, ...]] = set()
    wrong, unasked, is_repeated = [], [], False
    for entry in entries:
        cell: Any = (*entry.place, measure)
        if cell in keyed:
            is_repeated |= cell in seen
            seen.add(cell)
            is_left_out = is_gap(entry.value) and _is_optional(cell, shape)
            if not is_left_out and not holds(keyed[cell], entry.value):
                wrong.append((cell, entry.value))
        elif not is_gap(entry.value) and entry.value != shape.empty:
            unasked.append(entry)
    lacking = [
        c for c in keyed if c[-1] == measure and c not in seen and not _is_optional(c, shape)
    ]
    if is_repeated:
        return Comparison(Fit.MISSHAPEN, "a group has more than one row, or there are more numbers")
    fit = Fit.WRONG_NUMBERS if wrong else Fit.MISSHAPEN
    if lacking:
        return Comparison(fit, f"there is no number{_for(lacking, shape)}")
    if gaps := [cell for cell, value in wrong if is_gap(value)]:
        return Comparison(fit, f"a missing value stands in place of the number{_for(gaps, shape)}")
    if any(not each.strange for each in unasked):
        return Comparison(Fit.WRONG_NUMBERS, "there is a number where the data give none")
    if any(not all(map(is_gap_or_total, each.strange)) for each in unasked):
        return Comparison(Fit.WRONG_NUMBERS, "the result has a group that was not asked for")
    if wrong:
        verb = "s are" if len(wrong) > 1 else " is"
        places = _for([cell for cell, _ in wrong], shape)
        return Comparison(fit, f"the number{verb} not right{places}")
    if unasked:
        return Comparison(Fit.DOUBTFUL, "there is a row for the gaps or for the totals")
    return Comparison(Fit.RIGHT)


def _is_optional(cell: tuple[int, ...], shape: Shape) -> bool:
    labels = (axis.labels[at] for axis, at in zip(shape.axes, cell, strict=False))
    return shape.gap_group_optional and None in labels


def holds(band: Band, value: Any) -> bool:
    """Whether a value of any type is a number in the band."""
    return isinstance(value, int | float) and abs(value) < 1e308 and band.holds(value)


def _has_every_number(grid: Grid, shape: Shape, keyed: _Bands) -> bool:
    """Whether the table holds just the key's numbers, wherever they stand."""
    values = [x for each in grid.columns if each.holds_numbers for x in each.values]
    numbers = sorted(x for x in values if isinstance(x, int | float) and x != shape.empty)
    needed = {cell: band for cell, band in keyed.items() if not _is_optional(cell, shape)}
    for wanted in (keyed, needed):
        bands = [band for band in wanted.values() if band.value != shape.empty]
        bands.sort(key=lambda band: band.value)
        if len(bands) == len(numbers) and all(map(holds, bands, numbers)):
            return True
    return False


def _for(cells: Sequence[tuple[int, ...]], shape: Shape) -> str:
    """The first few places as " for `a`, `b`", or nothing if they have no labels."""
    places = [as_code(place) for place in map(shape.place, cells) if place]
    more = " and others" if len(places) > _MOST_QUOTED else ""
    joint = "; " if any("," in place for place in places) else ", "
    return f" for {joint.join(places[:_MOST_QUOTED])}{more}" if places else ""
