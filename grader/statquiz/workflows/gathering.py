"""All the work that counts in a grading: new files, earlier gradings' and what came in online."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from statquiz.errors import InputError, Place
from statquiz.intake.submissions import REISSUED, collect
from statquiz.intake.work import FileFate, Intake, Review, Work
from statquiz.ledger import Ledger
from statquiz.ledger.classbook import Submission
from statquiz.papers.paper import Student
from statquiz.workflows.carryover import recall, remember
from statquiz.workflows.rounds import HandedIn, joined

_TWICE = (
    "This student also submitted online, with other answers. Remove this file and grade its"
    " folder again, or enter the marks in private/overrides.csv."
)


def gather(
    ledger: Ledger, online: Iterable[Submission], paths: list[Path], results: Path
) -> tuple[Intake, int]:
    """The intake in the roster's order, and how many students' work is from an earlier grading."""
    issued = {seat.code: seat.student for seat in ledger.seats()}
    new = collect(paths, issued, retired=ledger.retired())
    earlier = recall(results, ledger.first_code)
    handed_in = joined(earlier, new, paths)
    counting = handed_in.counting()
    latest = {each.paper: each for each in online if each.paper in issued}
    is_in_vain = paths and _is_empty(new) and not _clears_the_way(earlier, handed_in, latest)
    if is_in_vain or (_is_empty(counting) and not latest):
        raise InputError(
            "There is nothing to grade.",
            "Name the answer sheets, their folder or their zip after the quiz's folder.",
            Place(", ".join(map(str, paths))) if paths else None,
        )
    if paths:
        remember(results, handed_in)
    fresh = set(map(id, new.work))
    kept = sum(id(each) not in fresh for each in counting.work)
    intake = _with_online(_current(counting, issued), latest.values(), issued)
    order = {code: index for index, code in enumerate(issued)}
    return replace(intake, work=tuple(sorted(intake.work, key=lambda w: order[w.paper]))), kept


def _clears_the_way(before: HandedIn, after: HandedIn, online: Iterable[str]) -> bool:
    """Whether a folder was emptied only of files that stood in the way of other work."""
    had, has = ({work.paper for work in each.counting().work} for each in (before, after))
    return after.rounds[: len(before.rounds)] != before.rounds and had <= {*has, *online}


def _is_empty(intake: Intake) -> bool:
    return all(file.fate == "ignored" for file in intake.files)


def _current(intake: Intake, issued: Mapping[str, Student | None]) -> Intake:
    """Students as the ledger has them now, and no work on a paper that has been reissued since."""
    work = [
        replace(w, student=issued[w.paper] or w.student) for w in intake.work if w.paper in issued
    ]
    stale = [Review(w.source, REISSUED, w.student) for w in intake.work if w.paper not in issued]
    return _reviewed(replace(intake, work=tuple(work)), stale)


def _with_online(
    intake: Intake, online: Iterable[Submission], issued: Mapping[str, Student | None]
) -> Intake:
    work = {each.student.id: each for each in intake.work}
    files, conflicts, submitted = list(intake.files), [], set()
    for each in online:
        student, source = issued[each.paper] or Student(""), f"online, receipt {each.receipt}"
        other = work.pop(student.id, None)
        if other and not other.is_blank and other.answers != each.answers:
            conflicts.append(Review(other.source, _TWICE, student))
            files.append(
                FileFate(source, "review", student.id, f"It conflicts with {other.source}.")
            )
            continue
        work[student.id] = Work(student, each.paper, each.answers, source, each.time)
        files.append(FileFate(source, "marked", student.id, ""))
        submitted.add(student.id)
    review = [r for r in intake.review if not (r.cause == REISSUED and _id(r) in submitted)]
    return _reviewed(Intake(tuple(work.values()), tuple(review), tuple(files)), conflicts)


def _id(review: Review) -> str:
    return review.student.id if review.student else ""


def _reviewed(intake: Intake, reviews: list[Review]) -> Intake:
    causes = {each.source: each.cause for each in reviews}
    files = (
        replace(f, fate="review", note=causes[f.source]) if f.source in causes else f
        for f in intake.files
    )
    return Intake(intake.work, (*intake.review, *reviews), tuple(files))
