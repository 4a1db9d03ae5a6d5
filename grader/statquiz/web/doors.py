"""From the address of a request to the quiz that it is about, and to who is asking."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

from flask import Blueprint, g

from statquiz.papers.paper import Student
from statquiz.storage.course import as_listed
from statquiz.storage.record import INSTRUCTOR
from statquiz.web.classroom import Classroom
from statquiz.web.served_course import ServedCourse
from statquiz.web.site import NO_SUCH_QUIZ, WRONG_LINK, Refusal


@dataclass(frozen=True, slots=True)
class Visit:
    """`student` says who is asking. It needs no other quiz, so it may be called within a write."""

    room: Classroom
    student: Callable[[], Student | None]


class Door(Protocol):
    """`prefix` follows `/p` or `/i` in the addresses of a quiz's pages."""

    prefix: str

    def visit(self) -> Visit: ...

    def instructors_room(self) -> Classroom:
        """Raises `Refusal` unless the link is the instructor's."""


class QuizDoor:
    """One quiz, served by itself."""

    prefix = "/<secret>"

    def __init__(self, room: Classroom) -> None:
        self._room = room

    def visit(self) -> Visit:
        room, secret = self._room, g.secret
        return Visit(room, lambda: room.owner([room.holder(secret) or ""]))

    def instructors_room(self) -> Classroom:
        if self._room.holder(g.secret) != INSTRUCTOR:
            raise Refusal(404, *WRONG_LINK)
        return self._room


class CourseDoor:
    """Any quiz of a course."""

    prefix = "/<secret>/<quiz>"

    def __init__(self, served: ServedCourse) -> None:
        self._served = served

    def visit(self) -> Visit:
        room, papers = self._room(), self._served.papers(g.secret)
        if room.has_any(papers):
            return Visit(room, lambda: room.owner(papers))
        # In a hall's quiz the student has no paper of their own, so another quiz says who they are.
        student = self._served.student(g.secret)
        return Visit(room, lambda: student and as_listed(student, room.state.class_list))

    def instructors_room(self) -> Classroom:
        if not self._served.is_instructor(g.secret):
            raise Refusal(404, *WRONG_LINK)
        return self._room()

    def _room(self) -> Classroom:
        if (room := self._served.rooms().get(g.quiz)) is None:
            raise Refusal(404, *NO_SUCH_QUIZ)
        return room


def pages_under(name: str, prefix: str) -> Blueprint:
    """Pages whose views find the `secret` and the `quiz` of their address in Flask's `g`."""
    pages = Blueprint(name, __name__, url_prefix=prefix)

    @pages.url_value_preprocessor
    def take_link(endpoint: str | None, values: dict[str, Any] | None) -> None:
        g.secret, g.quiz = ((values or {}).pop(key, "") for key in ("secret", "quiz"))

    return pages
