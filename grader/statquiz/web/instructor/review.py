"""The review queue's page, for a quiz and for a whole course: one matter at a time."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from dataclasses import replace
from pathlib import PurePosixPath
from urllib.parse import urlencode

from flask import Blueprint, abort, g, redirect, request
from flask.typing import ResponseReturnValue

from statquiz.causes import Cause
from statquiz.errors import InputError
from statquiz.grading.appeals import Appeal
from statquiz.grading.decisions import withdraw_placed
from statquiz.grading.remedies import Count, Remedy, apply
from statquiz.grading.work import file_of
from statquiz.render.desk_sentences import for_desk
from statquiz.reports.history import UNDONE, history
from statquiz.roster.directory import describe
from statquiz.web.classroom import Classroom
from statquiz.web.doors import CourseDoor, Door, pages_under
from statquiz.web.instructor import evidence
from statquiz.web.instructor.desk import Desk, desk_page
from statquiz.web.instructor.history import undo_press
from statquiz.web.instructor.matter import Choice, Matter
from statquiz.web.instructor.review_queue import matter_at, quiz_queue
from statquiz.web.site import as_download

_LISTED = 20


def review_pages(door: Door) -> Blueprint:
    pages = pages_under("review", f"/i{door.prefix}/review")

    @pages.route("/", methods=["GET", "POST"])
    def review() -> ResponseReturnValue:
        desk = door.desk()
        return _Queue(door, {g.quiz: desk}, desk.page).respond()

    @pages.get("/file/<receipt>")
    def file(receipt: str) -> ResponseReturnValue:
        """A hand-in's own bytes, only ever to be saved: a student wrote them."""
        room = door.desk().room
        with room.lock:
            content = room.record.content(receipt)
        if content is None:
            abort(404)
        name = PurePosixPath(file_of(request.args.get("name", ""))).name
        name = re.sub(r"[^\w. -]", "_", name) or receipt
        return as_download(content, name)

    return pages


def course_review_page(door: CourseDoor) -> Blueprint:
    pages = pages_under("course_review", "/i/<secret>/-/review")

    @pages.route("/", methods=["GET", "POST"])
    def review() -> ResponseReturnValue:
        return _Queue(door, door.desks(), desk_page).respond()

    return pages


class _Queue:
    """One request to the queue of these `desks`, which are by the names of their quizzes.

    The address says which matter is wanted: the one `at` a place in a `quiz` or, once that is
    settled, whichever has moved up to its number `n`.
    """

    def __init__(self, door: Door, desks: Mapping[str, Desk], page: Callable[..., str]) -> None:
        self.door, self.desks, self.page = door, desks, page
        self.quiz, self.at = request.values.get("quiz", g.quiz), request.values.get("at", "")
        self.number = request.values.get("n", 0, int)

    def respond(self) -> ResponseReturnValue:
        if request.method != "POST":
            return self._shown()
        if (desk := self.desks.get(self.quiz)) is None:
            abort(404)
        if undone := request.form.get("undo"):
            undo_press(desk, undone)
            return self._on(done=undone)
        with desk.room.lock:
            matter = matter_at(desk.room, self.at, request.form.get("reply", "").strip())
            if not matter or matter.seen != request.form.get("seen"):
                return self._on(changed="yes")
            try:
                remedy, problem = _chosen(matter), ""
                if not (to_confirm := _to_confirm(desk.room, matter, remedy)):
                    press = apply(desk.room.state, remedy, desk.who)
            except InputError as error:
                problem = f"{error.problem} {error.mend}".replace("`", "")
        if problem:
            return self._shown(problem), 422
        if to_confirm:
            return self._shown(to_confirm=to_confirm)
        if isinstance(remedy, Count) and remedy.work.hand_in.may_be_elsewhere:
            self._leave_other_quizzes(desk.who)
        return self._on(done=press)

    def _on(self, **news: str) -> ResponseReturnValue:
        place = {"quiz": self.quiz, "at": self.at, "n": self.number}
        return redirect(f"./?{urlencode(place | news)}", 303)

    def _leave_other_quizzes(self, who: str) -> None:
        desks = self.door.desks().values() if isinstance(self.door, CourseDoor) else ()
        with ExitStack() as stack:
            for each in desks:
                stack.enter_context(each.room.lock)
            withdraw_placed([each.room.state for each in desks], who)

    def _shown(self, problem: str = "", to_confirm: evidence.Button | None = None) -> str:
        queues = {name: quiz_queue(name, desk) for name, desk in self.desks.items()}
        lines = [line for each in queues.values() for line in each.lines]
        asked = (n for n, each in enumerate(lines) if (each.quiz, each.at) == (self.quiz, self.at))
        number = next(asked, self.number if 0 <= self.number < len(lines) else 0)
        first = number - number % _LISTED
        return self.page(
            "review.html",
            queues=queues,
            titles={name: desk.room.state.quiz.title for name, desk in self.desks.items()},
            lines=lines,
            number=number,
            listed=range(first, min(first + _LISTED, len(lines))),
            about=_about,
            problem=problem,
            to_confirm=to_confirm,
            typed={name: request.form.get(name, "") for name in ("box", "text")},
            reply=request.form.get("reply", ""),
            is_changed="changed" in request.args,
            came_from={"quiz": self.quiz, "at": self.at, "n": self.number},
            **self._done(),
            **(self._matter(lines[number].quiz, lines[number].at) if lines else {"matter": None}),
        )

    def _done(self) -> dict[str, object]:
        """What the last press did, as the history has it."""
        press, desk = request.args.get("done"), self.desks.get(self.quiz)
        done = []
        if press and desk:
            with desk.room.lock:
                done = [each for each in history(desk.room.state) if each.press == press]
        return {"done": done, "is_undone": bool(done) and done[0].status == UNDONE}

    def _matter(self, quiz: str, at: str) -> dict[str, object]:
        room = self.desks[quiz].room
        with room.lock:
            if not (matter := matter_at(room, at)):
                return {"matter": None}
            return {
                "matter": matter,
                "appeal": matter.cause if isinstance(matter.cause, Appeal) else None,
                "buttons": list(evidence.buttons(room, matter)),
                "pictures": self.desks[quiz].handwriting(matter.written),
                "facts": evidence.facts(room, matter.sheets),
                "answers": evidence.answers(matter),
                **({"paper": matter.paper} if matter.part else {}),
            }


def _about(cause: Cause | Appeal) -> str:
    if isinstance(cause, Appeal):
        return f"Appeals the mark of {cause.label}: “{cause.text}”"
    return for_desk(cause)


def _to_confirm(room: Classroom, matter: Matter, remedy: Remedy) -> evidence.Button | None:
    """The button to press first, if an ID that was typed would replace that student's own work."""
    if not isinstance(remedy, Count) or "box" not in request.form or "sure" in request.form:
        return None
    if not ((case := room.state.case(remedy.student)).has_work or case.drafted):
        return None
    choice = Choice(f"Count this in place of the work of {describe(remedy.student)}", remedy)
    return next(evidence.buttons(room, replace(matter, hold=None, choices=[choice])))


def _chosen(matter: Matter) -> Remedy:
    form = request.form
    if box := matter.boxes.get(form.get("box", "")):
        if not (text := form.get("text", "").strip()):
            raise InputError("The box is empty.")
        return box.remedy(text)
    if not 0 <= (number := form.get("choice", -1, int)) < len(matter.choices):
        raise InputError("That is not one of the choices.")
    return matter.choices[number].remedy
