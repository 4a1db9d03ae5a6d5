"""The instructor's pages, of one quiz: who has handed in, and publishing."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime

from flask import Blueprint, redirect
from flask.typing import ResponseReturnValue

from statquiz.files.times import certain
from statquiz.grading.policy import Policy
from statquiz.grading.result import Case
from statquiz.papers.paper import Student
from statquiz.web.doors import Door, pages_under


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
        desk = door.desk()
        room = desk.room
        state, cases = room.state, room.cases()
        return desk.page(
            "overview.html",
            rows=[_Row.of(each) for each in cases],
            faults=state.tables.faults,
            published=sum(each.policy.is_published for each in cases),
            now=room.clock(),
            is_hidden=any(room.is_hidden(each.policy) for each in cases),
            is_in_course=room.is_in_course,
        )

    @pages.post("/release")
    def release() -> ResponseReturnValue:
        door.desk().room.release()
        return redirect("../", 303)

    @pages.post("/hide")
    def hide() -> ResponseReturnValue:
        door.desk().room.release(False)
        return redirect("../", 303)

    @pages.post("/publish")
    def publish() -> ResponseReturnValue:
        room = door.desk().room
        room.publish()
        return redirect("./", 303)

    @pages.post("/unpublish")
    def unpublish() -> ResponseReturnValue:
        room = door.desk().room
        room.unpublish()
        return redirect("./", 303)

    return pages
