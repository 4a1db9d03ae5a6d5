"""The checks of the tables in a course's `private/` that no single quiz can make."""

from __future__ import annotations

from statquiz.errors import InputError, Place, suggest
from statquiz.files.tables import heading_key
from statquiz.grading.allowances import course_rows
from statquiz.grading.table_rows import whole
from statquiz.papers.paper import Student
from statquiz.storage.course import BuiltCourse
from statquiz.storage.folder import QuizFolder, saved_as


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


def check_no_course_overrides(opened: BuiltCourse) -> None:
    """Refuse an `overrides.csv` beside the course's `students.csv`, where no quiz would read it."""
    as_quiz = QuizFolder(opened.folder.root)
    if (found := saved_as(as_quiz.overrides)) and not as_quiz.ledger.exists():
        example = opened.folder.quiz(next(iter(opened.ledgers))).overrides
        raise InputError(
            "Scores are set for one quiz at a time, so nothing here would count.",
            f"Move this into the `private` folder of the quiz that it is for, as in {example}.",
            Place(str(found[0])),
        )
