"""One student's page in one quiz: their marks, what they are allowed, and their history."""

from __future__ import annotations

import re

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue

from statquiz.commands.explain import explain_part
from statquiz.errors import InputError, StatquizError
from statquiz.grading.appeals import appeals_in
from statquiz.grading.quiz_state import Done
from statquiz.grading.result import Case
from statquiz.marking.marks import VERDICT_WORDS
from statquiz.marking.overrides import TOTAL, item_name
from statquiz.papers.paper import Student
from statquiz.render.desk_sentences import for_desk
from statquiz.reports.history import who_decided
from statquiz.storage.desk import Kind
from statquiz.storage.presses import desk_press, undo
from statquiz.storage.record import Route
from statquiz.web.classroom import Classroom
from statquiz.web.doors import Door, pages_under
from statquiz.web.instructor.desk import Desk
from statquiz.web.instructor.students import decisions
from statquiz.web.instructor.students.addresses import personal_link, student_at
from statquiz.web.instructor.students.history import history, own_presses, own_work
from statquiz.web.site import Refusal, as_download


def student_in_quiz(door: Door) -> Blueprint:
    pages = pages_under("student_in_quiz", f"/i{door.prefix}/students")

    @pages.get("/")
    def everyone() -> ResponseReturnValue:
        door.desk()
        return redirect("../")

    @pages.route("/<path:key>/", methods=["GET", "POST"])
    def one(key: str) -> ResponseReturnValue:
        desk = door.desk()
        student = student_at(key, [desk.room])
        if request.method != "POST":
            receipt = request.args.get("file")
            return _download(desk.room, student, receipt) if receipt else _page(desk, student)
        try:
            return redirect(f"./?done={_act(desk, student)}", 303)
        except StatquizError as error:
            return _page(desk, student, error), 400

    return pages


def marked_now(room: Classroom, student: Student) -> tuple[Case, Done, bool]:
    """A student's case, its result, and whether that still waits for code to be run."""
    with room.lock:
        case = room.state.case(student)
    return case, *room.marked(case, room.clock())


def _act(desk: Desk, student: Student) -> str:
    """Do what the form asks, and give the name of the press that it is about."""
    form, action = request.form, request.form.get("action")
    if action == "make-up":
        decisions.issue_make_up(desk, student, decisions.number(form, "sitting"))
        return "make-up"
    with desk.room.lock:  # No hand-in may come between the check of an answer and its mark.
        if press := form.get("undo"):
            if press not in own_presses(desk.room.state, student):
                raise InputError("That was not decided for this student alone.", "See History.")
            undo(desk.room.record, press, desk.who)
            return press
        case, done, _ = marked_now(desk.room, student)
        if action == "override":
            return desk_press(decisions.override(desk, case, done, form))
        if action == "allow":
            return desk_press(decisions.allow(desk, case, form))
    raise InputError("That form is not one of this page's.", "Nothing was changed.")


def _page(desk: Desk, student: Student, error: StatquizError | None = None) -> str:
    room = desk.room
    case, done, is_waiting = marked_now(room, student)
    paper, result = done.paper, done.result
    asked = request.form.get("label") or request.args.get("part", "")
    label = asked if any(part.label == asked for part in paper.parts()) else ""
    with room.lock:
        state = room.state
        listed, log = state.class_list, room.record.desk
        key = listed.key(student)
        entries, standing = log.history(key), log.standing(key)
        allowed = decisions.allowed_at_desk(state, student)
    happenings = history(room, case, result)
    marked = (e for e in standing if e.decided.kind is Kind.MARK and e.decided.value)
    return desk.page(
        "student.html",
        student=student,
        desk_press=desk_press,
        in_section=listed.enrolment.sections.get(student.id, ""),
        has_left=listed.has_left(student),
        seat=listed.by_code.get(listed.code_of(student)),
        link=personal_link(student, [room]),
        policy=case.policy,
        has_work=case.has_work,
        scanned_pages=state.scanned.of(student),
        now=room.clock(),
        sat=paper,
        result=result,
        is_waiting=is_waiting,
        marks={mark.label: mark for mark in result.marks.parts} if result.marks else {},
        verdict_words=VERDICT_WORDS,
        cause_in_words=for_desk,
        label=label,
        explanation=label and _explained(room, done, label),
        shown={each: decisions.shown_answer(case, done, each) for each in (label, TOTAL) if each},
        marked_at_desk={e.decided.label: e for e in marked if e.decided.paper in (case.paper, "")},
        marked_in_file=state.tables.overrides.get(student.id, {}),
        overrides_file=state.ledger.folder.overrides,
        allowed=allowed,
        allowed_in_files=decisions.files_that_allow(state, student),
        zone=decisions.zone_name(state.quiz.schedule.zone),
        appeals=[a for a in appeals_in(entries) if a.paper == result.paper and not a.answer],
        history=happenings,
        undoable={each.line.press for each in happenings if each.line and each.can_be_undone},
        last=max((each.batch for each in entries), default=0),
        done=request.args.get("done"),
        error=error,
        typed=request.form,
    )


def _explained(room: Classroom, done: Done, label: str) -> str:
    question, part = done.paper.part(label)
    names = (label, item_name(question.exercise, part.name))
    with room.lock:
        decided = who_decided(room.state, done.result.student, names)
    return explain_part(done.paper, done.result, label, decided)


def _download(room: Classroom, student: Student, receipt: str) -> ResponseReturnValue:
    """One of the student's hand-ins, exactly as it came."""
    case, done, _ = marked_now(room, student)
    work = next((each for each in own_work(case, done.result) if each.receipt == receipt), None)
    with room.lock:
        content = room.record.content(receipt) if work else None
    if work is None or content is None:
        raise Refusal(404, "There is no such hand-in", "The student's page lists theirs.", "./")
    unnamed = f"{receipt}.{'json' if work.route is Route.ONLINE else 'csv'}"
    name = re.split(r"[/\\]", work.hand_in.names[-1])[-1] if work.hand_in.names else unnamed
    name = re.sub(r"[^\w. ()-]", "_", name) or unnamed
    return as_download(content, name)
