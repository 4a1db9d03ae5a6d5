"""The instructor's pages, of one quiz: who has handed in, the report, and publishing."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime

from flask import Blueprint, redirect
from flask.typing import ResponseReturnValue

from statquiz.errors import StatquizError
from statquiz.execution.workers import Workers
from statquiz.files.times import certain
from statquiz.grading.policy import Policy
from statquiz.grading.quiz_state import QuizState
from statquiz.grading.result import Case
from statquiz.papers.paper import Student
from statquiz.render.page import render_page
from statquiz.reports.whole_class import grade_class
from statquiz.storage.ledger import Ledger
from statquiz.storage.migrations import open_record
from statquiz.web.doors import Door, pages_under
from statquiz.web.site import Refusal, with_link_back


@dataclass(frozen=True, slots=True)
class _Row:
    """`time` is that of the last online submission, and `drafted` counts a draft's answers."""

    student: Student
    attempts: int
    time: datetime | None
    has_work: bool
    drafted: int
    policy: Policy

    @classmethod
    def of(cls, case: Case) -> _Row:
        sent = case.submissions
        return cls(
            case.student,
            len(sent),
            certain(sent[-1].hand_in.origin.time) if sent else None,
            case.has_work,
            case.drafted,
            case.policy,
        )


def instructor_pages(door: Door) -> Blueprint:
    pages = pages_under("instructor", f"/i{door.prefix}")

    @pages.get("/")
    def overview() -> ResponseReturnValue:
        room = door.instructors_room()
        state, cases = room.state, room.cases()
        return render_page(
            "overview.html",
            quiz=state.quiz,
            rows=[_Row.of(each) for each in cases],
            faults=state.tables.faults,
            published=sum(each.policy.is_published for each in cases),
            when=room.time_writer(),
            now=room.clock(),
            is_hidden=any(room.is_hidden(each.policy) for each in cases),
            is_in_course=room.is_in_course,
        )

    @pages.post("/release")
    def release() -> ResponseReturnValue:
        door.instructors_room().release()
        return redirect("../", 303)

    @pages.post("/hide")
    def hide() -> ResponseReturnValue:
        door.instructors_room().release(False)
        return redirect("../", 303)

    @pages.post("/publish")
    def publish() -> ResponseReturnValue:
        room = door.instructors_room()
        room.publish()
        return redirect("./", 303)

    @pages.post("/unpublish")
    def unpublish() -> ResponseReturnValue:
        room = door.instructors_room()
        room.unpublish()
        return redirect("./", 303)

    @pages.route("/report", methods=["GET", "POST"])
    def report() -> ResponseReturnValue:
        """The report that `grade` would write now. It has files of its own open, as it is slow."""
        room = door.instructors_room()
        if room.code_queue:
            advice = "The report comes when that is done, so that no code is run twice."
            raise Refusal(202, "Students' code is being run", advice, "./")
        try:
            with Ledger(room.ledger.folder.root) as ledger, open_record(ledger) as record:
                state = QuizState(ledger, record)
                state.tables.check()
                found = grade_class(state, Workers(1))
                if not any(each.source for each in found.results):
                    advice = "Nobody has handed in. Drafts are marked once their time is up."
                    raise Refusal(409, "There is no report yet", advice, ".")
                page = found.report(state, found.suspected_pairs())
                return with_link_back(page, "Back to the class")
        except StatquizError as error:
            raise Refusal(409, "There is no report yet", str(error), ".") from None

    return pages
