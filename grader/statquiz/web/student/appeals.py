"""A student's served feedback page, from which they can appeal the mark of a part."""

from __future__ import annotations

from flask import redirect, request
from flask.typing import ResponseReturnValue

from statquiz.grading.appeals import LONGEST_APPEAL, Appeal, appeals_in, new_appeal
from statquiz.grading.quiz_state import Done
from statquiz.grading.result import Result
from statquiz.render.feedback import feedback_page
from statquiz.roster.directory import describe
from statquiz.web.classroom import Classroom
from statquiz.web.site import with_link_back


def feedback_with_appeals(room: Classroom, done: Done) -> ResponseReturnValue:
    """Take the appeal that was posted, if any. One that is refused comes back with its text."""
    result, label = done.result, request.form.get("label", "")
    text, problem = request.form.get("text", "").replace("\r\n", "\n").strip(), ""
    if request.method == "POST" and not (problem := _take(room, result, label, text)):
        return redirect(f"feedback#appeal-{label}", 303)
    with room.lock:
        pictures = room.state.pictures(result.written)
    pieces = feedback_page(
        done.paper,
        result,
        "feedback_served.html",
        pictures=pictures,
        appeals=_appeals(room, result),
        scores=_open_to_appeal(result),
        longest=LONGEST_APPEAL,
        refused={"label": label, "text": text, "problem": problem},
        when=room.time_writer(),
    )
    page = b"".join(pieces).decode()
    if room.is_in_course and result.score != result.max_score:
        page = with_link_back(page, "Practise what you got wrong", "../-/practice/")
    back = ("All quizzes", "../") if room.is_in_course else ("Back to your paper", "./")
    return with_link_back(page, *back), 400 if problem else 200


def _take(room: Classroom, result: Result, label: str, text: str) -> str:
    """Store an appeal, or say why not."""
    scores = _open_to_appeal(result)
    if request.form.get("paper") != result.paper:
        return "Your paper has changed since you opened that page."
    if label not in scores:
        return "That part has no mark to appeal."
    if not text:
        return "Say why you think that the mark is wrong."
    if len(text) > LONGEST_APPEAL:
        return f"It has {len(text):,} characters. Shorten it to {LONGEST_APPEAL:,}."
    with room.lock:
        earlier = (each for each in _appeals(room, result) if each.label == label)
        if waiting := next((each for each in earlier if not each.answer), None):
            return "" if waiting.text == text else f"Your earlier appeal of {label} is waiting."
        key = room.state.class_list.key(result.student)
        appeal = new_appeal(key, result.paper, label, text, scores[label])
        room.record.desk.add(describe(result.student), [appeal])
    return ""


def _open_to_appeal(result: Result) -> dict[str, float]:
    """The score of each part whose mark the student is shown."""
    is_shown = result.are_marks_sound and result.status != "excused"
    marks = result.marks.parts if result.marks and is_shown else ()
    return {each.label: each.score for each in marks if not each.is_pending}


def _appeals(room: Classroom, result: Result) -> list[Appeal]:
    with room.lock:
        entries = room.record.desk.history(room.state.class_list.key(result.student))
    return [each for each in appeals_in(entries) if each.paper == result.paper]
