"""One student's work to all that a grading writes about them. It runs in any worker."""

from __future__ import annotations

from dataclasses import dataclass, replace

from statquiz.intake.work import Work
from statquiz.ledger import open_blueprint, open_paper
from statquiz.marking.marks import Verdict
from statquiz.marking.overrides import Override, item_name, overridden
from statquiz.papers.paper import Paper
from statquiz.render.feedback import feedback_page
from statquiz.reports.observations import Seen, observe
from statquiz.reports.results import part_lines
from statquiz.workflows.assessment import assess


@dataclass(frozen=True, slots=True)
class Task:
    """`paper` is as the ledger stores it."""

    paper: bytes
    work: Work
    overrides: dict[str, Override]


@dataclass(frozen=True, slots=True)
class Scored:
    """There is no `score` while a cause for `review` stands."""

    score: float | None
    review: str = ""
    notes: tuple[str, ...] = ()
    page: bytes = b""
    lines: str = ""
    seen: list[Seen] | None = None


def score(sources: bytes, trust_code: bool, task: Task) -> Scored:
    paper, student = open_paper(task.paper), task.work.student
    plans = open_blueprint(sources).plan
    found = assess(paper, task.work, plans, trust_code=trust_code)
    if found.marks is None and (rest := _without_code(paper, task)):
        found = assess(paper, rest, plans)
    if found.marks is None:
        return Scored(None, found.review)
    marks = overridden(paper, found.marks, task.overrides)
    review = ""
    if waiting := [mark.label for mark in marks.parts if mark.verdict is Verdict.UNMARKED]:
        review = (
            f"You have yet to mark {', '.join(waiting)}. Read the answer in parts.csv, add a row"
            " to private/overrides.csv, and grade again."
        )
    return Scored(
        None if waiting else marks.score,
        review,
        found.notes,
        feedback_page(paper, marks, student=student, notes=found.notes).encode(errors="replace"),
        part_lines(student, paper, marks),
        observe(paper, marks),
    )


def _without_code(paper: Paper, task: Task) -> Work | None:
    """The work less its code, if the instructor has marked every part that could rest on that."""
    work = task.work
    has_program = work.cells or work.code_doubt  # It may answer what the sheet leaves blank.
    plain = {p.label for p in paper.parts() if not p.form.signature}
    plain = plain & work.answers.keys() if has_program else plain
    for question in paper.questions:
        for part in question.parts:
            names = (part.label, item_name(question.exercise, part.name))
            given = [task.overrides[name] for name in names if name in task.overrides]
            if part.label not in plain and not any(each.is_final for each in given):
                return None
    answers = {label: typed for label, typed in work.answers.items() if label in plain}
    return replace(work, answers=answers, cells=(), code_doubt="")
