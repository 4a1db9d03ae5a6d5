"""A student's pages of a homework with `retry: fresh`: its questions, and each try at one.

A try's address has its number, so an old tab or a second click can never act on the next try.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from flask import Blueprint, abort, redirect, request
from flask.typing import ResponseReturnValue

from statquiz.papers.paper import Paper
from statquiz.papers.retries import Try
from statquiz.render.page import render_page
from statquiz.render.sentences import for_student, told_to_student
from statquiz.storage.drafts import Box, answers_in
from statquiz.web.classroom import Classroom, Sitting
from statquiz.web.forms import posted, readings
from statquiz.web.homework_desk import HomeworkDesk
from statquiz.web.site import Refusal
from statquiz.web.student.changes import (
    as_shown,
    digest,
    draft_reply,
    edition,
    is_from_page,
    posted_edits,
    posted_rivals,
)

_TRY = "/question/<int:question>/<int:number>"
_QUESTIONS = "../../../"


def add_homework_pages(
    pages: Blueprint,
    seen: Callable[[], tuple[Classroom, Sitting]],
    written: Callable[[Callable[[Classroom, Sitting], Any]], Any],
) -> None:
    """`seen` says who is asking. `written` does some work for them, within a write."""

    def at_try(work: Callable[[HomeworkDesk, Try], Any], question: int, number: int) -> Any:
        return written(lambda room, sitting: work(*_found(room, sitting, question, number)))

    @pages.get(f"{_TRY}/")
    def try_page(question: int, number: int) -> ResponseReturnValue:
        desk, at, boxes = at_try(lambda desk, at: (desk, at, desk.save(at)), question, number)
        if desk.homework.sent(at):
            return _marked_page(desk, at)
        return _open_page(desk, at, boxes)

    @pages.post(f"{_TRY}/")
    def try_form(question: int, number: int) -> ResponseReturnValue:
        is_sent = request.form.get("action") in ("submit", "check")
        return redirect(at_try(_hand_in if is_sent else _stay, question, number), 303)

    @pages.post(f"{_TRY}/draft")
    def try_draft(question: int, number: int) -> ResponseReturnValue:
        desk, at, boxes = at_try(lambda desk, at: (desk, at, _save(desk, at)), question, number)
        reply = draft_reply(desk.sitting, desk.paper(at), boxes)
        return reply | {"isClosed": reply["isClosed"] or bool(desk.homework.sent(at))}

    @pages.post(f"{_TRY}/again")
    def try_again(question: int, number: int) -> ResponseReturnValue:
        desk, at = _found(*seen(), question, number)
        if number < (latest := desk.homework.latest(question)):
            return redirect(f"../{latest}/", 303)
        if not desk.homework.sent(at):
            return redirect("./", 303)
        if cause := desk.homework.no_retry(question, desk.sitting.case.policy, desk.sitting.now):
            raise Refusal(403, "There is no further try", for_student(cause), _QUESTIONS)
        if not desk.issue_after(at):
            advice = "This question has no numbers that you have not had. Your marks stand."
            raise Refusal(409, "There is no further try", advice, _QUESTIONS)
        return redirect(f"../{number + 1}/", 303)


def questions_page(room: Classroom, sitting: Sitting) -> str:
    """Every question with its marks so far, and the way to its latest try."""
    desk = HomeworkDesk(room, sitting)
    result, is_running = desk.result()
    return _page(desk, "homework.html", sitting.paper, result=result, is_running=is_running)


def _found(
    room: Classroom, sitting: Sitting, question: int, number: int
) -> tuple[HomeworkDesk, Try]:
    is_asked = sitting.is_homework and 1 <= question <= len(sitting.paper.questions)
    if not (is_asked and 1 <= number <= sitting.case.homework.latest(question)):
        abort(404)
    return HomeworkDesk(room, sitting), Try(sitting.paper.code, question, number)


def _edition(at: Try, paper: Paper) -> str:
    return edition(paper).replace(paper.code, at.name, 1)


def _save(desk: HomeworkDesk, at: Try) -> dict[str, Box]:
    """Merge what was posted into the draft. Raises `Refusal` if the page shows another question."""
    paper = desk.paper(at)
    current, boxes = _edition(at, paper), {}
    seen = request.form.get("paper", current)
    if seen.partition(" ")[0] == at.name:
        edits = posted_edits(paper, desk.boxes(at)) if request.form else []
        boxes = desk.save(at, edits, posted_rivals("dismiss"))
    if seen != current and not desk.homework.sent(at):
        advice = (
            "Your instructor changed it after you opened this page, so nothing was handed in just"
            " now. Open it again, and answer it as it now stands."
        )
        raise Refusal(409, "This question has changed", advice, _QUESTIONS)
    return boxes


def _stay(desk: HomeworkDesk, at: Try) -> str:
    _save(desk, at)
    return "./?closed" if desk.homework.sent(at) else "./"


def _hand_in(desk: HomeworkDesk, at: Try) -> str:
    """Hand in the merged draft, unless the student should first be asked. Gives where to go."""
    paper, boxes = desk.paper(at), _save(desk, at)
    if sent := desk.homework.sent(at):
        return "./" if sent.sheet.answers == posted(paper) else "./?closed"
    if closed := desk.sitting.closed:
        advice = f"{for_student(closed)} What you typed is kept."
        raise Refusal(403, "This was not handed in", advice, "./")
    answers = answers_in(boxes)
    read = [label for label, (is_read, _) in readings(paper, answers).items() if is_read]
    if not read and not any(part.runs_code and part.label in answers for part in paper.parts()):
        return "./?nothing"
    if is_from_page():
        if request.form["action"] == "check" or answers != posted(paper):
            return "./?check=merged"
        is_whole = len(read) == len(paper.questions[0].parts)
        is_clean = is_whole and not any(box.rivals for box in boxes.values())
        if not is_clean and request.form.get("confirmed") != digest(answers):
            return "./?check"
    desk.submit(at, answers)
    return "./"


def _open_page(desk: HomeworkDesk, at: Try, boxes: dict[str, Box]) -> str:
    paper, answers = desk.paper(at), answers_in(boxes)
    draft = desk.homework.draft(at)
    if desk.sitting.closed:
        answers = draft.sheet.answers if draft else {}
    return _page(
        desk,
        "try_open.html",
        paper,
        at=at,
        answers=answers,
        boxes=boxes,
        readings=readings(paper, answers),
        shown=as_shown(boxes),
        edition=_edition(at, paper),
        confirmation=digest(answers),
    )


def _marked_page(desk: HomeworkDesk, at: Try) -> str:
    result, is_running = desk.result()
    sent = desk.homework.sent(at)
    assert sent
    tries = [each for each in result.tries if each.question == at.question and each.receipt]
    notes = (each for each in result.notes if each.receipt == sent.receipt)
    return _page(
        desk,
        "try_marked.html",
        desk.paper(at),
        at=at,
        sent=sent,
        tries=tries,
        marked=next((each for each in tries if each.number == at.number), None),
        notes=told_to_student(notes),
        is_running=is_running,
    )


def _page(desk: HomeworkDesk, template: str, paper: Paper, **context: object) -> str:
    return render_page(
        template,
        sitting=desk.sitting,
        policy=desk.sitting.case.policy,
        homework=desk.homework,
        paper=paper,
        asked=request.args,
        for_student=for_student,
        when=desk.room.time_writer(),
        is_in_course=desk.room.is_in_course,
        **context,
    )
