"""`files/times/`: changing when a quiz opens and is due, its time limit and its late rule."""

from __future__ import annotations

from functools import partial

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from statquiz.authoring.source import digest_of
from statquiz.commands.quiz_files import with_settings
from statquiz.errors import InputError, StatquizError
from statquiz.web.doors import Door, pages_under
from statquiz.web.instructor import tasks
from statquiz.web.instructor.job_pages import form_page, sent_before, start, to_job
from statquiz.web.instructor.quiz_form import fields_of, in_form_words, time_settings, zones

_STALE = "The quiz was changed after you opened this page, so nothing was saved."


def times_pages(door: Door) -> Blueprint:
    pages = pages_under("times", f"/i{door.prefix}/files/times")

    @pages.route("/", methods=["GET", "POST"])
    def times() -> ResponseReturnValue:
        desk = door.desk()
        room, quiz = desk.room, desk.room.state.quiz
        form = now = fields_of(quiz.schedule)
        version, fault = digest_of(quiz.source.text), ""
        if request.method == "POST":
            if job := sent_before():
                return to_job(job, "../")
            try:
                if request.form.get("version") != version:
                    raise InputError(_STALE, "Here are its times as they are now.")
                form = request.form.to_dict()
                changed = _changed(now, form)
                with room.lock:
                    with_settings(room.ledger, changed)
                task = partial(tasks.change_times, room.ledger.folder.root, changed)
                return to_job(start("Changing the times", task)[0], "../")
            except StatquizError as error:
                fault = in_form_words(error)
        listed = dict.fromkeys(filter(None, (*zones(), now["zone"])))
        page = form_page(
            "quiz_times.html", desk, form=form, zones=listed, version=version, fault=fault
        )
        return page, 400 if fault else 200

    return pages


def _changed(now: dict[str, str], form: dict[str, str]) -> dict[str, str]:
    """Only the keys whose fields were changed, so that the others stay as they are written."""
    old, new = time_settings(now, now["zone"]), time_settings(form, now["zone"])
    if not (changed := {key: value for key, value in new.items() if value != old[key]}):
        raise InputError("These are the times that the quiz has already.")
    return changed
