"""The page that waits for a job and then shows its outcome, under a quiz's or a course's files."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Hashable

from flask import Blueprint, g, redirect, request, send_file
from flask.typing import ResponseReturnValue

from statquiz.web.instructor.desk import Desk, desk_page
from statquiz.web.instructor.jobs import Job, Task, jobs
from statquiz.web.site import Refusal

_GONE = (
    "This job is no longer kept",
    "What it changed stays changed. If you came for a file, ask for it again under Files.",
)


def form_page(template: str, desk: Desk | None, **context: object) -> str:
    """A page of a quiz or the course. Its forms send `once`, so that two presses are one job."""
    context["once"] = secrets.token_hex(8)
    return desk.page(template, **context) if desk else desk_page(template, desk=None, **context)


def start(title: str, task: Task, *more: Hashable) -> tuple[Job, bool]:
    """Start the job that this form asks for, unless it was sent before with the same `more`."""
    return jobs().start(title, task, g.quiz, _key(*more))


def sent_before() -> Job | None:
    """The job that this very form has started already, if it has."""
    return jobs().with_key(_key())


def _key(*more: Hashable) -> Hashable:
    typed = tuple(request.form.items(multi=True)) if "once" in request.form else object()
    return request.path, typed, more


def to_job(job: Job, files: str = "") -> ResponseReturnValue:
    """Send the browser to the job's page. `files` is the way from this address to `files/`."""
    return redirect(f"{files}jobs/{job.id}/", 303)


def add_job_pages(pages: Blueprint, admit: Callable[[], Desk | None]) -> None:
    """`admit` refuses anyone but the instructor, and gives the quiz's desk if there is one."""

    def find(id: str) -> Job:
        if not (found := [each for each in jobs().latest() if each.id == id]):
            raise Refusal(404, *_GONE)
        return found[0]

    @pages.get("/jobs/<id>/")
    def job(id: str) -> ResponseReturnValue:
        desk, found = admit(), find(id)
        running = (each for each in jobs().unfinished() if each.future.running())
        ahead = next((each for each in running if each is not found), None)
        return form_page("job.html", desk, job=found, outcome=found.outcome, ahead=ahead)

    @pages.post("/jobs/<id>/")
    def accept_offer(id: str) -> ResponseReturnValue:
        admit()
        outcome = find(id).outcome
        if not (outcome and (offer := outcome.offer)):
            raise Refusal(404, *_GONE)
        return to_job(jobs().start(offer.title, offer.task, g.quiz, id)[0], "../../")

    @pages.get("/jobs/<id>/<int:number>")
    def download(id: str, number: int) -> ResponseReturnValue:
        admit()
        outcome = find(id).outcome
        if not outcome or number >= len(outcome.files):
            raise Refusal(404, *_GONE)
        return send_file(outcome.files[number], as_attachment=True)
