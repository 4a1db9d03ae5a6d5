"""`explain`: what one student's paper accepts in one part, what they gave, and their result."""

from __future__ import annotations

from collections.abc import Mapping

from statquiz.commands.open_quiz import open_quiz
from statquiz.files.writing import PathLike
from statquiz.grading.result import Result
from statquiz.papers.paper import Paper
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
    paper.part(label)  # A wrong label is refused before any code is run.
    result = quiz.result(student)
    tried = quiz.mark(student, answers) if answers else None
    return explain_part(paper, result, label, quiz.decisions(student, label), tried)


def explain_part(
    paper: Paper, result: Result, label: str, decisions: list[str], tried: Result | None = None
) -> str:
    """The explanation of one part of the paper that a result is on, with who decided what."""
    question, part = paper.part(label)
    who = describe(result.student) if result.student.id != paper.code else result.student.name
    heading = f"{who}, paper {paper.code}, {label}: `{part.name}` of {question.exercise}"
    if result.has_retries:
        heading += f", try {result.try_at(question.number)}"
    return explanation(heading, question, part, result, tried, decisions)
