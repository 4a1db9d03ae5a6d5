"""The instructor's pages, of one quiz: who has handed in, the report, and publishing."""

from __future__ import annotations

from flask import Blueprint, redirect
from flask.typing import ResponseReturnValue

from statquiz.errors import StatquizError
from statquiz.execution.workers import Workers
from statquiz.grading.quiz_state import QuizState
from statquiz.reports.whole_class import grade_class
from statquiz.storage.ledger import Ledger
from statquiz.storage.migrations import open_record
from statquiz.web.doors import Door, pages_under
from statquiz.web.instructor.students.class_page import class_page, set_published, set_released
from statquiz.web.site import Refusal, with_link_back


def instructor_pages(door: Door) -> Blueprint:
    pages = pages_under("instructor", f"/i{door.prefix}")

    @pages.get("/")
    def overview() -> ResponseReturnValue:
        return class_page(door.desk())

    @pages.post("/release")
    def release() -> ResponseReturnValue:
        set_released(door.desk(), True)
        return redirect("../", 303)

    @pages.post("/hide")
    def hide() -> ResponseReturnValue:
        set_released(door.desk(), False)
        return redirect("../", 303)

    @pages.post("/publish")
    def publish() -> ResponseReturnValue:
        set_published(door.desk(), True)
        return redirect("./", 303)

    @pages.post("/unpublish")
    def unpublish() -> ResponseReturnValue:
        set_published(door.desk(), False)
        return redirect("./", 303)

    @pages.route("/report", methods=["GET", "POST"])
    def report() -> ResponseReturnValue:
        """The report that `grade` would write now. It has files of its own open, as it is slow."""
        room = door.desk().room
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
