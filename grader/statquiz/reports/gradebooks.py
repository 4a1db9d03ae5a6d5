"""Scores as the file that a learning system imports. Students with no score are left out.

Canvas and Brightspace get points, with the maximum in the file. Moodle and Blackboard get
percentages, since a file cannot set the maximum there.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from msgspec import Struct, structs

from statquiz.errors import InputError, suggest
from statquiz.files.spreadsheet import to_csv
from statquiz.grading.result import Result
from statquiz.grading.term import Standing
from statquiz.papers.paper import Student
from statquiz.roster.directory import describe

# The headings of a column in each system's own download, which state its maximum.
_BLACKBOARD_MAXIMUM = re.compile(r"\[Total Pts: (\d+(?:[.,]\d+)?)")
_BLACKBOARD_COLUMN = re.compile(r"\|\s*\d+\s*$")
_BRIGHTSPACE_MAXIMUM = re.compile(r" Points Grade <Numeric MaxPoints:(\d+(?:[.,]\d+)?)")


class Gradebook(Struct, frozen=True):
    """The file's bytes, and the steps by which the instructor imports it."""

    content: bytes
    steps: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class _Column:
    """One quiz's results by student."""

    heading: str
    results: Mapping[Student, Result]

    @cached_property
    def points(self) -> float:
        return max((each.max_score for each in self.results.values()), default=0)

    def is_excused(self, student: Student) -> bool:
        return student in self.results and self.results[student].status == "excused"

    def score(self, student: Student, maximum: float) -> str:
        """The score on a scale that ends at `maximum`; empty if the student has none."""
        if not (result := self.results.get(student)) or result.score is None:
            return ""
        full = result.max_score
        return _score(result.score * maximum / full if full else result.score)


def gradebook(system: str, grades: Sequence[Result], column: str) -> Gradebook:
    """The scores for `system`, under the heading `column`."""
    return _WRITERS[system]([_Column(column, {each.student: each for each in grades})])


def term_gradebook(
    system: str,
    term: Sequence[Standing],
    titles: Mapping[str, str],
    results: Mapping[str, Mapping[str, Result]],
) -> Gradebook:
    """Every quiz's points as `term.csv` has them. `results` are by quiz, and then by student ID.

    A column is headed by its quiz's title and, where two quizzes share a title, its name too.
    """
    uses, columns = Counter(title.casefold() for title in titles.values()), []
    for name, title in titles.items():
        own = {
            each.student: replace(result, score=each.points.get(name))
            for each in term
            if (result := results[name].get(each.student.id))
        }
        columns.append(_Column(f"{title} - {name}" if uses[title.casefold()] > 1 else title, own))
    book = _WRITERS[system](columns)
    when = " once all the work is due" if any(each.awaited for each in term) else ""
    caveat = (
        f"An empty cell may clear a score that {system.title()} already has. Its total goes by its"
        f" own weights, so take final grades from term.csv{when}."
    )
    return structs.replace(book, steps=(*book.steps, caveat))


def check_gradebook(system: str, students: Iterable[Student]) -> None:
    """Refuse before any marking if the system could not tell who these students are."""
    if system and system not in _WRITERS:
        raise InputError(f"There is no gradebook `{system}`.", suggest(system, _WRITERS, "systems"))
    students = list(students)
    lacking = next((each for each in students if not each.login), None)
    if system == "blackboard" and lacking:
        raise InputError(
            f"Blackboard goes by username, and the roster has none for {describe(lacking)}.",
            "Build again with Blackboard's own download as a second `--roster`.",
        )
    unknown = next((each for each in students if not (each.login or _school_id(each))), None)
    if system == "brightspace" and unknown:
        raise InputError(
            "Brightspace goes by ID or username, and the roster has neither for"
            f" {describe(unknown)}.",
            "Build again with Brightspace's own export as a second `--roster`.",
        )


def _canvas(columns: Sequence[_Column]) -> Gradebook:
    # Canvas passes over a column that reads like one of its totals.
    names = [re.sub(r"(Current|Final) (Score|Points|Grade)", r"\1-\2", c.heading) for c in columns]
    rows = [("    Points Possible", "", "", "", "", *(_score(each.points) for each in columns))]
    for s in _students(columns, ("excused",)):
        scores = ["EX" if c.is_excused(s) else c.score(s, c.points) for c in columns]
        rows.append((s.name, s.lms_id, _school_id(s), s.login or s.email, "", *scores))
    steps = ["In Canvas, open Grades, choose Import, and upload the file."]
    if len(columns) == 1:
        steps += [
            f"If Canvas asks what “{names[0]}” is, choose its assignment or a new one.",
            f"Save the changes. They also set that assignment's points to {columns[0].points:g}.",
        ]
    else:
        steps += [
            "If Canvas asks what a column is, choose its assignment or a new one.",
            "Save the changes. They also set each assignment's points to those of its quiz.",
        ]
    header = ("Student", "ID", "SIS User ID", "SIS Login ID", "Section", *names)
    return Gradebook(to_csv(header, rows), tuple(steps))


def _moodle(columns: Sequence[_Column]) -> Gradebook:
    """One unknown user stops Moodle's import, so a key is given only if every row has it."""
    students = _students(columns)
    offered = {
        "Email address": [each.email for each in students],
        "ID number": [_school_id(each) for each in students],
        "Username": [each.login for each in students],
    }
    keys = {name: cells for name, cells in offered.items() if all(cells)}
    keys = keys or {"ID number": [each.id for each in students]}
    in_points = {f"{c.heading} (out of {c.points:g})": c for c in columns if c.points != 100}
    scores = {c.heading: [c.score(each, 100) for each in students] for c in columns}
    scores |= {name: [c.score(s, c.points) for s in students] for name, c in in_points.items()}
    which = f"“{columns[0].heading}”" if len(columns) == 1 else "each quiz's column"
    steps = [
        "In Moodle, open Grades, choose Import, and upload the file.",
        f"Set “Map to” to “{next(iter(keys))}”.",
        f"Map {which} to your assignment or to “New grade item”. It is out of 100, as they"
        " are by default.",
    ]
    for name, column in list(in_points.items())[:1]:
        others = ", and likewise for the others" if len(in_points) > 1 else ""
        steps[-1] += f" For an item out of {column.points:g}, map “{name}” instead{others}."
    steps.append("If Moodle cannot find a student, it imports nobody. Mend or delete that row.")
    rows = zip(*keys.values(), *scores.values(), strict=True)
    return Gradebook(to_csv([*keys, *scores], rows), tuple(steps))


def _blackboard(columns: Sequence[_Column]) -> Gradebook:
    maxima = {
        c: _stated(_BLACKBOARD_MAXIMUM, c.heading)
        or (c.points if _BLACKBOARD_COLUMN.search(c.heading) else 100)
        for c in columns
    }
    rows = ((s.login, s.id, *(c.score(s, maxima[c]) for c in columns)) for s in _students(columns))
    which = f"the column “{columns[0].heading}”" if len(columns) == 1 else "each new column"
    steps = (
        "In Blackboard, choose Upload Gradebook (or Work Offline, Upload), and upload the file.",
        f"Edit {which}, and see that it is a score out of {maxima[columns[0]]:g} that counts"
        " in the total. A new column may arrive as text, worth 0.",
    )
    return Gradebook(to_csv(("Username", "Student ID", *(c.heading for c in columns)), rows), steps)


def _brightspace(columns: Sequence[_Column]) -> Gradebook:
    """As in Brightspace's own export, a `#` stands before each ID and at the end of each row."""
    maxima = {c: _stated(_BRIGHTSPACE_MAXIMUM, c.heading) or c.points for c in columns}
    names = {c: re.sub(r" Points Grade( <.*)?$", "", c.heading) for c in columns}
    headings = (f"{names[c]} Points Grade <Numeric MaxPoints:{maxima[c]:g}>" for c in columns)
    rows = []
    for student in _students(columns):
        keys = (key and f"#{key}" for key in (_school_id(student), student.login))
        rows.append((*keys, *(c.score(student, maxima[c]) for c in columns), "#"))
    which, maximum = f"“{names[columns[0]]}”", f"its maximum is {maxima[columns[0]]:g} points"
    if len(columns) > 1:
        which, maximum = "a quiz", "each item's maximum is the one in its heading"
    steps = (
        "In Brightspace, open Grades, Enter Grades, Import, and choose the file.",
        f"If {which} is not a grade item yet, tick the box that creates new items, and make it"
        " Numeric.",
        f"See that {maximum}, and import.",
    )
    header = ("OrgDefinedId", "Username", *headings, "End-of-Line Indicator")
    return Gradebook(to_csv(header, rows), steps)


def _students(columns: Sequence[_Column], statuses: Sequence[str] = ()) -> list[Student]:
    """The students with a score or one of these statuses in any column, in the roster's order."""
    everyone = dict.fromkeys(student for column in columns for student in column.results)
    listed = {
        student
        for column in columns
        for student, result in column.results.items()
        if result.score is not None or result.status in statuses
    }
    return [each for each in everyone if each in listed]


def _school_id(student: Student) -> str:
    """The student's ID, unless it only stands in for one that the roster lacks."""
    return "" if student.id in (student.email, student.login) else student.id


def _stated(maximum: re.Pattern[str], column: str) -> float:
    """The maximum that a column's heading states, or 0 if it states none."""
    found = maximum.search(column)
    return float(found[1].replace(",", ".")) if found else 0


def _score(points: float) -> str:
    return f"{points + 1e-9:.2f}"


_WRITERS: dict[str, Callable[[Sequence[_Column]], Gradebook]] = {
    "canvas": _canvas,
    "moodle": _moodle,
    "blackboard": _blackboard,
    "brightspace": _brightspace,
}
