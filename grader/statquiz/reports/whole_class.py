"""Grading a whole class: each student's result, with what the tables and the report need of it."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import partial

from msgspec import Struct

from statquiz.execution.job import Job, Reply
from statquiz.execution.supervisor import run
from statquiz.execution.workers import Workers
from statquiz.files.times import utc_now
from statquiz.files.writing import Pieces, write
from statquiz.grading.basis import basis, quiz_basis
from statquiz.grading.quiz_state import QuizState, Task, do_task
from statquiz.grading.result import Result
from statquiz.render.feedback import feedback_page
from statquiz.reports.class_entry import ClassEntry
from statquiz.reports.copying import Pair, suspected_pairs
from statquiz.reports.first_tries import first_tries
from statquiz.reports.observations import Observations, Seen, observe
from statquiz.reports.tables import part_lines
from statquiz.storage.folder import ResultsFolder
from statquiz.storage.last_grading import LastGrading, open_last_grading
from statquiz.storage.ledger import open_paper
from statquiz.storage.stamps import file_stamp


@dataclass(slots=True)
class ClassResults:
    """The results in the roster's order, and the `lines` of `parts.csv`.

    So that any class fits in memory, the results come without their marks by part. With
    `retry: fresh`, `firsts` has the views of everyone's first tries that `first_tries` gives.
    """

    results: list[Result] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)
    seen: Observations = field(default_factory=Observations)
    firsts: list[Observations] = field(default_factory=list)

    def suspected_pairs(self) -> list[Pair]:
        """The pairs whose answers suggest copying, each once and the strongest evidence first."""
        views = self.firsts or [self.seen]
        pairs = (pair for each in views for pair in suspected_pairs(each, len(views)))
        strongest: dict[tuple[str, str], Pair] = {}
        for pair in sorted(pairs, key=lambda each: each.chance):
            strongest.setdefault((pair.sender.id, pair.paper), pair)
        return list(strongest.values())

    def add(self, result: Result, seen: list[Seen] | None, firsts: Sequence[list[Seen]]) -> None:
        self.results.append(result)
        if seen:
            self.seen.add(result.student, result.paper, seen)
        self.firsts += [Observations() for _ in firsts[len(self.firsts) :]]
        for view, each in zip(self.firsts, firsts, strict=False):
            view.add(result.student, result.paper, each)


class _Written(Struct, frozen=True):
    """What a worker sends back. It has no `basis` if grading again might give something else."""

    entry: bytes
    page: Pieces
    runs: dict[str, Reply]
    basis: str


def grade_class(
    state: QuizState, folder: ResultsFolder, workers: Workers, trust_code: bool = False
) -> ClassResults:
    """Everyone's result. The folder is left with a page for each student whose marks are sound.

    A student is not graded again if their basis and their page are as at the last grading.
    """
    students, found = list(state.students.values()), ClassResults()
    sources, now = state.ledger.packed_sources, utc_now()
    quiz = quiz_basis(sources)
    with open_last_grading(state.ledger.folder.last_grading) as last:
        unchanged = set()
        for task in state.tasks(each for each in students if each.id in last):
            id = task.case.student.id
            if last.holds(id, _with_page(basis(quiz, task, now), folder, id)):
                unchanged.add(id)
        _delete_pages(folder, but_of=unchanged)
        changed = [each for each in students if each.id not in unchanged]
        tasks = (_with_pictures(state, task) for task in state.tasks(changed))
        work = partial(_grade, sources, quiz, now, trust_code)
        with closing(workers.map(work, tasks, len(changed), "Marking")) as written:
            for student in students:
                if student.id in unchanged:
                    entry = ClassEntry.unpack(last.carry_over(student.id))
                else:
                    entry = _saved(next(written), state, folder, last)
                found.add(entry.result, entry.seen, entry.firsts)
                found.lines.append(entry.lines)
    return found


def _with_page(basis: str, folder: ResultsFolder, student: str) -> str:
    """An entry holds only while its student's page is as it was written, or still absent."""
    return f"{basis} {file_stamp(f'{folder.feedback}/{folder.page_name(student)}')}"


def _delete_pages(folder: ResultsFolder, but_of: Iterable[str]) -> None:
    """This comes first, so that a grading that is cut short leaves no page that is out of date."""
    folder.feedback.mkdir(exist_ok=True)
    kept = set(map(folder.page_name, but_of))
    for name in os.listdir(folder.feedback):  # noqa: PTH208
        if name.endswith(".html") and name not in kept:
            (folder.feedback / name).unlink(missing_ok=True)


def _saved(
    written: _Written, state: QuizState, folder: ResultsFolder, last: LastGrading
) -> ClassEntry:
    entry = ClassEntry.unpack(written.entry)
    id = entry.result.student.id
    state.record.runs.save(entry.result.paper, written.runs)
    if written.page:
        write(folder.feedback_page(id), b"".join(written.page))
    if written.basis:
        last.add(id, _with_page(written.basis, folder, id), written.entry)
    return entry


def _with_pictures(state: QuizState, task: Task) -> Task:
    written = [each for work in task.case.work for each in work.hand_in.written]
    return replace(task, pictures=state.pictures(written)) if written else task


def _grade(sources: bytes, quiz: str, now: datetime, trust_code: bool, task: Task) -> _Written:
    jobs = []

    def run_noted(job: Job) -> Reply:
        jobs.append(job)
        return run(job, trust_code=trust_code)

    done = do_task(sources, task, now, run_noted)
    paper, result = done.paper, done.result
    page: Pieces = ()
    seen, firsts = [], []
    if result.are_marks_sound or result.score is not None:
        page = feedback_page(paper, result, pictures=task.pictures)
    if result.marks and result.are_marks_sound:
        seen = observe(paper, result.marks)
    if seen and task.case.policy.retry == "fresh":
        firsts = list(first_tries(open_paper(task.bodies[result.paper]), result, seen))
    lines = part_lines(result.student, paper, result.marks) if result.marks else ""
    entry = ClassEntry(result, lines, seen, firsts)
    # A run that the record does not keep, as for want of a package, is tried again next time.
    is_final = len(jobs) == len(done.runs)
    own = basis(quiz, replace(task, runs=task.runs | done.runs), now) if is_final else ""
    return _Written(entry.pack(), page, done.runs, own)
