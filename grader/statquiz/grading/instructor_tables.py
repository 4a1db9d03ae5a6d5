"""The instructor's own tables: `overrides.csv`, and the `students.csv` of a quiz and its course."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property

from statquiz.errors import InputError, Place, suggest
from statquiz.files.tables import heading_key
from statquiz.grading.allowances import course_rows, overlaid, quiz_rows, read_allowance
from statquiz.grading.policy import Allowance, Policy
from statquiz.grading.table_rows import Row, read_rows, whole
from statquiz.marking.overrides import TOTAL, Override, item_name
from statquiz.papers.paper import Paper, Student
from statquiz.roster.class_list import ClassList
from statquiz.roster.directory import Directory, describe
from statquiz.storage.folder import QuizFolder, saved_as
from statquiz.storage.ledger import Ledger
from statquiz.storage.record import Record
from statquiz.submissions.formats.sheet import heading_label

_EVERYONE = ("*", "all", "everyone")
# Columns that come along from parts.csv.
_FROM_PARTS = ("exercise", "part", "typed", "read", "verdict", "maxscore", "feedback")


@dataclass(slots=True)
class Tables:
    """What the tables say, by student ID. Rows that are among the `faults` are left out."""

    for_everyone: dict[str, Override] = field(default_factory=dict)
    overrides: dict[str, dict[str, Override]] = field(default_factory=dict)
    allowances: dict[str, Allowance] = field(default_factory=dict)
    faults: list[InputError] = field(default_factory=list)
    are_overrides_faulty: bool = False
    #: Whether a students.csv as a whole could not be read.
    are_allowances_lost: bool = False
    #: When each student's override was first seen, by a name that changes with its row.
    times: dict[str, datetime] = field(default_factory=dict)
    #: That name, by student ID and label.
    names: dict[tuple[str, str], str] = field(default_factory=dict)
    #: By student ID, when a row was first seen to charge them `days_late`.
    charged_since: dict[str, datetime] = field(default_factory=dict)

    def check(self) -> None:
        """Raise the first fault, if there is any."""
        if self.faults:
            raise self.faults[0]

    @contextmanager
    def noting_faults(self, place: Place | None = None) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.faults.append(type(error)(error.problem, error.mend, place or error.place))


def read_tables(ledger: Ledger, sitters: Mapping[Student, str], record: Record) -> Tables:
    """Read the tables. `sitters` has each student with the code of their paper.

    The record is told of new overrides, so that a later answer can be told from the one marked.
    """
    tables, reader = Tables(), _Reader(ledger, sitters)
    with tables.noting_faults():
        for place, row in _override_rows(ledger.folder):
            with tables.noting_faults(place):
                reader.add_override(tables, row, place)
    tables.are_overrides_faulty = bool(tables.faults)
    tables.are_allowances_lost = True
    with tables.noting_faults():
        shared = course_rows(ledger.course_students) if ledger.course_students else []
        # The more particular a row is, the later it comes.
        for place, row in sorted(shared, key=lambda each: bool(each[1][-2])):
            with tables.noting_faults(place):
                reader.add_course_allowance(tables, row)
        for place, row in quiz_rows(ledger.folder.students):
            with tables.noting_faults(place):
                reader.add_allowance(tables, row)
        tables.are_allowances_lost = False
    _note_when_first_seen(tables, reader, record)
    return tables


def _note_when_first_seen(tables: Tables, reader: _Reader, record: Record) -> None:
    """Date each override and each charge of `days_late`.

    A charge keeps its first date even if its row is changed, or taken out and put back.
    """
    names = tables.names = {
        (id, label): json.dumps([reader.key(id), label, each.score, each.comment, each.keeps_marks])
        for id, own in tables.overrides.items()
        for label, each in own.items()
    }
    charged = (id for id, own in tables.allowances.items() if own.days_late)
    charges = {id: json.dumps([reader.key(id), "days_late"]) for id in charged}
    known = record.override_times((), are_all=False)
    former = (name for name in known if name.endswith('"days_late"]'))
    every = (*names.values(), *charges.values(), *former)
    tables.times = record.override_times(every, are_all=not tables.faults)
    for (id, label), name in names.items():
        tables.overrides[id][label] = replace(tables.overrides[id][label], made=tables.times[name])
    tables.charged_since = {id: tables.times[name] for id, name in charges.items()}


def check_rows_stay_put(
    folder: QuizFolder, before: ClassList, after: ClassList, resitting: Sequence[Student]
) -> None:
    """Refuse a build by which a row would pass to a make-up paper, or to another student."""
    reused = {former.id for former in after.enrolment.former_ids if former.id in after.students}
    if not (resitting or reused):
        return
    marks = _override_rows(folder)
    for place, (who, *_) in [*marks, *(quiz_rows(folder.students) if reused else ())]:
        was, now = (each.find(Student(who)) for each in (before, after))
        if was and now and before.key(was) != after.key(now) and was.email != (now.email or None):
            problem = f"This row is for {describe(was)}, and would pass to {describe(now)}."
            raise InputError(
                problem, "Name its student by email, or take it out. Then build again.", place
            )
        if now in resitting and any(place == marked for marked, _ in marks):
            problem = f"This mark of {who} is for the old paper, and would count on the make-up."
            raise InputError(problem, "Delete that student's rows, and build again.", place)


class _Reader:
    def __init__(self, ledger: Ledger, sitters: Mapping[Student, str]) -> None:
        self._ledger, self._sitters = ledger, sitters
        self._allowed: set[tuple[str, str]] = set()

    @cached_property
    def _known(self) -> Directory:
        return Directory(self._sitters)

    def key(self, id: str) -> str:
        return self._ledger.class_list.key(Student(id))

    def add_override(self, tables: Tables, row: list[str], place: Place) -> None:
        who, label, score, comment = whole(row)
        if everyone := who.lower() in _EVERYONE:
            name, points = _for_everyone(label, self._ledger, place)
            chosen = tables.for_everyone
        else:
            student = self._student(who)
            name, points = _on_paper(label, self._ledger.paper(self._sitters[student]), place)
            chosen = tables.overrides.setdefault(student.id, {})
        keeps = name == TOTAL and score.lower() == "keep"
        override = Override(
            None if keeps else read_score(score, points, place), comment, everyone, keeps
        )
        if chosen.setdefault(name, override) != override:
            raise InputError(f"An earlier row also marks {label} for {who}.", "Keep one.")

    def add_allowance(self, tables: Tables, row: list[str]) -> None:
        who, *cells = whole(row)
        self._allow(tables, self._student(who), cells, "the quiz's own table")

    def add_course_allowance(self, tables: Tables, row: list[str]) -> None:
        """A row may be for someone who left before this quiz, so the course checks its names."""
        who, *cells, quiz = whole(row)
        is_meant = heading_key(quiz) in ("", heading_key(self._ledger.sources.name_in_course))
        if is_meant and (student := self._find(who)):
            if (
                not quiz
                and read_allowance(cells, self._ledger.blueprint.quiz.schedule.zone).days_late
            ):
                problem = "This row names no quiz, so its `days_late` would be charged in them all."
                raise InputError(problem, "Name the quiz in a column `quiz`.")
            self._allow(tables, student, cells, heading_key(quiz))

    def _allow(self, tables: Tables, student: Student, cells: list[str], scope: str) -> None:
        if (student.id, scope) in self._allowed:
            raise InputError(f"An earlier row is also for {describe(student)}.", "Keep one.")
        self._allowed.add((student.id, scope))
        quiz = self._ledger.blueprint.quiz
        zone = quiz.schedule.zone
        own = overlaid(tables.allowances.get(student.id, Allowance()), read_allowance(cells, zone))
        policy = Policy.of(quiz, self._ledger.class_list.sections_of(student), own, None, False)
        if policy.opens and policy.due and policy.due <= policy.opens:
            problem = f"For {describe(student)}, “{quiz.title}” would be due before it opens."
            raise InputError(problem, "Give both `opens` and `due`, in that order of time.")
        tables.allowances[student.id] = own

    def _find(self, who: str) -> Student | None:
        return self._known.find(who) or self._ledger.class_list.find(Student(who))

    def _student(self, who: str) -> Student:
        if (student := self._find(who)) is None:
            mend = suggest(who, (each.id for each in self._known), "students")
            raise InputError(f"No student here is `{who}`.", mend)
        return student


def _override_rows(folder: QuizFolder) -> list[Row]:
    """The rows of `overrides.csv`. Raises `InputError` if such a table lies in another folder."""
    path = folder.overrides
    for stray in (*saved_as(folder.root / path.name), *saved_as(folder.results / path.name)):
        mend = f"Move its rows to {path}."
        raise InputError("Overrides are not read here.", mend, Place(str(stray)))
    return read_rows(path, ("student", "label", "score"), ("comment",), _FROM_PARTS)


def _parts(paper: Paper) -> Iterator[tuple[str, str, float]]:
    for question in paper.questions:
        for part in question.parts:
            yield part.label, item_name(question.exercise, part.name), part.points


def _on_paper(typed: str, paper: Paper, place: Place) -> tuple[str, float]:
    if typed.lower() == TOTAL:
        return TOTAL, paper.points
    for label, item, points in _parts(paper):
        if typed == item or heading_label(typed) == label:
            return label, points
    mend = f"Its labels are {', '.join(part.label for part in paper.parts())}."
    raise InputError(f"This student's paper has no part `{typed}`.", mend, place)


def _for_everyone(typed: str, ledger: Ledger, place: Place) -> tuple[str, float]:
    quiz = ledger.blueprint.quiz
    first = list(_parts(ledger.paper(ledger.first_code)))
    for label, item, points in first:
        if typed == item:
            return item, points
        if heading_label(typed) == label:
            if not quiz.has_one_order:
                problem = f"{label} is not the same part on every paper."
                mend = f"Name the exercise and part as parts.csv does, such as `{item}`."
                raise InputError(problem, mend, place)
            return label, points
    items = [item_name(id, n) for id in quiz.exercise_ids for n in ledger.plan(id).exercise.parts]
    if typed not in items:
        raise InputError(f"This quiz has no part `{typed}`.", suggest(typed, items, "parts"), place)
    return typed, float("inf")


def read_score(typed: str, points: float, place: Place | None = None) -> float | None:
    """A typed score of at most `points`, or None for full marks. Raises `InputError`."""
    if typed.lower() in ("full", "max", "all"):
        return None
    if not re.fullmatch(r"(\d+([.,]\d*)?|[.,]\d+)([eE][-+]?\d+)?", typed):
        problem = f"`{typed}` is not a score." if typed else "This row has no score."
        raise InputError(problem, "Give a number of points, or `full`.", place)
    if (score := float(typed.replace(",", "."))) > points:
        problem = f"This is worth {points:g}, so it cannot earn {typed}."
        raise InputError(problem, "Give at most that, or `full`.", place)
    return round(score, 4)
