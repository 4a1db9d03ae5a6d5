"""From the address of a request to the quiz that it is about, and to who is asking."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Protocol

from flask import Blueprint, g

from statquiz.papers.paper import Student
from statquiz.storage.assistants import Assistants
from statquiz.storage.course import as_listed
from statquiz.storage.links import INSTRUCTOR
from statquiz.web.class_marks import ClassMarks
from statquiz.web.classroom import Classroom
from statquiz.web.instructor.desk import Desk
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

    def every_desk(self) -> dict[str, Desk]: ...

    def desk(self) -> Desk:
        """Raises `Refusal` unless the link is the instructor's."""

    def marking_desk(self) -> Desk:
        """As `desk`, but an assistant's link is admitted too. Only marking may ask for it."""

    def assistants(self) -> Assistants:
        """Raises `Refusal` unless the link is the instructor's."""


class QuizDoor:
    """One quiz, served by itself."""

    prefix = "/<secret>"

    def __init__(self, room: Classroom) -> None:
        self._room, self._desk = room, Desk(room, ClassMarks(room))
        self._assistants = Assistants(room.record.database, room.lock)

    def visit(self) -> Visit:
        room, secret = self._room, g.secret
        return Visit(room, lambda: room.owner([room.holder(secret) or ""]))

    def desk(self) -> Desk:
        if self._room.holder(g.secret) != INSTRUCTOR:
            raise Refusal(404, *WRONG_LINK)
        return self._desk

    def every_desk(self) -> dict[str, Desk]:
        return {"": self._desk}

    def marking_desk(self) -> Desk:
        if assistant := self._assistants.holder(g.secret):
            return replace(self._desk, who=assistant.name, is_assistant=True)
        return self.desk()

    def assistants(self) -> Assistants:
        self.desk()
        return self._assistants


class CourseDoor:
    """Any quiz of a course."""

    prefix = "/<secret>/<quiz>"

    def __init__(self, served: ServedCourse) -> None:
        self.served = served
        self._desks: dict[Classroom, Desk] = {}

    def visit(self) -> Visit:
        room, papers = self._room(), self.served.papers(g.secret)
        if room.has_any(papers):
            return Visit(room, lambda: room.owner(papers))
        # In a hall's quiz the student has no paper of their own, so another quiz says who they are.
        student = self.served.student(g.secret)
        return Visit(room, lambda: student and as_listed(student, room.state.class_list))

    def desk(self) -> Desk:
        self._admit()
        return self._as_theirs(self._desk_of(self._room()))

    def desks(self) -> dict[str, Desk]:
        """Every quiz's desk by its name. Raises `Refusal` unless the link is the instructor's."""
        self._admit()
        return {name: self._as_theirs(desk) for name, desk in self.every_desk().items()}

    def every_desk(self) -> dict[str, Desk]:
        """As `desks`, for the server's own use: nobody is admitted."""
        return {name: self._desk_of(room) for name, room in self.served.rooms().items()}

    def marking_desk(self) -> Desk:
        if (desk := self.marking_desks().get(g.quiz)) is None:
            raise Refusal(404, *NO_SUCH_QUIZ, "../../-/marking/")
        return desk

    def marking_desks(self) -> dict[str, Desk]:
        """As `desks`, but an assistant's link is admitted too. Only marking may ask for them."""
        if not (assistant := self.served.assistant(g.secret)):
            return self.desks()
        return {
            name: replace(self._desk_of(room), who=assistant.name, is_assistant=True)
            for name, room in self.served.rooms().items()
        }

    def assistants(self) -> Assistants:
        self._admit()
        return self.served.assistants

    def _admit(self) -> None:
        if not self.served.is_instructor(g.secret):
            raise Refusal(404, *WRONG_LINK)

    def _as_theirs(self, desk: Desk) -> Desk:
        """A teacher who came from the LMS is logged under their own name."""
        held = self.served.lti.passes.all.get(g.secret)
        return replace(desk, who=held.name) if held else desk

    def _desk_of(self, room: Classroom) -> Desk:
        return self._desks.setdefault(room, Desk(room, ClassMarks(room)))

    def _room(self) -> Classroom:
        if (room := self.served.rooms().get(g.quiz)) is None:
            raise Refusal(404, *NO_SUCH_QUIZ)
        return room


def pages_under(name: str, prefix: str) -> Blueprint:
    """Pages whose views find the `secret` and the `quiz` of their address in Flask's `g`."""
    pages = Blueprint(name, __name__, url_prefix=prefix)

    @pages.url_value_preprocessor
    def take_link(endpoint: str | None, values: dict[str, Any] | None) -> None:
        g.secret, g.quiz = ((values or {}).pop(key, "") for key in ("secret", "quiz"))

    return pages
