"""Every decision about a quiz in words, with who made it and when: the desk's, and the files'."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime

from msgspec import Struct

from statquiz.files.spreadsheet import to_csv
from statquiz.files.times import in_words
from statquiz.grading.desk import RubricItem
from statquiz.grading.policy import Allowance
from statquiz.grading.quiz_state import QuizState
from statquiz.marking.overrides import TOTAL, Override
from statquiz.papers.paper import Student
from statquiz.render.points import points_text
from statquiz.scans.layout import PageCode
from statquiz.storage.desk import CANNOT_BE_UNDONE, EVERYONE, Decided, Kind
from statquiz.storage.hand_in_log import hand_in_log, undone_gradings
from statquiz.storage.presses import desk_press, hand_in_press
from statquiz.storage.record import COMMAND_LINE, Action
from statquiz.submissions.scanned import MISSING_NAME

STANDS, UNDONE, REPLACED, OUTRANKED = "stands", "undone", "replaced", "a file counts instead"
_ALLOWANCES = {
    "due": "Due",
    "excused": "Excused",
    "opens": "Opens",
    "time_factor": "Time factor",
    "days_late": "Days late",
}
_ACTIONS = {
    Action.COUNT: "Counted {}.",
    Action.WITHDRAW: "Withdrew {}.",
    Action.SETTLE: "Chose {}, by grading it again without its rival.",
}


class Line(Struct, frozen=True):
    """One decision. The lines of one `press` are undone together; with none, it cannot be undone.

    For a row of a file, `who` is that file, and `time` is when it was first read, if that is known.
    `label` is the part that was marked or read, or the total.
    """

    time: datetime | None
    who: str
    student: Student | None
    what: str
    status: str = STANDS
    label: str = ""
    press: str = ""
    undone: datetime | None = None
    undone_by: str = ""

    @property
    def is_superseded(self) -> bool:
        """Whether something else counts in its place. The `status` says what."""
        return self.status in (REPLACED, OUTRANKED)


def history(state: QuizState) -> list[Line]:
    """Every decision about the quiz, the latest first. Rows of files with no time come last."""
    lines = [*_of_desk(state), *_of_hand_ins(state), *_of_files(state)]
    return sorted(lines, key=lambda each: -each.time.timestamp() if each.time else 0)


def history_of(state: QuizState, student: Student) -> list[Line]:
    """The lines of `history` that are about one student, in no order."""
    key = state.class_list.key(student)
    lines = (*_of_desk(state, key), *_of_hand_ins(state), *_of_files(state))
    return [each for each in lines if each.student == student]


def decisions_csv(lines: Iterable[Line]) -> bytes:
    def iso(time: datetime | None) -> str:
        return time.isoformat(" ", "seconds") if time else ""

    header = ("time", "who", "student", "name", "label", "decision", "status")
    rows = (
        (
            iso(each.time),
            each.who,
            *((each.student.id, each.student.name) if each.student else ("", "")),
            *(each.label, each.what, each.status, iso(each.undone), each.undone_by),
        )
        for each in lines
    )
    return to_csv((*header, "undone", "undone_by"), rows)


def who_decided(state: QuizState, student: Student, labels: Iterable[str]) -> list[str]:
    """A sentence for each decision that stands on these parts of a student's, or on their total."""
    wanted, zone = {*labels, TOTAL}, state.quiz.schedule.zone
    return [
        f"{each.what} By {each.who}"
        + (f", on {in_words(each.time.astimezone(zone))}." if each.time else ".")
        for each in history(state)
        if each.status == STANDS and each.label in wanted and each.student in (None, student)
    ]


def _student(state: QuizState, key: str) -> Student | None:
    if key in (EVERYONE, ""):
        return None
    return state.class_list.with_key(key) or state.students.get(key) or Student(key)


def _of_desk(state: QuizState, key: str | None = None) -> Iterator[Line]:
    entries = state.record.desk.history(key)
    last = {each.decided.subject: each for each in entries if not each.undone}
    for entry in reversed(entries):
        decided = entry.decided
        is_page = decided.kind is Kind.PAGE
        student = _student(state, decided.value["student"] if is_page else decided.student)
        is_last = last.get(decided.subject) is entry
        is_on_paper = decided.kind in (Kind.MARK, Kind.READING)
        papers = ("", state.code_of(student)) if is_on_paper and student else ()
        if entry.undone:
            status = UNDONE
        elif decided.kind in CANNOT_BE_UNDONE:
            status = STANDS
        elif not is_last or (papers and decided.paper not in papers):
            status = REPLACED
        else:
            status = OUTRANKED if _is_in_a_file(state, student, decided) else STANDS
        yield Line(
            entry.time,
            entry.who,
            student,
            _in_words(decided, state.rubric),
            status,
            decided.label if is_on_paper else "",
            "" if decided.kind in CANNOT_BE_UNDONE else desk_press(entry.batch),
            entry.undone,
            entry.undone_by,
        )


def _is_in_a_file(state: QuizState, student: Student | None, decided: Decided) -> bool:
    tables = state.tables
    if decided.kind is Kind.MARK:
        rows = tables.overrides.get(student.id, {}) if student else tables.for_everyone
        return decided.label in rows
    if decided.kind is Kind.ALLOWANCE and student and student.id in tables.allowances:
        return decided.label in _cells(tables.allowances[student.id])
    return False


def _in_words(decided: Decided, rubric: Mapping[str, RubricItem]) -> str:
    label, value = decided.label, decided.value
    if decided.kind is Kind.PAGE:
        code = PageCode.read(value["code"])
        return f"Took {value['source']} for {f'page {code.page}' if code else 'a further page'}."
    if decided.kind is Kind.READING and value.get("is_scanned"):
        if value["typed"] == MISSING_NAME:
            return f"Took {label} for blank, as its page is missing."
        read = f"“{value['text']}”" if value["text"] else "blank"
        if value["text"] == value["proposed"]:
            return f"Confirmed the scan of {label} as {read}."
        return f"Read the scan of {label} as {read}, not as “{value['proposed']}”."
    if decided.kind is Kind.READING and value:
        return f"Read “{value['typed']}” in {label} as “{value['text']}”."
    if decided.kind is Kind.ALLOWANCE:
        return f"{_ALLOWANCES.get(label, label)}: {value.get('cell') or 'as for the class'}."
    if decided.kind is Kind.RUBRIC_ITEM:
        if not value:
            return "Deleted an item of a rubric."
        return f"Rubric of {value['part']}: “{value['text']}”, {value['points']:+g}."
    if decided.kind is Kind.APPEAL:
        return f"Appealed {label}.{_quoted(value['text'])}"
    if decided.kind is Kind.APPEAL_ANSWER:
        return f"Answered the appeal of {label}.{_quoted(value['reply'])}"
    if decided.kind is Kind.EVENT:
        return str(value["words"])
    if not value:
        return "Took away the total." if label == TOTAL else f"Took away the mark of {label}."
    comment = value.get("comment", "")
    if "items" in value:
        items = ", ".join(f"“{rubric[name].text}”" for name in value["items"] if name in rubric)
        return f"Marked {label} by its rubric: {items or 'no item'}.{_quoted(comment)}"
    keeps = value.get("keeps_marks", False)
    return _mark(label, Override(value.get("score"), comment, keeps_marks=keeps))


def _mark(label: str, override: Override) -> str:
    points = "full marks" if override.score is None else points_text(override.score)
    said = f"Set the total to {points}." if label == TOTAL else f"Gave {label} {points}."
    return ("Kept the marks." if override.keeps_marks else said) + _quoted(override.comment)


def _quoted(comment: str) -> str:
    return f" “{comment}”" if comment else ""


def _of_hand_ins(state: QuizState) -> Iterator[Line]:
    for time, given in undone_gradings(state.record):
        yield Line(time, COMMAND_LINE, None, f"Withdrew what was new in {given}.")
    log = hand_in_log(state.record)
    last = {each.decision.receipt: each for each in log if not each.undone}
    owners: dict[str, list[str]] = {}
    for id, own in state.sorted.work.items() if log else ():
        for work in own:
            owners.setdefault(work.receipt, []).append(id)
    for each in reversed(log):
        decision = each.decision
        ids = owners.get(decision.receipt, [])
        key = decision.student or each.online_paper or (ids[0] if len(ids) == 1 else "")
        yield Line(
            decision.time,
            each.who,
            _student(state, key),
            _ACTIONS[decision.action].format(each.source),
            UNDONE if each.undone else STANDS if last[decision.receipt] is each else REPLACED,
            press="" if decision.action is Action.SETTLE else hand_in_press(decision.step),
            undone=each.undone,
            undone_by=each.undone_by,
        )


def _of_files(state: QuizState) -> Iterator[Line]:
    tables, overrides = state.tables, state.ledger.folder.overrides.name
    for label, each in tables.for_everyone.items():
        yield Line(None, overrides, None, _mark(label, each), label=label)
    for id, own in tables.overrides.items():
        for label, each in own.items():
            yield Line(each.made, overrides, state.students[id], _mark(label, each), label=label)
    for id, allowance in tables.allowances.items():
        for name, cell in _cells(allowance).items():
            what = f"{_ALLOWANCES[name]}: {cell}."
            yield Line(None, state.ledger.folder.students.name, state.students[id], what)


def _cells(own: Allowance) -> dict[str, str]:
    """What an allowance sets, by the columns of `students.csv`."""
    cells = {
        "due": own.due and in_words(own.due),
        "excused": None if own.is_excused is None else "yes" if own.is_excused else "no",
        "opens": own.opens and in_words(own.opens),
        "time_factor": own.time_factor and f"{own.time_factor:g}",
        "days_late": own.days_late,
    }
    return {name: str(cell) for name, cell in cells.items() if cell is not None}
