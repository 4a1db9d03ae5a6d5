"""What the forms on a student's page decide. Each raises `InputError` if it cannot be done."""

from __future__ import annotations

import hashlib
import json
import threading
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import astuple, fields
from datetime import datetime, timezone, tzinfo
from pathlib import Path
from zoneinfo import ZoneInfo

from statquiz.authoring.source import Source
from statquiz.commands.blueprints import check_built, quiz_file_of
from statquiz.commands.build import build
from statquiz.errors import InputError
from statquiz.grading.allowances import COLUMNS, overlaid, quiz_rows, read_allowance
from statquiz.grading.instructor_tables import read_score
from statquiz.grading.policy import Allowance, Policy
from statquiz.grading.quiz_state import Done, QuizState
from statquiz.grading.result import Case
from statquiz.marking.overrides import TOTAL
from statquiz.papers.paper import Student
from statquiz.storage.desk import Decided, Entry, Kind
from statquiz.storage.ledger import Ledger
from statquiz.web.instructor.desk import Desk

_BUILDING = threading.Lock()
_LOOK_AGAIN = "Nothing was changed. The page now shows it as it is, so look again."


def shown_answer(case: Case, done: Done, label: str) -> str:
    """A name for the answer that a form is about or, for the total, for all the student's work."""
    result = done.result
    typed = {mark.label: mark.typed for mark in result.marks.parts} if result.marks else {}
    if label == TOTAL:
        about: object = [typed, [each.receipt for each in case.work if not each.retired]]
    else:
        about = [typed.get(label), result.try_at(done.paper.part(label)[0].number)]
    return hashlib.sha256(json.dumps([result.paper, about]).encode()).hexdigest()[:16]


def override(desk: Desk, case: Case, done: Done, form: Mapping[str, str]) -> int:
    """Set a part's score or the total, and give the number of the batch."""
    state, label = desk.room.state, form.get("label", "")
    points = done.paper.points if label == TOTAL else done.paper.part(label)[1].points
    if form.get("shown") != shown_answer(case, done, label):
        raise InputError("The student's work has changed since that page was shown.", _LOOK_AGAIN)
    if label in state.tables.overrides.get(case.student.id, {}):
        raise _set_in(state.ledger.folder.overrides)
    if not (typed := form.get("score", "").strip()):
        raise InputError("No score was given.", "Give a number of points, or `full`.")
    value = {"score": read_score(typed, points), "comment": form.get("comment", "").strip()}
    if label != TOTAL:
        marks = done.result.marks.parts if done.result.marks else ()
        value["shown"] = next((each.typed for each in marks if each.label == label), "")
    key, paper = state.class_list.key(case.student), state.paper_of_mark(case, label)
    return _decide_once(desk, [Decided(Kind.MARK, key, paper, label, value)], form)


def allow(desk: Desk, case: Case, form: Mapping[str, str]) -> int:
    """Grant what one column of `students.csv` would, and give the number of the batch."""
    state, student, column = desk.room.state, case.student, form.get("column", "")
    if column not in COLUMNS or not (cell := form.get("cell", "").strip()):
        raise InputError("Nothing was given.", "Fill in the box, and save again.")
    if file := files_that_allow(state, student).get(column):
        raise _set_in(file)
    zone, key = state.quiz.schedule.zone, state.class_list.key(student)
    if column in ("due", "opens"):
        cell = _with_zone(cell, zone)
    cells = {name: e.decided.value["cell"] for name, e in allowed_at_desk(state, student).items()}
    cells[column] = cell
    own = overlaid(
        read_allowance([cells.get(each, "") for each in COLUMNS], zone),
        state.tables.allowances.get(student.id, Allowance()),
    )
    if column in ("due", "opens"):
        _check_times(state, student, own)
    return _decide_once(desk, [Decided(Kind.ALLOWANCE, key, "", column, {"cell": cell})], form)


def issue_make_up(desk: Desk, student: Student, sitting: int) -> None:
    """Give a student their make-up paper with this number. Call it without the room's lock."""
    room, root = desk.room, desk.room.ledger.folder.root
    if sitting < 1:
        raise InputError("That page was out of date.", _LOOK_AGAIN)
    with _BUILDING:
        with Ledger(root) as ledger:
            quiz = _unedited_file(ledger)
        if not build(quiz, out=root, reissue=[student.id], make_up=sitting, jobs=1).added:
            return
        listed = room.state.class_list
        code = listed.code_of(student)
        value = {"words": f"Issued the make-up paper {code}."}
        desk.decide([Decided(Kind.EVENT, listed.key(student), code, "", value)])


def allowed_at_desk(state: QuizState, student: Student) -> dict[str, Entry]:
    """The decision that stands for each column of `students.csv`."""
    entries = state.record.desk.standing(state.class_list.key(student))
    return {e.decided.label: e for e in entries if e.decided.kind is Kind.ALLOWANCE}


def files_that_allow(state: QuizState, student: Student) -> dict[str, Path]:
    """The `students.csv`, of the quiz or its course, that sets each column for a student."""
    if not (own := state.tables.allowances.get(student.id)):
        return {}
    names = (each.name.removeprefix("is_") for each in fields(own))
    folder, listed, in_quiz = state.ledger.folder, state.class_list, dict[str, str]()
    of_course = state.ledger.course_students or folder.students
    with suppress(InputError):  # The class page tells of a faulty table.
        for _, (who, *cells) in quiz_rows(folder.students):
            if (listed.directory.find(who) or listed.find(Student(who))) == student:
                in_quiz = dict(zip(COLUMNS, cells, strict=False))
    return {
        name: folder.students if in_quiz.get(name) else of_course
        for name, value in zip(names, astuple(own), strict=True)
        if value is not None
    }


def zone_name(zone: tzinfo | None) -> str:
    """The zone in which times are typed. A quiz with no times has the server's."""
    return str(zone) if zone else "the server's time zone"


def _with_zone(typed: str, zone: tzinfo | None) -> str:
    """The value of a date-time control, written as a cell of `students.csv`."""
    try:
        local = datetime.strptime(typed, "%Y-%m-%dT%H:%M")
        moment = local.replace(tzinfo=zone) if zone else local.astimezone()
        is_real = moment.astimezone(timezone.utc).astimezone(zone).hour == local.hour
    except (ValueError, OverflowError, OSError):
        local = datetime.min
    if not 2000 <= local.year < 3000:
        raise InputError(f"`{typed}` is not a date and time.", "Give a day, a year and an hour.")
    if not is_real:
        raise InputError("The clocks skip that hour, as summer time begins.", "Choose another.")
    return f"{local:%Y-%m-%d %H:%M} {zone.key if isinstance(zone, ZoneInfo) else f'{moment:%z}'}"


def _check_times(state: QuizState, student: Student, own: Allowance) -> None:
    sections = state.class_list.sections_of(student)
    usual, policy = (
        Policy.of(state.quiz, sections, each, None, False)
        for each in (Allowance(time_factor=own.time_factor), own)
    )
    if policy.opens and policy.due and policy.due <= policy.opens:
        raise InputError("The quiz would be due before it opens.", "Check both times.")
    if own.due and usual.due and own.due < usual.due and not own.opens:
        mend = "To have them sit early, first give them an opening time of their own."
        raise InputError("That is earlier than the quiz is due without an extension.", mend)


def _decide_once(desk: Desk, decisions: list[Decided], form: Mapping[str, str]) -> int:
    """A form names the `last` batch that its page showed, so a second press finds the first."""
    standing = desk.room.record.desk.standing(decisions[0].student)
    same = (e.batch for e in standing if e.decided in decisions and e.batch > number(form, "last"))
    return next(same, 0) or desk.decide(decisions)


def number(form: Mapping[str, str], name: str) -> int:
    """A hidden field's whole number, or 0."""
    typed = form.get(name, "")
    return int(typed) if typed.isdecimal() and len(typed) < 10 else 0


def _set_in(file: Path) -> InputError:
    return InputError(f"A row of {file} sets this, and counts first.", "Change it there.")


def _unedited_file(ledger: Ledger) -> Path:
    """A build takes in every edit, for the whole class, which this button must not do."""
    if (quiz := quiz_file_of(ledger)) is None:
        mend = "Put it back, or run `statquiz build` with `--reissue`."
        raise InputError("The file that this quiz was built from is gone.", mend)
    with suppress(InputError):
        check_built(ledger)
        if Source.read(quiz).text == ledger.blueprint.quiz.source.text:
            return quiz
    problem = "The quiz or one of its exercises has been edited since the papers were built."
    raise InputError(problem, "Build it again first, since the edit is for the whole class.")
