"""`term.csv`: every student's points in each quiz, and their percentages."""

from __future__ import annotations

from collections.abc import Iterable

from statquiz.authoring.course import TERM_COLUMNS, Course
from statquiz.files.spreadsheet import to_csv
from statquiz.grading.term import Standing


def term_csv(course: Course, term: Iterable[Standing]) -> bytes:
    """A cell is empty where its quiz or group does not count for the student, or is held."""
    rows = (
        (
            *(each.student.id, each.student.name, each.student.email, each.section),
            *map(each.points.get, course.quizzes),
            *(percentage(each.groups.get(name)) for name in course.groups),
            percentage(each.total),
        )
        for each in term
    )
    return to_csv((*TERM_COLUMNS, *course.quizzes, *course.groups, "total"), rows)


def percentage(value: float | None) -> float | None:
    """To two decimals, with a half rounded up whatever float noise says."""
    return None if value is None else round(value + 1e-9, 2)
