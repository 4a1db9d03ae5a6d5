"""The student whom an address at the desk names, and that student's own link."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress

from flask import abort, redirect, request

from statquiz.papers.paper import Student
from statquiz.render.student_keys import student_id, student_key
from statquiz.storage.course import CourseRecord, as_listed
from statquiz.storage.record import ADDRESS
from statquiz.web.classroom import Classroom
from statquiz.web.site import Refusal


def student_at(key: str, rooms: Iterable[Classroom]) -> Student:
    """The student whom an address names. Raises `Refusal` if none of these quizzes has them."""
    known = [room.state.students for room in rooms]
    ids = (student_id(key), key)
    if not (student := next((each[id] for id in ids for each in known if id in each), None)):
        raise Refusal(404, "There is no such student", "Find them in the list of students.")
    if "/" in key:  # The page's relative links would go wrong under such an address.
        is_quoted = "%2F" in request.environ.get("REQUEST_URI", "").upper()
        steps = 1 if is_quoted else 1 + key.count("/")
        abort(redirect(f"{'../' * steps}{student_key(student.id)}/"))
    return student


def personal_link(student: Student, rooms: Iterable[Classroom]) -> str:
    """The link that a student was given, or nothing if they have none."""
    for room in rooms:
        listed = room.state.class_list
        if not ((own := as_listed(student, listed)) and listed.codes_of(own)):
            continue
        if not room.is_in_course:
            with room.lock:
                return f"{room.record.setting(ADDRESS)}/p/{room.record.links.of(listed.key(own))}/"
        # A paper has no link until the course has been built or served with it.
        with CourseRecord(room.ledger.folder.course) as record, suppress(IndexError):
            return f"{record.setting(ADDRESS)}/p/{record.link(listed.key(own))}/"
    return ""
