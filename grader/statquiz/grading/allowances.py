"""`students.csv`: extensions, extra time and excuses, for one quiz or for a whole course."""

from __future__ import annotations

import re
from dataclasses import astuple
from datetime import tzinfo
from pathlib import Path

from statquiz.authoring.schedule import END_OF_DAY, START_OF_DAY
from statquiz.errors import InputError
from statquiz.files.times import read_deadline
from statquiz.grading.policy import Allowance
from statquiz.grading.table_rows import Row, read_rows

COLUMNS = ("due", "excused", "opens", "time_factor", "days_late")
_YES, _NO = ("yes", "y", "true", "1", "x", "ex", "excused"), ("no", "n", "false", "0")
_FACTOR = re.compile(r"[x×]? ?(\d+(?:[.,]\d*)?) ?([x×%]?)")
_LARGEST_FACTOR = 10


def quiz_rows(path: Path) -> list[Row]:
    """The rows of a quiz's own table: the student, and then what `read_allowance` takes."""
    return read_rows(path, ("student",), COLUMNS)


def course_rows(path: Path) -> list[Row]:
    """As `quiz_rows`, and last the quiz that the row is for. With none, it is for every quiz."""
    return read_rows(path, ("student",), (*COLUMNS, "quiz"))


def read_allowance(cells: list[str], zone: tzinfo | None) -> Allowance:
    """A row's cells after the student. A time that names no zone is in `zone`."""
    due, excused, opens, factor, days = cells
    if excused.lower() not in ("", *_YES, *_NO):
        raise InputError(f"`{excused}` is not yes or no.", "Write `yes`, or nothing.")
    return Allowance(
        read_deadline(opens, START_OF_DAY, zone) if opens else None,
        read_deadline(due, END_OF_DAY, zone) if due else None,
        _factor(factor) if factor else None,
        excused.lower() in _YES if excused else None,
        read_days(days),
    )


def read_days(cell: str) -> int | None:
    """The number in a cell of `days_late`, or None if it is empty."""
    if cell and not re.fullmatch(r"\d{1,3}([.,]0*)?", cell):
        mend = "Count each started day as a whole one. 0 takes no points off."
        raise InputError(f"`{cell}` is not a number of days.", mend)
    return int(re.split("[.,]", cell)[0]) if cell else None


def overlaid(general: Allowance, particular: Allowance) -> Allowance:
    """What `particular` grants and, where it says nothing, what `general` does."""
    pairs = zip(astuple(general), astuple(particular), strict=True)
    return Allowance(*(old if new is None else new for old, new in pairs))


def _factor(typed: str) -> float:
    found = _FACTOR.fullmatch(typed.lower())
    factor = float(found[1].replace(",", ".")) / (100 if found[2] == "%" else 1) if found else 0
    # `100%` may mean the usual time, or twice as much.
    if not 1 <= factor <= _LARGEST_FACTOR or (factor == 1 and "%" in typed):
        problem = f"`{typed}` is not a time factor from 1 to {_LARGEST_FACTOR}."
        raise InputError(problem, "Write 1.5 for half as much time again, or 2 for double time.")
    return factor
