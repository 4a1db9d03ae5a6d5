"""A quiz's class page: where each student stands, and releasing and publishing."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from statquiz.files.times import certain
from statquiz.grading.appeals import open_appeals
from statquiz.grading.publishing import TimeLeft, time_left
from statquiz.grading.result import Case, Result
from statquiz.papers.paper import Student
from statquiz.phrases import counted, first_few
from statquiz.roster.directory import describe
from statquiz.storage.desk import EVERYONE, Decided, Kind
from statquiz.storage.record import RELEASED
from statquiz.web.instructor.desk import Desk
from statquiz.web.instructor.students.listing import listing

# What needs the instructor comes first.
_STATUSES = ("review", "missing", "graded", "excused")


@dataclass(frozen=True, slots=True)
class _Row:
    """`appeals` counts the student's open ones."""

    student: Student
    section: str
    case: Case
    result: Result
    is_waiting: bool
    appeals: int

    @property
    def time(self) -> datetime | None:
        """That of the last online submission."""
        sent = self.case.submissions
        return certain(sent[-1].hand_in.origin.time) if sent else None


_COLUMNS: dict[str, Callable[[_Row], object]] = {
    "status": lambda row: _STATUSES.index(row.result.status),
    "score": lambda row: row.result.score,
    "attempts": lambda row: len(row.case.submissions),
    "time": lambda row: row.time,
}
_FILTERS: dict[str, Callable[[_Row], object]] = {
    "Held": lambda row: row.result.status == "review",
    "Nothing handed in": lambda row: row.result.status == "missing",
    "Graded": lambda row: row.result.status == "graded",
    "Excused": lambda row: row.result.status == "excused",
    "With an open appeal": lambda row: row.appeals,
}


def class_page(desk: Desk) -> str:
    room, marks = desk.room, desk.marks.current()
    with room.lock:
        state = room.state
        appeals = Counter(s.id for s, _ in open_appeals(room.record.desk, state.class_list))
        events = [e for e in room.record.desk.history(EVERYONE) if e.decided.kind is Kind.EVENT]
    sections = state.class_list.enrolment.sections
    rows = [
        _Row(m.case.student, sections.get(id, ""), m.case, m.result, m.is_waiting, appeals[id])
        for id, m in marks.items()
    ]
    now = room.clock()
    left_out: dict[TimeLeft | None, list[str]] = {}
    for row in rows:
        if not row.case.policy.is_published:
            own = time_left(row.case, state.class_list, now)
            left_out.setdefault(own, []).append(describe(row.student))
    ready = left_out.pop(None, [])
    return desk.page(
        "overview.html",
        rows=rows,
        listing=listing(rows, _COLUMNS, _FILTERS),
        filters=_FILTERS,
        events=events,
        faults=state.tables.faults,
        published=sum(each.case.policy.is_published for each in rows),
        left_out=left_out,
        ready=first_few(ready),
        now=now,
        is_hidden=any(room.is_hidden(each.case.policy) for each in rows),
        is_in_course=room.is_in_course,
    )


def set_released(desk: Desk, is_released: bool) -> None:
    """Show the quiz to its students or hide it, and log that unless it changes nothing."""
    room = desk.room
    with room.lock, room.record.transaction():
        if bool(room.record.setting(RELEASED)) != is_released:
            room.release(is_released)
            _log(desk, "Released the quiz." if is_released else "Hid the quiz.")


def set_published(desk: Desk, is_published: bool) -> None:
    """Publish the marks or take them back, and log that unless it changes nothing."""
    room = desk.room

    def told() -> int:
        state = room.state
        copies = (state.copy_of(each, state.code_of(each)) for each in state.present)
        return sum(map(room.record.publishing.is_published, copies))

    with room.lock, room.record.transaction():
        before = told()
        (room.publish if is_published else room.unpublish)()
        if change := abs(told() - before):
            what = "Published the marks to" if is_published else "Took the marks back from"
            _log(desk, f"{what} {counted(change, 'student')}.")


def _log(desk: Desk, words: str) -> None:
    desk.decide([Decided(Kind.EVENT, EVERYONE, "", "", {"words": words})])
