"""The check of a course's `students.csv` that no single quiz can make."""

from __future__ import annotations

from statquiz.errors import InputError, suggest
from statquiz.files.tables import heading_key
from statquiz.grading.allowances import course_rows
from statquiz.grading.table_rows import whole
from statquiz.papers.paper import Student
from statquiz.storage.course import BuiltCourse


def check_course_table(opened: BuiltCourse) -> None:
    """Refuse a row that names no student of the course, or no quiz of it."""
    quizzes = opened.course.quizzes
    lists = [each.class_list for each in opened.ledgers.values()]
    for place, row in course_rows(opened.folder.students):
        try:
            who, *_, quiz = whole(row)
            if heading_key(quiz) not in ("", *map(heading_key, quizzes)):
                mend = suggest(quiz, quizzes, "quizzes")
                raise InputError(f"The course has no quiz `{quiz}`.", mend)
            if not any(each.directory.find(who) or each.find(Student(who)) for each in lists):
                known = (each.id for each in opened.students)
                raise InputError(f"No student here is `{who}`.", suggest(who, known, "students"))
        except InputError as error:
            raise InputError(error.problem, error.mend, place) from None
