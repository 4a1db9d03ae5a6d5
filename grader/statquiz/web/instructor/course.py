"""The instructor's page of a course: every quiz, and releasing those that have no `opens`."""

from __future__ import annotations

from dataclasses import dataclass

from flask import Blueprint, g
from flask.typing import ResponseReturnValue

from statquiz.authoring.quiz import Quiz
from statquiz.render.page import render_page
from statquiz.web.classroom import Classroom
from statquiz.web.doors import pages_under
from statquiz.web.served_course import ServedCourse
from statquiz.web.site import WRONG_LINK, Refusal


@dataclass(frozen=True, slots=True)
class _Row:
    """Of the quiz's `students`, how many have handed in, cannot see it, and have their marks."""

    name: str
    quiz: Quiz
    room: Classroom
    students: int
    handed_in: int
    hidden: int
    published: int

    @classmethod
    def of(cls, name: str, room: Classroom) -> _Row:
        cases = room.cases()
        return cls(
            name,
            room.state.quiz,
            room,
            len(cases),
            sum(each.has_work for each in cases),
            sum(room.is_hidden(each.policy) for each in cases),
            sum(each.policy.is_published for each in cases),
        )


def course_page(served: ServedCourse) -> Blueprint:
    pages = pages_under("course", "/i/<secret>")

    @pages.get("/")
    def course() -> ResponseReturnValue:
        if not served.is_instructor(g.secret):
            raise Refusal(404, *WRONG_LINK)
        rooms = served.rooms()
        faults = [served.fault, *(f for room in rooms.values() for f in room.state.tables.faults)]
        return render_page(
            "course.html",
            course=served.course,
            rows=[_Row.of(name, room) for name, room in rooms.items()],
            faults=list(dict.fromkeys(str(each) for each in faults if each)),
        )

    return pages
