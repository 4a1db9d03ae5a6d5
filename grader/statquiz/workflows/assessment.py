"""The one route from a student's work to marks, whichever platform it came through."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from statquiz.answers.code import record
from statquiz.answers.values import as_typed
from statquiz.intake.sheet import heading_label
from statquiz.intake.work import Work
from statquiz.marking.follow_through import Plans
from statquiz.marking.marker import mark_paper
from statquiz.marking.marks import Marks
from statquiz.papers.paper import Paper, Part
from statquiz.render.dataset import write_csv
from statquiz.sandbox.job import Call, Job, NotRun, Reply
from statquiz.sandbox.supervisor import run


@dataclass(frozen=True, slots=True)
class Assessment:
    """The marks or else, in `review`, why there are none and what to do about it.

    `notes` are plain text for the student and the instructor, and say nothing of the key.
    `answers` give these marks again without running any code.
    """

    marks: Marks | None
    notes: tuple[str, ...] = ()
    review: str = ""
    answers: dict[str, str] = field(default_factory=dict)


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
    coded = [part for part in paper.parts() if part.form.signature]
    # Whatever was typed for a code part is source to run, and never a record of results.
    sources = {part.label: typed for part in coded if (typed := work.answers.get(part.label))}
    answers = {label: typed for label, typed in work.answers.items() if label not in sources}
    if work.code_doubt and len(sources) < len(coded):
        return Assessment(None, work.problems, work.code_doubt)
    blank = [p.label for p in paper.parts() if p not in coded and p.label not in answers]
    is_needed = bool(work.cells) and (not work.answers or len(sources) < len(coded))
    cells = work.cells if is_needed or blank else ()
    notes = list(work.problems)
    if cells or sources:
        steps = {f"Cell {number}": cell for number, cell in enumerate(cells, 1)} | _typed(sources)
        try:
            job = _job(paper, tuple(steps.values()), coded)
            reply = run(job, trust_code=trust_code, private=private)
        except NotRun as error:
            if is_needed or sources:
                return Assessment(None, work.problems, str(error))
            notes.append(
                f"The sheet has no {', '.join(blank)}, and the code beside it was not run."
            )
        else:
            given = {heading_label(k) or k: as_typed(v) for k, v in reply.answers.items()}
            taken = [label for label in blank if given.get(label)]
            if work.answers and taken:
                notes.append(f"The sheet has no {', '.join(taken)}, so the code's answer counts.")
            answers |= {label: given[label] for label in (taken if work.answers else given)}
            answers |= {p.label: _record(p, reply, sources.get(p.label, "")) for p in coded}
            if is_needed or sources or taken:
                places = list(steps)
                notes += [
                    f"{places[f.cell]}, line {f.line} failed. {f.problem}" for f in reply.faults
                ]
    notes += _strays(answers, paper)
    return Assessment(mark_paper(paper, answers, plans), tuple(notes), answers=answers)


def _typed(sources: Mapping[str, str]) -> dict[str, str]:
    """Cells for functions typed in a box, which have NumPy as those in the notebook do."""
    cells = {
        k: f"answers[{k!r}] = {v}" if v.startswith("lambda") else v for k, v in sources.items()
    }
    return {"NumPy": "import numpy as np", **cells} if cells else {}


def _job(paper: Paper, cells: tuple[str, ...], coded: Sequence[Part]) -> Job:
    files = {each.file: write_csv(each) for question in paper.questions for each in question.data}
    calls = (Call(p.label, p.form.signature.partition("(")[0], p.form.inputs) for p in coded)
    return Job(cells, files, tuple(calls), seed=paper.code)


def _record(part: Part, reply: Reply, source: str) -> str:
    if returned := reply.returned.get(part.label):
        problem = returned.problem and f"The function failed on a test input. {returned.problem}"
        return record(returned.values, problem, returned.source)
    if source or as_typed(reply.answers.get(part.label)):
        return record(
            (), f"No function is defined here. Begin `def {part.form.signature}:`.", source
        )
    return ""


def _strays(answers: Mapping[str, str], paper: Paper) -> list[str]:
    labels = {part.label for part in paper.parts()}
    return [
        f"This paper has no part {label}, so the answer given for it was not marked."
        for label, typed in answers.items()
        if typed and label not in labels
    ]
