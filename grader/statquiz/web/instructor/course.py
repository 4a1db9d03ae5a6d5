"""The instructor's page of a course: what needs doing this week, and how each quiz stands."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime, timedelta

from flask import Blueprint, current_app
from flask.typing import ResponseReturnValue

from statquiz.authoring.quiz import Quiz
from statquiz.causes import Why
from statquiz.commands.new import STARTER
from statquiz.grading.appeals import open_appeals
from statquiz.grading.fates import unowned_fates
from statquiz.roster.reading import read_rosters
from statquiz.web.classroom import Classroom
from statquiz.web.doors import CourseDoor, pages_under
from statquiz.web.instructor.desk import Desk, desk_page
from statquiz.web.instructor.jobs import jobs
from statquiz.web.lti.connection import LTI
from statquiz.web.lti.overview import Overview
from statquiz.web.warming import WARMER

_WEEK = timedelta(days=7)
# So few papers are marked sooner than a page could be loaded again.
_MARKED_AT_ONCE = 100


@dataclass(frozen=True, slots=True)
class _Counts:
    """Of a quiz's `students`, how many have handed in, cannot see it, and have their marks.

    `to_mark` have answers that need marking by hand, and `held` have any other hold. `strays` are
    files that are nobody's. `may_publish` says that time is up for all, and no score is held.
    """

    students: int
    handed_in: int
    hidden: int
    published: int
    held: int
    to_mark: int
    strays: int
    may_publish: bool
    appeals: int

    @classmethod
    def of(cls, desk: Desk) -> _Counts:
        room, marks = desk.room, desk.marks.current().values()
        now, policies = room.clock(), [each.case.policy for each in marks]
        unopened = [each for each in policies if not (each.opens or each.is_published)]
        holds = [{h.cause.why for h in m.result.holds} for m in marks if not m.is_waiting]
        published = sum(each.is_published for each in policies)
        is_over = all(each.is_excused or each.time_up(now) for each in policies)
        statuses = {each.result.status for each in marks}
        with room.lock:
            appeals = open_appeals(room.record.desk, room.state.class_list)
        return cls(
            len(marks),
            sum(each.case.has_work for each in marks),
            len(unopened) if unopened and room.is_hidden(unopened[0]) else 0,
            published,
            sum(bool(each - {Why.UNMARKED}) for each in holds),
            sum(Why.UNMARKED in each for each in holds),
            sum(each.fate == "review" for each in unowned_fates(room.state.sorted.unowned)),
            is_over and not published and "graded" in statuses and "review" not in statuses,
            len(appeals),
        )


@dataclass(frozen=True, slots=True)
class _Row:
    """There are no `counts` while the class is first being marked in the background."""

    name: str
    quiz: Quiz
    room: Classroom
    counts: _Counts | None

    def this_week(self, now: datetime) -> list[tuple[datetime, str, str]]:
        """Each time in the next seven days, with `opens` or `due`, and its section if any."""
        schedule = self.quiz.schedule
        return [
            (time, event, section)
            for section, window in {"": schedule.window, **schedule.sections}.items()
            for event, time in (("opens", window.opens), ("due", window.due))
            if time and now <= time <= now + _WEEK
        ]


def course_page(door: CourseDoor) -> Blueprint:
    served = door.served
    pages = pages_under("course", "/i/<secret>")

    @pages.get("/")
    def course() -> ResponseReturnValue:
        desks, warmer, now = door.desks(), current_app.extensions[WARMER], served.clock()
        rows = []
        for name, desk in desks.items():
            is_small = len(desk.room.state.students) * len(desks) <= _MARKED_AT_ONCE
            if not (is_ready := is_small or desk.marks.is_warm or not warmer.is_running):
                warmer.hurry()
            counts = _Counts.of(desk) if is_ready else None
            rows.append(_Row(name, desk.room.state.quiz, desk.room, counts))
        running = jobs().unfinished()
        # A quiz that is being made is in the course file a moment before it is built.
        faults = [None if running else served.fault]
        faults += (fault for row in rows for fault in row.room.state.tables.faults)
        coming = [(*each, row) for row in rows for each in row.this_week(now)]
        return desk_page(
            "course.html",
            course=served.course,
            rows=rows,
            faults=list(dict.fromkeys(str(each) for each in faults if each)),
            running=running,
            about_lms=Overview(current_app.extensions[LTI]).to_do,
            coming=sorted(coming, key=lambda each: each[0]),
            has_sample_class=_has_sample_class(rows[0].room),
        )

    return pages


def _has_sample_class(room: Classroom) -> bool:
    """Whether the class is still the one that `init` wrote."""
    emails = {each.email for each in room.state.class_list.present.values()}
    return emails == {each.email for each in read_rosters([STARTER / "roster.csv"]).students}
