"""`grade`: mark what was handed in against the ledger."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from statquiz.errors import InputError, Place
from statquiz.intake.submissions import collect
from statquiz.intake.work import FileFate, Intake, Review, Work
from statquiz.ledger import Ledger
from statquiz.marking.marker import mark_paper
from statquiz.papers.blueprint import Seat
from statquiz.papers.paper import Paper
from statquiz.render.feedback import feedback_page
from statquiz.reports.results import Grade, files_csv, grades_csv, parts_csv, review_csv
from statquiz.workflows.carryover import joined, recall, remember
from statquiz.workflows.folders import (
    PathLike,
    as_paths,
    check_ours,
    check_unseen,
    claimed,
    file_name,
    write,
)
from statquiz.workflows.progress import tracked

_TABLES = ("grades.csv", "parts.csv", "review.csv", "files.csv")


@dataclass(frozen=True, slots=True)
class Graded:
    """A grade for every student, what needs a look, and what became of each file.

    `kept` counts the students whose answers are from an earlier grading.
    """

    folder: Path
    grades: tuple[Grade, ...]
    review: tuple[Review, ...]
    files: tuple[FileFate, ...]
    kept: int


def grade(
    folder: PathLike,
    submissions: PathLike | Iterable[PathLike] | None = None,
    *,
    out: PathLike | None = None,
) -> Graded:
    """Mark answer sheets (files, folders or zips) against the papers that `build` wrote.

    The results go to `out`, by default `results` in that folder. Work that was graded there
    before is marked again, and counts unless the student has handed in something else since.
    """
    folder, paths = Path(folder), as_paths(submissions)
    results = folder / "results" if out is None else Path(out)
    with Ledger(folder) as ledger:
        _check_results(folder, paths, results)
        with claimed(folder / "private"), claimed(results):
            return _grade(ledger, paths, results)


def _check_results(folder: Path, paths: list[Path], results: Path) -> None:
    check_unseen(results)
    if results.resolve() in (path.resolve() for path in (folder / "private", *paths)):
        problem = "The results need a folder of their own."
        raise InputError(problem, "Choose another `--out`.", Place(str(results)))
    check_ours(results, (*_TABLES, "feedback"))


def _intake(seats: list[Seat], paths: list[Path], results: Path) -> tuple[Intake, int]:
    """All that counts, and how many students' work is from an earlier grading."""
    issued = {seat.code: seat.student for seat in seats}
    new = collect(paths, issued)
    handed_in = joined(recall(results, seats[0].code), new, paths)
    if all(file.fate == "ignored" for file in (new if paths else handed_in.intake).files):
        raise InputError(
            "There is nothing to grade.",
            "Name the answer sheets, their folder or their zip after the quiz's folder.",
            Place(", ".join(map(str, paths))) if paths else None,
        )
    remember(results, handed_in)
    fresh = set(map(id, new.work))
    kept = sum(id(each) not in fresh for each in handed_in.intake.work)
    work = (replace(w, student=issued[w.paper] or w.student) for w in handed_in.intake.work)
    return replace(handed_in.intake, work=tuple(work)), kept


def _grade(ledger: Ledger, paths: list[Path], results: Path) -> Graded:
    seats = ledger.seats()
    intake, kept = _intake(seats, paths, results)
    review = list(intake.review)
    points = ledger.paper(seats[0].code).points
    grades = {s.student.id: Grade(s.student, "missing", points) for s in seats if s.student}
    grades |= {r.student.id: Grade(r.student, "review", points) for r in review if r.student}

    # `grades.csv` goes first and comes back last, so that a run cut short does not look complete.
    feedback = results / "feedback"
    for stale in (*(results / name for name in _TABLES), *feedback.glob("*.html")):
        stale.unlink(missing_ok=True)
    feedback.mkdir(exist_ok=True)
    for work in tracked(intake.work, "Marking"):
        paper = ledger.paper(work.paper)
        marks = mark_paper(paper, work.answers, ledger.plan)
        notes = (*work.problems, *_strays(work, paper))
        review += [Review(work.source, f"Marked, but: {note}", work.student) for note in notes]
        page = feedback_page(paper, marks, student=work.student, notes=notes)
        write(feedback / f"{file_name(work.student.id)}.html", page)
        grades[work.student.id] = Grade.of(work.student, paper, marks)
    write(results / "files.csv", files_csv(intake.files))
    write(results / "review.csv", review_csv(review))
    write(results / "parts.csv", parts_csv(grades.values()))
    write(results / "grades.csv", grades_csv(grades.values()))
    return Graded(results, tuple(grades.values()), tuple(review), intake.files, kept)


def _strays(work: Work, paper: Paper) -> list[str]:
    labels = {part.label for part in paper.parts()}
    return [
        f"This paper has no part {label}, so the answer given for it was not marked."
        for label, typed in work.answers.items()
        if typed and label not in labels
    ]
