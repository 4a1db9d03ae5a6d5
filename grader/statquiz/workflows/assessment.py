"""The one route from a student's work to marks, whichever platform it came through."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from statquiz.answers.values import as_typed
from statquiz.intake.sheet import heading_label
from statquiz.intake.work import Work
from statquiz.marking.follow_through import Plans
from statquiz.marking.marker import mark_paper
from statquiz.marking.marks import Marks
from statquiz.papers.paper import Paper
from statquiz.render.dataset import write_csv
from statquiz.sandbox.job import Job, NotRun
from statquiz.sandbox.supervisor import run


@dataclass(frozen=True, slots=True)
class Assessment:
    """The marks or else, in `review`, why there are none and what to do about it.

    `notes` are plain text for the student and the instructor, and say nothing of the key.
    """

    marks: Marks | None
    notes: tuple[str, ...] = ()
    review: str = ""


def assess(
    paper: Paper,
    work: Work,
    plans: Plans,
    *,
    trust_code: bool = False,
    private: Sequence[Path] = (),
) -> Assessment:
    """Mark `work`, which `intake.submissions.collect` makes of a sheet, a notebook or a script.

    Code runs only if the marks depend on it, and only in isolation unless `trust_code` is set.
    Pass `private` only inside a grading container: the folders with the ledger, the results and
    the submissions. Where bubblewrap is missing, root closes them and runs code as another user.
    """
    answers, notes = work.answers, list(work.problems)
    if work.cells and not work.answers:
        try:
            reply = run(_job(paper, work.cells), trust_code=trust_code, private=private)
        except NotRun as error:
            return Assessment(None, work.problems, str(error))
        answers = {heading_label(k) or k: as_typed(v) for k, v in reply.answers.items()}
        notes += [f"Cell {f.cell + 1}, line {f.line} failed. {f.problem}" for f in reply.faults]
    return Assessment(mark_paper(paper, answers, plans), (*notes, *_strays(answers, paper)))


def _job(paper: Paper, cells: tuple[str, ...]) -> Job:
    files = {each.file: write_csv(each) for question in paper.questions for each in question.data}
    return Job(cells, files, seed=paper.code)


def _strays(answers: Mapping[str, str], paper: Paper) -> list[str]:
    labels = {part.label for part in paper.parts()}
    return [
        f"This paper has no part {label}, so the answer given for it was not marked."
        for label, typed in answers.items()
        if typed and label not in labels
    ]
