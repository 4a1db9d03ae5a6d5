"""`explain`: what one student's paper accepts in one part, what they gave, and their result."""

from __future__ import annotations

from collections.abc import Mapping

from statquiz.commands.open_quiz import open_quiz
from statquiz.files.writing import PathLike
from statquiz.reports.explanation import explanation
from statquiz.roster.directory import describe


def explain(
    folder: PathLike,
    student: str,
    label: str,
    *,
    answers: Mapping[str, str] | None = None,
    trust_code: bool = False,
) -> str:
    """Explain a part such as `1b` for a student (an ID, an email, a name or a paper code).

    With `answers` by label, it also marks the one given for this part, after the earlier ones.
    """
    quiz, label = open_quiz(folder, trust_code=trust_code), label.strip().lower()
    paper = quiz.paper(student)
    question, part = paper.part(label)
    result = quiz.result(student)
    tried = quiz.mark(student, answers) if answers else None
    who = describe(result.student) if result.student.id != paper.code else result.student.name
    heading = f"{who}, paper {paper.code}, {label}: `{part.name}` of {question.exercise}"
    if result.has_retries:
        heading += f", try {result.try_at(question.number)}"
    return explanation(heading, question, part, result, tried, quiz.decisions(student, label))
