"""A course's list of students, and the page of one student over the term."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from flask import Blueprint
from flask.typing import ResponseReturnValue

from statquiz.authoring.course import Course
from statquiz.grading.appeals import open_appeals
from statquiz.grading.result import Case, Result
from statquiz.grading.term import Standing, standing
from statquiz.papers.paper import Student
from statquiz.reports.term_table import percentage
from statquiz.roster.directory import Directory
from statquiz.storage.course import as_listed
from statquiz.web.classroom import Classroom
from statquiz.web.doors import CourseDoor, pages_under
from statquiz.web.instructor.desk import Desk, desk_page
from statquiz.web.instructor.students.addresses import personal_link, student_at
from statquiz.web.instructor.students.history import Happening, history
from statquiz.web.instructor.students.listing import listing
from statquiz.web.instructor.students.quiz_page import marked_now


@dataclass(frozen=True, slots=True)
class _Row:
    """How many quizzes are `graded` and are `missing` past their time, and the open `appeals`."""

    student: Student
    section: str
    standing: Standing
    graded: int
    missing: int
    appeals: int


@dataclass(frozen=True, slots=True)
class _InQuiz:
    """One student in the quiz with this `name`."""

    name: str
    room: Classroom
    case: Case
    result: Result
    is_waiting: bool
    appeals: int
    history: list[Happening]


_COLUMNS: dict[str, Callable[[_Row], object]] = {
    "status": lambda row: (-len(row.standing.held), -row.appeals, -row.missing),
    "graded": lambda row: row.graded,
    "total": lambda row: row.standing.total,
}
_FILTERS: dict[str, Callable[[_Row], object]] = {
    "With a held score": lambda row: row.standing.held,
    "With missing work": lambda row: row.missing,
    "With an open appeal": lambda row: row.appeals,
}


def students_in_course(door: CourseDoor) -> Blueprint:
    pages = pages_under("students_in_course", "/i/<secret>/-/students")

    @pages.get("/")
    def everyone() -> ResponseReturnValue:
        rows = list(_rows(door.desks(), course := door.served.course))
        found = listing(rows, _COLUMNS, _FILTERS)
        context = {"course": course, "rows": rows, "listing": found, "filters": _FILTERS}
        return desk_page("students.html", desk=None, percentage=percentage, **context)

    @pages.get("/<path:key>/")
    def one(key: str) -> ResponseReturnValue:
        rooms = {name: desk.room for name, desk in door.desks().items()}
        student, course = student_at(key, rooms.values()), door.served.course
        quizzes = list(_quizzes(student, rooms))
        lists = ((each.room.state.class_list, each.case.student) for each in quizzes)
        section = next(filter(None, (c.enrolment.sections.get(s.id) for c, s in lists)), "")
        return desk_page(
            "student_term.html",
            desk=None,
            course=course,
            student=student,
            has_left=all(q.room.state.class_list.has_left(q.case.student) for q in quizzes),
            quizzes=quizzes,
            standing=standing(course, student, section, {q.name: q.result for q in quizzes}),
            link=personal_link(student, rooms.values()),
            percentage=percentage,
        )

    return pages


def _quizzes(student: Student, rooms: Mapping[str, Classroom]) -> Iterator[_InQuiz]:
    for name, room in rooms.items():
        if own := as_listed(student, room.state.class_list):
            case, done, is_waiting = marked_now(room, own)
            told = history(room, case, done.result)
            yield _InQuiz(name, room, case, done.result, is_waiting, _appeals(room)[own.id], told)


def _rows(desks: Mapping[str, Desk], course: Course) -> Iterator[_Row]:
    quizzes = [
        (name, desk.room.state.class_list, desk.marks.current(), _appeals(desk.room))
        for name, desk in desks.items()
    ]
    students, seen = dict[str, Student](), Directory()
    for _, _, marks, _ in quizzes:
        for id, each in marks.items():
            if not (id in students or seen.find(each.case.student)):
                seen.add(students.setdefault(id, each.case.student))
    for student in students.values():
        results, section, appeals = dict[str, Result](), "", 0
        for name, listed, marks, waiting in quizzes:
            if (own := as_listed(student, listed) or student).id in marks:
                results[name] = marks[own.id].result
                section = section or listed.enrolment.sections.get(own.id, "")
                appeals += waiting[own.id]
        graded = sum(each.status == "graded" for each in results.values())
        missing = sum(each.is_overdue for each in results.values())
        found = standing(course, student, section, results)
        yield _Row(student, section, found, graded, missing, appeals)


def _appeals(room: Classroom) -> Counter[str]:
    """How many open appeals each student has, by ID."""
    with room.lock:
        return Counter(s.id for s, _ in open_appeals(room.record.desk, room.state.class_list))
