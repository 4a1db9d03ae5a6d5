"""The tables of one grading."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from statquiz.causes import Why
from statquiz.files.spreadsheet import Cell, csv_file, csv_lines, to_csv
from statquiz.grading.fates import Fate, page_fates, unowned_fates
from statquiz.grading.quiz_state import QuizState
from statquiz.grading.result import Result
from statquiz.grading.selection import Remark
from statquiz.marking.marks import Marks, Verdict
from statquiz.papers.paper import Paper, Student
from statquiz.render.markdown import to_text
from statquiz.render.sentences import for_instructor
from statquiz.reports.copying import Pair

GRADE_COLUMNS = (
    *("student", "name", "email", "score", "max_score", "status"),
    *("submitted", "late", "penalty"),
)
PART_COLUMNS = (
    *("student", "label", "exercise", "part", "typed"),
    *("verdict", "score", "max_score", "feedback", "read"),
)
# These notes only tell of what the instructor has done.
_ALREADY_DECIDED = (Why.TOTAL_SET, Why.READ_BY_HAND)


@dataclass(frozen=True, slots=True)
class Review:
    """Something for the instructor to look at. If it `holds`, its student has no score."""

    source: str
    cause: str
    student: Student | None
    receipt: str = ""
    holds: bool = False


@dataclass(frozen=True, slots=True)
class FileLine:
    """What became of a file or a table's row. `student` is an ID, or empty."""

    source: str
    fate: Fate
    student: str
    note: str
    receipt: str


@dataclass(frozen=True, slots=True)
class Change:
    """A score, or a status, that differs from the last grading's."""

    student: Student
    before: str
    after: str


def review_of(state: QuizState, results: Sequence[Result]) -> tuple[Review, ...]:
    """What holds a score, then what is nobody's, and then what is only worth knowing."""
    held, noted = [], []
    for result in results:
        student = result.student
        for each in result.holds:
            cause = for_instructor(each.cause, each.receipt)
            held.append(Review(each.source, cause, student, each.receipt, holds=True))
        # Another quiz's sheet holds nobody who has work of their own, but is still a slip to undo.
        strays = (
            Remark(f.cause, f.source, f.receipt)
            for f in result.files
            if f.fate == "review" and f.cause
        )
        for each in (*(r for r in strays if r not in result.holds), *result.notes):
            if each.cause.why not in _ALREADY_DECIDED:
                cause = for_instructor(each.cause, each.receipt)
                if result.score is not None and each.source == result.source:
                    cause = f"Marked, but: {cause}"
                noted.append(Review(each.source, cause, student, each.receipt))
    nobodys = (
        Review(each.source, for_instructor(each.cause, each.receipt), None, each.receipt)
        for each in unowned_fates(state.sorted.unowned)
        if each.fate == "review" and each.cause
    )
    return (*held, *nobodys, *noted)


def files_of(state: QuizState, results: Sequence[Result]) -> tuple[FileLine, ...]:
    fates = [(result.student.id, each) for result in results for each in result.files]
    fates += [("", each) for each in unowned_fates([*state.sorted.unowned, *state.sorted.ignored])]
    fates += page_fates(state.scanned.pages)
    lines = (
        FileLine(
            f.source, f.fate, id, for_instructor(f.cause, f.receipt) if f.cause else "", f.receipt
        )
        for id, f in fates
    )
    return tuple(sorted(lines, key=lambda each: each.source))


def grade_row(result: Result) -> tuple[Cell, ...]:
    student, time = result.student, result.submitted
    return (
        *(student.id, student.name, student.email, result.score, result.max_score, result.status),
        *(time.isoformat(" ", "seconds") if time else "", result.late, result.penalty or None),
    )


def grades_csv(results: Sequence[Result]) -> bytes:
    """The last columns are there only if some system gave a time, or lateness cost points."""
    if any(each.penalty for each in results):
        last = "penalty"
    elif any(each.submitted or each.late for each in results):
        last = "late"
    else:
        last = "status"
    width = GRADE_COLUMNS.index(last) + 1
    return to_csv(GRADE_COLUMNS[:width], (grade_row(each)[:width] for each in results))


def part_rows(student: Student, paper: Paper, marks: Marks) -> Iterator[tuple[Cell, ...]]:
    names = ((each.exercise, part.name) for each in paper.questions for part in each.parts)
    for name, mark in zip(names, marks.parts, strict=True):
        is_unreadable = mark.verdict is Verdict.UNREADABLE
        feedback = mark.read if is_unreadable else mark.feedback and to_text(mark.feedback)
        yield (
            *(student.id, mark.label, *name, mark.typed, mark.verdict.value),
            *(None if mark.is_pending else mark.score, mark.max_score),
            *(" ".join(feedback.split()), "" if is_unreadable else mark.read),
        )


def part_lines(student: Student, paper: Paper, marks: Marks) -> str:
    """One student's lines of `parts.csv`."""
    return csv_lines(part_rows(student, paper, marks))


def parts_csv(lines: Iterable[str]) -> bytes:
    return csv_file(PART_COLUMNS, lines)


def review_csv(reviews: Iterable[Review]) -> bytes:
    rows = (
        (r.source, s.id, r.cause, s.name, "yes" if r.holds else "no", r.receipt)
        for r in reviews
        for s in [r.student or Student("")]
    )
    return to_csv(("file", "student", "cause", "name", "holds_score", "receipt"), rows)


def files_csv(files: Iterable[FileLine]) -> bytes:
    rows = ((each.source, each.fate, each.student, each.note, each.receipt) for each in files)
    return to_csv(("file", "fate", "student", "note", "receipt"), rows)


def changes_csv(changes: Iterable[Change]) -> bytes:
    rows = ((each.student.id, each.student.name, each.before, each.after) for each in changes)
    return to_csv(("student", "name", "before", "after"), rows)


def copying_csv(pairs: Iterable[Pair]) -> bytes:
    rows = (
        (p.sender.id, p.classmate.id, p.paper, " ".join(p.exercises), f"{p.chance:.1e}")
        for p in pairs
    )
    return to_csv(("student", "classmate", "paper", "exercises", "chance"), rows)
