"""Finding one of the instructor's tables, and reading its rows under known headings."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from statquiz.errors import InputError, Place
from statquiz.files.tables import heading_key, read_table
from statquiz.storage.folder import saved_as

# Columns that an instructor keeps for their own eyes.
_REMARKS = ("name", "email", "note", "notes", "reason", "comment")

#: Where a row stands, and its cells. The last cell holds whatever ran past the header.
Row = tuple[Place, list[str]]


def whole(cells: list[str]) -> list[str]:
    """A row's cells under the headings. Raises `InputError` if it has more."""
    if cells[-1]:
        mend = "Give each column a heading. Put a cell that holds a comma in quotation marks."
        raise InputError("This row is longer than the header.", mend)
    return cells[:-1]


def read_rows(
    path: Path, needed: Sequence[str], optional: Sequence[str], harmless: Sequence[str] = ()
) -> list[Row]:
    """The cells under these headings, or no rows if there is no such table.

    Any other column is refused, unless it holds remarks or is `harmless`.
    """
    if not (file := _the_file(path)):
        return []
    headings = (*needed, *optional)
    keys = [heading_key(each) for each in headings]
    table = read_table(file, lambda heading: heading_key(heading) in keys)
    header = Place(str(file), table.header_line)
    columns = [table.column([heading]) for heading in headings]
    for index, heading in enumerate(table.header):
        is_used = any(row.cell(index) for row in table.rows)
        if is_used and heading_key(heading) not in (*keys, *harmless, *_REMARKS):
            problem = f"statquiz does not know the column `{heading}`, and would not act on it."
            mend = f"The columns are {', '.join(headings)}. Head a column of remarks `note`."
            raise InputError(problem, mend, header)
    if None in columns[: len(needed)] or columns[1:].count(None) == len(columns) - 1:
        mend = f"Begin it with the line `{','.join(headings)}`."
        raise InputError("This table lacks a column.", mend, header)
    if table.unread:
        problem = f"Only one sheet of a workbook is read, and this also has `{table.unread[0]}`."
        raise InputError(problem, "Put all the rows on one sheet.", Place(str(file)))
    return [
        (
            Place(str(file), row.line),
            [
                *(row.cell(i).removeprefix("'") for i in columns),
                "".join(row.cells[len(table.header) :]),
            ],
        )
        for row in table.rows
    ]


def _the_file(path: Path) -> Path | None:
    """The table under whatever name it was saved."""
    found = [each for each in saved_as(path) if each.stat().st_size]
    if len(found) > 1:
        problem = f"{found[0].name} is there too, and only one of them can count."
        raise InputError(problem, "Put all the rows in one file.", Place(str(found[1])))
    return found[0] if found else None
