"""The functions by which formulas make frames, pick their rows and sum them up by group."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from statquiz.answers.frames import cell, cells, has_labels, heading_text, is_pandas
from statquiz.answers.results.grouped import Grouped
from statquiz.answers.stand_in import real
from statquiz.formulas import cost
from statquiz.formulas.array_frame import ArrayFrame, FrameColumn, from_pandas
from statquiz.formulas.columns import for_formulas, gaps, held, is_text, listed
from statquiz.formulas.data_sets import DataSet, check_headings

# Past so many rows, pandas finds repeats and matches sooner than Python does.
_FEW_ROWS = 1_000
_WHOLE_OR_NOT = {np.dtype(np.int64), np.dtype(np.float64)}


def frame(start: Any = None, /, **columns: Any) -> ArrayFrame:
    """A frame with these columns, after those of `start`. One of the same name is replaced."""
    given = {} if start is None else dict(_as_frame(start).column_arrays)
    given |= {name: real(values) for name, values in columns.items()}
    lengths = {name: len(values) for name, values in given.items() if _is_many(values)}
    if len(set(lengths.values())) != 1:
        sizes = ", ".join(f"`{name}` has {length}" for name, length in lengths.items())
        raise TypeError(f"a frame needs columns of one length{sizes and f', but {sizes}'}")
    for name in columns:
        given[name] = held(
            given[name] if name in lengths else [given[name]] * max(lengths.values())
        )
    return ArrayFrame(given)


def rows(table: Any, /, *headings: str, **where: Any) -> ArrayFrame:
    """A frame with these columns, or all, of the rows that match `where`. Gaps are kept.

    A list in `where` matches any of its values.
    """
    if isinstance(table, DataSet):
        check_headings(table, (*headings, *where))
        lists = {heading: wanted for heading, wanted in where.items() if np.ndim(wanted)}
        singles = {heading: where[heading] for heading in where if heading not in lists}
        wanted = dict.fromkeys([*headings, *lists] if headings else ())
        found = _as_frame(table.rows(*wanted, **singles))
        found = found.rows_at(found.rows_matching(lists))
        if not len(found):
            raise TypeError("no row matches; check the spelling of the values")
    else:
        check_headings(found := _as_frame(table), (*headings, *where))
        found = found.rows_at(found.rows_matching(where))
    return found.only_columns(headings) if headings else found


def complete(table: Any, /, *headings: str) -> ArrayFrame:
    """The rows that have no gap in these columns, or in any column."""
    check_headings(found := _as_frame(table), headings)
    return found.rows_at(~found.rows_with_gaps(headings or found))


def distinct(table: Any, /) -> ArrayFrame:
    """The rows, without any that repeats an earlier one."""
    found = _as_frame(table)
    if len(found) > _FEW_ROWS:
        return found.rows_at(~found.as_pandas.duplicated().to_numpy()).renumbered()
    firsts = [positions[0] for positions in _positions(found, list(found)).values()]
    return found.rows_at(np.array(firsts, int)).renumbered()


def stacked(*tables: Any) -> ArrayFrame:
    """The rows of frames that have the same columns, one frame after another."""
    frames = list(map(_as_frame, tables))
    if len({frozenset(each) for each in frames}) != 1:
        raise TypeError("`stacked` takes frames that have the same columns")
    cost.bounded(sum(len(each) * len(each.column_arrays) for each in frames))
    pieces = {name: [each.column_arrays[name] for each in frames] for name in frames[0]}
    if all(map(_is_plain, frames)) and all(map(_are_alike, pieces.values())):
        return ArrayFrame({name: np.concatenate(arrays) for name, arrays in pieces.items()})
    import pandas as pd

    return from_pandas(pd.concat([each.as_pandas for each in frames], ignore_index=True))


def joined(table: Any, other: Any, heading: str, /) -> ArrayFrame:
    """Each row with the columns of the row of `other` that has the same value under `heading`.

    A row that matches none is kept, with gaps.
    """
    left, right = _as_frame(table), complete(other, heading)
    check_headings(left, [heading])
    added = dict(right.column_arrays)
    labels, wanted = added.pop(heading), left.column_arrays[heading]
    if (positions := _found_among(labels, wanted)) is None:
        raise TypeError(f"in the second frame, no two rows may have the same `{heading}`")
    is_simple = _is_plain(left) and _is_plain(right) and labels.dtype == wanted.dtype
    if not is_simple or any(name in left or array.dtype == bool for name, array in added.items()):
        return from_pandas(left.as_pandas.merge(right.as_pandas, how="left", on=heading))
    if (positions < 0).any():  # The position -1 is then that of a gap.
        added = {name: np.append(a, [None if is_text(a) else np.nan]) for name, a in added.items()}
    return ArrayFrame({**left.column_arrays, **{name: a[positions] for name, a in added.items()}})


def is_gap(values: Any) -> Any:
    """Which of a column's values are missing."""
    import pandas as pd

    if isinstance(values, ArrayFrame):
        return np.array([gaps(array) for array in values.column_arrays.values()]).T
    return np.asarray(pd.isna(real(values)))


def with_gaps(values: Any, where: Any) -> Any:
    """The values, with a gap at each place where the condition is true."""
    array, hidden = held(real(values)), np.asarray(where, bool)
    if isinstance(array, np.ndarray) and hidden.shape == array.shape:
        gap: Any = np.nan if array.dtype.kind in "iuf" else None
        return np.where(hidden, gap, array) if hidden.any() else array
    import pandas as pd

    masked = pd.Series(array).mask(hidden)
    return masked.array if masked.dtype == "category" else for_formulas(held(masked))


def by(
    table: Any,
    headings: str | Sequence[str],
    summary: Callable[[ArrayFrame], Any],
    *,
    empty: float | None = None,
) -> Grouped:
    """The `summary` of each group of rows, labelled by the group's values in these columns.

    A summary is a number, or several by name. Rows with a gap there make a group too, which a
    student may leave out. `empty` is what a student may give for a group that has no rows.
    """
    names = [headings] if isinstance(headings, str) else list(headings)
    check_headings(found := _as_frame(table), names)
    if not callable(summary):
        raise TypeError("`by` ends with a function, as in `by(sample, 'sex', lambda g: len(g))`")
    groups = {}
    for group, positions in _groups(found, names).items():
        try:
            groups[group] = _checked(summary(found.rows_at(np.array(positions))))
        except ValueError:
            if None not in group:  # The group of gaps may be too small to sum up.
                raise
    return Grouped(names, list(groups), list(groups.values()), empty)


def as_values(value: Any) -> Any:
    """What a formula gets for a frame's column: an array, unless its rows have labels."""
    if isinstance(value, FrameColumn):
        return value.for_formulas()
    if isinstance(value, Grouped):
        return value
    is_column = is_pandas(value) and value.ndim == 1 and not has_labels(value)
    return for_formulas(held(real(value))) if is_column else value


def _checked(summary: Any) -> Any:
    """A gap that got into a sum would otherwise become the key."""
    for each in summary.values() if isinstance(summary, dict) else [summary]:
        if _is_many(each):
            raise TypeError("a summary is one number, or several by name: `{'n': ..., 'sd': ...}`")
        if cell(each) is None:
            raise ValueError("a summary has a gap in it; `column(g, 'x')` leaves gaps out")
    return summary


def _positions(table: ArrayFrame, headings: list[str]) -> dict[tuple[Any, ...], list[int]]:
    """The positions of the rows that have each combination of values, as they first come."""
    positions: dict[tuple[Any, ...], list[int]] = defaultdict(list)
    columns = [listed(table.column_arrays[heading]) for heading in headings]
    for position, labels in enumerate(zip(*columns, strict=True)):
        positions[labels].append(position)
    return positions


def _found_among(labels: Any, wanted: Any) -> Any:
    """The position of each wanted value among the labels, or -1. None if a label is repeated."""
    if len(labels) > _FEW_ROWS:
        import pandas as pd

        index = pd.Index(labels, dtype=labels.dtype)
        return index.get_indexer(wanted) if index.is_unique else None
    places = {label: at for at, label in enumerate(listed(labels))}
    positions = np.array([places.get(label, -1) for label in listed(wanted)], int)
    return positions if len(places) == len(labels) else None


def _groups(table: ArrayFrame, headings: list[str]) -> dict[tuple[Any, ...], list[int]]:
    """The positions of each group's rows. Groups are in order, with the gaps last."""
    groups = _positions(table, headings)
    arrays = [table.column_arrays[heading] for heading in headings]
    levels = [cells(each.categories) if hasattr(each, "categories") else [] for each in arrays]

    def order(labels: tuple[Any, ...]) -> list[tuple[bool, Any]]:
        pairs = zip(labels, levels, strict=True)
        return [(x is None, known.index(x) if x in known else x) for x, known in pairs]

    return {labels: groups[labels] for labels in sorted(groups, key=order)}


def _as_frame(table: Any) -> ArrayFrame:
    """A data set, a mapping of lists or a labelled table, as a frame whose labels are columns."""
    if isinstance(table, ArrayFrame):
        return table
    if isinstance(table, DataSet):
        return _as_frame(table.rows())
    import pandas as pd

    if isinstance(table, Mapping):
        table = pd.DataFrame({name: real(values) for name, values in table.items()})
    elif not is_pandas(table):
        raise TypeError("it needs a frame or a data set first, as in `rows(penguins, 'sex')`")
    if has_labels(table := real(table)) or table.ndim == 1:
        table = pd.DataFrame(table).reset_index()
    if table.columns.nlevels > 1:
        headings = pd.Index(list(map(heading_text, table)), name=table.columns.names[-1])
        table = table.set_axis(headings, axis=1)
    return from_pandas(table)


def _is_many(value: Any) -> bool:
    return isinstance(value, list) or (not isinstance(value, int | float) and np.ndim(value) > 0)


def _is_plain(table: ArrayFrame) -> bool:
    """Whether NumPy holds all of it. For any other frame, pandas decides how types combine."""
    arrays = table.column_arrays.values()
    return table.pandas_origin is None and all(isinstance(each, np.ndarray) for each in arrays)


def _are_alike(arrays: list[Any]) -> bool:
    types = {array.dtype for array in arrays}
    return len(types) == 1 or types == _WHOLE_OR_NOT
