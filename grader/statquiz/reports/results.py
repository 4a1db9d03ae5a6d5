"""The tables of one grading."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from statquiz.intake.work import FileFate, Review
from statquiz.marking.marks import Mark, Marks, Verdict
from statquiz.papers.paper import Paper, Student
from statquiz.render.markdown import to_text
from statquiz.reports.spreadsheet import Cell, to_csv

Status = Literal["graded", "missing", "review"]


@dataclass(frozen=True, slots=True)
class PartResult:
    exercise: str
    part: str
    mark: Mark


@dataclass(frozen=True, slots=True)
class Grade:
    """One student's result. Only a `graded` one has a score; the others have none, not zero."""

    student: Student
    status: Status
    max_score: float
    score: float | None = None
    parts: tuple[PartResult, ...] = ()

    @classmethod
    def of(cls, student: Student, paper: Paper, marks: Marks) -> Grade:
        names = ((each.exercise, part.name) for each in paper.questions for part in each.parts)
        parts = (PartResult(*name, mark) for name, mark in zip(names, marks.parts, strict=True))
        return cls(student, "graded", marks.max_score, marks.score, tuple(parts))


def grades_csv(grades: Iterable[Grade]) -> bytes:
    rows = (
        (g.student.id, g.student.name, g.student.email, g.score, g.max_score, g.status)
        for g in grades
    )
    return to_csv(("student", "name", "email", "score", "max_score", "status"), rows)


def parts_csv(grades: Iterable[Grade]) -> bytes:
    header = "student,label,exercise,part,typed,verdict,score,max_score,feedback"
    return to_csv(header.split(","), (row for grade in grades for row in _part_rows(grade)))


def review_csv(reviews: Iterable[Review]) -> bytes:
    rows = ((each.source, each.student.id if each.student else "", each.cause) for each in reviews)
    return to_csv(("file", "student", "cause"), rows)


def files_csv(files: Iterable[FileFate]) -> bytes:
    rows = ((each.source, each.fate, each.student, each.note) for each in files)
    return to_csv(("file", "fate", "student", "note"), rows)


def _part_rows(grade: Grade) -> Iterator[tuple[Cell, ...]]:
    for result in grade.parts:
        mark = result.mark
        feedback = mark.read if mark.verdict is Verdict.UNREADABLE else to_text(mark.feedback)
        yield (
            *(grade.student.id, mark.label, result.exercise, result.part, mark.typed),
            *(mark.verdict.value, mark.score, mark.max_score, " ".join(feedback.split())),
        )
