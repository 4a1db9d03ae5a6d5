"""The instructor's page of a course: every quiz, and releasing those that have no `opens`."""

from __future__ import annotations

from dataclasses import dataclass

from flask import Blueprint
from flask.typing import ResponseReturnValue

from statquiz.authoring.quiz import Quiz
from statquiz.web.classroom import Classroom
from statquiz.web.doors import CourseDoor, pages_under
from statquiz.web.instructor.desk import desk_page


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


def course_page(door: CourseDoor) -> Blueprint:
    served = door.served
    pages = pages_under("course", "/i/<secret>")

    @pages.get("/")
    def course() -> ResponseReturnValue:
        rooms = {name: desk.room for name, desk in door.desks().items()}
        faults = [served.fault, *(f for room in rooms.values() for f in room.state.tables.faults)]
        return desk_page(
            "course.html",
            course=served.course,
            rows=[_Row.of(name, room) for name, room in rooms.items()],
            faults=list(dict.fromkeys(str(each) for each in faults if each)),
        )

    return pages
