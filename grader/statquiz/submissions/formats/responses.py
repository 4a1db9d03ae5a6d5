"""A table with a row for each student and a column for each label: a form's, or typed in.

Forms head their own columns in the account's language, so a column of times, emails or paper
codes is known by what it holds as well as by its heading.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import islice

from msgspec import Struct

from statquiz.answers.parsing.dates import is_date
from statquiz.causes import Cause, Why
from statquiz.files.spreadsheet import csv_lines
from statquiz.files.tables import Row, Table, heading_key
from statquiz.files.times import read_times
from statquiz.papers.paper import Student
from statquiz.roster import headings
from statquiz.submissions.formats.sheet import CODE, heading_label, paper_code
from statquiz.submissions.hand_in import Arrival, HandIn, Origin, Sheet

PLATFORM = "The table"

PAPER = ("Paper", "Paper code", "Code", "Version")
TIME = (
    *("Completion time", "Timestamp", "Submission time", "Submitted", "Submitted at", "Time"),
    *("Zeitstempel", "Fertigstellungszeit", "Horodateur", "Heure de fin", "Marca temporal"),
)
# Google Forms, as a quiz, repeats each question's heading with `[Score]` and `[Feedback]`.
GRADING_COLUMN = re.compile(r"\[(Score|Feedback|Punktzahl|Puntuación|Comentarios)\]$")
NUMBERED = re.compile(r"(question|q)?\s?\d", re.IGNORECASE)
_VERSION = re.compile(r"(?:version|v)?\s*0*(\d{1,4})(?:[.,]0)?", re.IGNORECASE)
_LOW_END = re.compile(r"\b(low|lower|from|left)\b", re.IGNORECASE)
_HIGH_END = re.compile(r"\b(high|upper|to|right)\b", re.IGNORECASE)
_ADDRESS = re.compile(r"[^\s@]+@[^\s@]+")
_KEYS = frozenset(map(heading_key, PAPER + TIME))
# So many filled cells show what a column holds.
_SAMPLE = 10


class _Columns(Struct, frozen=True):
    """Where a table has what. `other` are the columns whose meaning is not known.

    An interval that has a column for each of its `ends` has the low one among the `labels`.
    """

    labels: dict[int, str]
    papers: list[int]
    students: list[int]
    emails: list[int]
    names: list[int]
    time: int | None
    other: list[int]
    ends: dict[int, int]


def is_heading(cell: str) -> bool:
    """Whether a response table may have this heading."""
    return bool(heading_label(cell)) or _is_about_sender(cell)


def is_response_table(table: Table) -> bool:
    """Whether there are columns both for answers and for who gave them."""
    found = _columns(table)
    is_signed = found.emails or found.papers or found.students
    return bool(found.labels and (is_signed or any(map(_is_about_sender, table.header))))


def read_responses(table: Table, origin: Origin, around: Sequence[datetime]) -> Iterator[Arrival]:
    """A hand-in for each row. A table that a student uploaded speaks only for that student."""
    columns = _columns(table)
    times = read_times([row.cell(columns.time) for row in table.rows], around)
    skipped = tuple(
        Why.COLUMN_NOT_READ(heading)
        for heading in table.header
        if NUMBERED.match(heading)
        and not (heading_label(heading) or GRADING_COLUMN.search(heading))
    )
    for row, time in zip(table.rows, times, strict=True):
        name = " ".join(filter(None, map(row.cell, columns.names)))
        email = next((row.cell(i) for i in columns.emails if "@" in row.cell(i)), "")
        senders = (Student("", name, email),) if email else ()
        fault = Why.LONG_ROW() if table.overflows(row) else None
        sheet = _sheet(row, columns, skipped)
        if row.cell(columns.time) and not time:
            unread = Why.TIME_NOT_READ(row.cell(columns.time))
            sheet = replace(sheet, problems=(*sheet.problems, unread))
        hand_in = HandIn(
            origin=origin if origin.key else Origin(PLATFORM, "", senders, time),
            sheet=Sheet(sheet.paper, sheet.student) if fault else sheet,
            fault=fault,
            name=name,
            other_cells=tuple(filter(None, map(row.cell, columns.other))),
            columns=() if origin.key else tuple(columns.labels.values()),
        )
        data = csv_lines([table.header, row.cells]).encode(errors="replace")
        yield Arrival(f"{table.source}, line {row.line}", hand_in, data)
    for title in table.unread:
        source = f"{table.source}, sheet {title}"
        yield Arrival(source, HandIn((source,), origin, fault=Why.OTHER_SHEET(), is_opened=False))


def _is_about_sender(cell: str) -> bool:
    return headings.is_personal(cell) or heading_key(cell) in _KEYS


def _columns(table: Table) -> _Columns:
    labels = {
        i: label
        for i, heading in enumerate(table.header)
        if (label := heading_label(heading)) and not GRADING_COLUMN.search(heading)
    }
    rest = [i for i, heading in enumerate(table.header) if not heading_label(heading)]
    times = _holding(table, rest, lambda cell: ":" in cell and read_times([cell])[0])
    # Microsoft Forms begins with a number for the response, a start time and a completion time.
    is_numbered = len(times) > 1 or bool(table.columns(["Start time"]))
    students = table.columns(headings.SCHOOL_ID) or _mentioning(table, r"student (id|number)\b")
    students += table.columns([*["ID"] * (not is_numbered), "Student", *headings.LOGIN])
    papers = table.columns(PAPER) or _mentioning(table, r"paper code")
    emails = table.columns([*headings.EMAIL, *headings.LOGIN])
    papers = _holding(table, rest, CODE.fullmatch) + papers  # A code is surer than a number.
    emails += _holding(table, rest, _ADDRESS.fullmatch)
    halves = (table.column(headings.FIRST_NAME), table.column(headings.LAST_NAME))
    names = table.columns(headings.FULL_NAME)[:1]
    names = [i for i in halves if i is not None] or names
    time = next(iter(table.columns(TIME) + times[1:] + times), None)
    known = {*students, *papers, *emails, *names, *times, *table.columns(["ID"])}
    other = [i for i in rest if i not in known]
    ends = _interval_ends(table, labels)
    labels = {i: label for i, label in labels.items() if i not in ends.values()}
    return _Columns(labels, papers, students, emails, names, time, other, ends)


def _interval_ends(table: Table, labels: dict[int, str]) -> dict[int, int]:
    """For each column such as `1c low`, the one such as `1c high`."""

    def headed(word: re.Pattern[str], other: re.Pattern[str]) -> dict[str, int]:
        fitting = (i for i in labels if word.search(table.header[i]))
        return {labels[i]: i for i in fitting if not other.search(table.header[i])}

    lows, highs = headed(_LOW_END, _HIGH_END), headed(_HIGH_END, _LOW_END)
    return {lows[label]: highs[label] for label in lows if label in highs}


def _holding(table: Table, columns: list[int], fits: Callable[[str], object]) -> list[int]:
    """Those of the columns in which most of the first filled cells fit."""
    found = []
    for column in columns:
        cells = list(islice(filter(None, (row.cell(column) for row in table.rows)), _SAMPLE))
        if sum(bool(fits(cell)) for cell in cells) > len(cells) / 2:
            found.append(column)
    return found


def _mentioning(table: Table, pattern: str) -> list[int]:
    """Columns headed by a question, such as `What is your student ID?`."""
    return [
        i
        for i, heading in enumerate(table.header)
        if re.search(pattern, " ".join(heading.split()), re.IGNORECASE)
        and not (heading_label(heading) or GRADING_COLUMN.search(heading))
        and not heading.startswith(("Points", "Feedback"))
    ]


def _first(row: Row, columns: list[int]) -> str:
    return next(filter(None, map(row.cell, columns)), "")


def _sheet(row: Row, columns: _Columns, skipped: tuple[Cause, ...]) -> Sheet:
    given: dict[str, dict[str, None]] = {}
    problems = []
    for column, label in columns.labels.items():
        # Microsoft Forms ends a list of ticked boxes with a semicolon.
        answer = "\n".join(row.cell(column).splitlines()).removesuffix(";")
        if high := row.cell(columns.ends.get(column)):
            both = f"({answer}; {high})" if answer else high
            # An end that has become a date is kept by itself, so that it is known for one.
            answer = next(filter(is_date, (answer, high)), both)
        if answer:
            if is_date(answer):
                problems.append(Why.DATE_IN_CELL(label))
            given.setdefault(label, {})[answer] = None
    problems += [Why.COLUMNS_DIFFER(label) for label, each in given.items() if len(each) > 1]
    answers = {label: " or ".join(values) for label, values in given.items()}
    typed, student = _first(row, columns.papers), _first(row, columns.students)
    paper = version[1] if (version := _VERSION.fullmatch(typed)) else paper_code(typed)
    return Sheet(paper, student.removeprefix("#"), answers, (*problems, *skipped))
