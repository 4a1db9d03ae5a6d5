"""One student's work to all that a grading writes about them. It runs in any worker."""

from __future__ import annotations

from dataclasses import dataclass

from statquiz.intake.work import Work
from statquiz.ledger import open_blueprint, open_paper
from statquiz.marking.marks import Verdict
from statquiz.marking.overrides import Override, overridden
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
    found = assess(paper, task.work, open_blueprint(sources).plan, trust_code=trust_code)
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
