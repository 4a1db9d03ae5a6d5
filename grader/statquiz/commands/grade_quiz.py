"""Grading one quiz: take files into the record, and write every student's result."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import chain
from pathlib import Path

from statquiz.causes import Why
from statquiz.commands.blueprints import check_built
from statquiz.commands.grading_notes import on_idle_changes
from statquiz.errors import InputError, Place
from statquiz.execution.workers import Workers
from statquiz.files.in_use import check_closed
from statquiz.files.locks import claimed
from statquiz.files.times import utc_now
from statquiz.files.writing import check_ours, write
from statquiz.grading import decisions
from statquiz.grading.fates import ABOUT_SCANS
from statquiz.grading.quiz_state import QuizState
from statquiz.grading.result import Result
from statquiz.grading.term import Standing
from statquiz.phrases import counted, first_few
from statquiz.reports import gradebooks, tables
from statquiz.reports.copying import Pair
from statquiz.reports.feedback_zip import FeedbackZip, write_feedback_zip
from statquiz.reports.history import decisions_csv, history
from statquiz.reports.report import DoubtfulKey, quiz_report, report_page
from statquiz.reports.skills import SkillPoints, skill_points
from statquiz.reports.tables import Change, FileLine, Review
from statquiz.reports.whole_class import ClassResults, grade_class
from statquiz.roster.directory import describe
from statquiz.storage.as_written import check_as_written, remember
from statquiz.storage.exports import Export, stale_exports
from statquiz.storage.folder import QuizFolder, ResultsFolder, check_unseen
from statquiz.storage.ledger import Ledger
from statquiz.storage.migrations import open_record


@dataclass(frozen=True, slots=True)
class Graded:
    """A result for every student, what needs a look, and what became of each file.

    `kept` counts the students whose work was given in an earlier grading, and `changes` are
    against the last one. `pairs` are those whose answers suggest copying. `notes` say what was
    withdrawn or counted. Some student's work is not due before `open_until`, if that is set.
    `import_steps` say how to import the gradebook, if one was asked for, and `feedback_zip` has
    the `file` of feedback and the `steps` that upload it.

    `doubtful_keys` are the parts whose key the class's answers put in doubt. It `needs_desk`
    if scanned pages or handwriting wait for a person there.

    `left` has the IDs of those among the `grades` who have left the course.

    For a course, `term` has each student's standing, and `quizzes` each quiz's results by name.
    """

    folder: Path
    grades: tuple[Result, ...] = ()
    review: tuple[Review, ...] = ()
    files: tuple[FileLine, ...] = ()
    kept: int = 0
    changes: tuple[Change, ...] = ()
    pairs: tuple[Pair, ...] = ()
    stale: tuple[Export, ...] = ()
    notes: tuple[str, ...] = ()
    open_until: datetime | None = None
    import_steps: tuple[str, ...] = ()
    term: tuple[Standing, ...] = ()
    quizzes: dict[str, Graded] = field(default_factory=dict)
    feedback_zip: FeedbackZip | None = None
    doubtful_keys: tuple[DoubtfulKey, ...] = ()
    skills: SkillPoints | None = field(default=None, repr=False, compare=False)
    needs_desk: bool = False
    left: frozenset[str] = frozenset()

    @property
    def enrolled(self) -> list[Result]:
        """The results of those who are still in the class."""
        return [each for each in self.grades if each.student.id not in self.left]


@dataclass(frozen=True, slots=True)
class Request:
    """The arguments of `grade`. A quiz that `may_be_empty` is not refused for having no work."""

    gradebook: str
    assignment: str | None
    undo: bool
    withdraw: tuple[str, ...]
    count: str | None
    student: str | None
    as_built: bool
    trust_code: bool
    workers: Workers
    may_be_empty: bool = False
    feedback_zip: str = ""


def grade_quiz(folder: Path, paths: list[Path], out: Path | None, request: Request) -> Graded:
    """Add the files to one quiz's record, and write its results to `out` or beside its papers."""
    quiz, system = QuizFolder(folder), request.gradebook
    results = ResultsFolder(out or quiz.results)
    with Ledger(folder) as ledger:
        _check_results(quiz, paths, results)
        if not request.as_built:
            check_built(ledger)
        with (
            claimed(quiz.private),
            claimed(results.root),
            open_record(ledger, results.root) as record,
        ):
            check_closed(results.replaced())
            check_as_written(results, ledger.first_code)
            state = QuizState(ledger, record)  # First, so that it notes what new overrides are for.
            notes = []
            if request.undo:
                state.tables.check()
                notes, state = [decisions.undo(state)], QuizState(ledger, record)
            state, given = decisions.take_in(state, paths)
            state, said = _decide(state, request.withdraw, request.count, request.student)
            state.tables.check()
            if state.record.is_unused() and not (state.tables.overrides or state.tables.allowances):
                return _nothing_to_grade(results, state, request)
            gradebooks.check_gradebook(system, (state.students[id] for id in state.sorted.work))
            found = _grade_into(results, state, request.workers, request.trust_code)
            pairs, changes = found.suspected_pairs(), _changes(state, found.results)
            review, files = (
                tables.review_of(state, found.results),
                tables.files_of(state, found.results),
            )
            write(results.files, tables.files_csv(files))
            write(results.review, tables.review_csv(review))
            _write_tables(results, pairs, changes)
            report = quiz_report(state, found.results, found.seen, state.ledger.paper)
            write(results.report, report_page(report, pairs))
            if decided := history(state):
                write(results.decisions, decisions_csv(decided))
            is_in_course = bool(ledger.sources.name_in_course)
            skills = skill_points(found.seen, ledger.plan) if is_in_course else None
            steps: tuple[str, ...] = ()
            if system:
                enrolled = [r for r in found.results if not state.class_list.has_left(r.student)]
                book = gradebooks.gradebook(
                    system, enrolled, request.assignment or state.quiz.title
                )
                write(results.gradebook(system), book.content)
                steps = book.steps
            zipped = None
            if request.feedback_zip:
                zipped, left_out = write_feedback_zip(
                    request.feedback_zip, state, found.results, results, request.trust_code
                )
                said += left_out
            _finish(results, state, found)
            open_until = _open_until(state)
            said += on_idle_changes(state)
    notes += said + _passed_over(found.results, given) + _on_extra(state)
    left = frozenset(r.student.id for r in found.results if state.class_list.has_left(r.student))
    counting = (_counted(each) for each in found.results if each.student.id not in left)
    kept = sum(each.isdisjoint(given) for each in counting if each)
    reported = (review, files, kept, changes, tuple(pairs), stale_exports(quiz), tuple(notes))
    grades = tuple(found.results)
    return Graded(
        results.root,
        grades,
        *reported,
        open_until,
        steps,
        feedback_zip=zipped,
        doubtful_keys=report.doubtful_keys,
        skills=skills,
        needs_desk=_needs_desk(state, grades),
        left=left,
    )


def _check_results(quiz: QuizFolder, paths: list[Path], results: ResultsFolder) -> None:
    check_unseen(results.root)
    if results.root.resolve() in (path.resolve() for path in (quiz.private, *paths)):
        problem = "The results need a folder of their own."
        raise InputError(problem, "Choose another `--out`.", Place(str(results.root)))
    check_ours(results.root, (each.name for each in (*results.outputs, results.feedback)))


def _decide(
    state: QuizState, withdraw: Sequence[str], count: str | None, student: str | None
) -> tuple[QuizState, list[str]]:
    notes = []
    if withdraw:
        gone = [each.source for each in decisions.withdraw(state, withdraw)]
        notes.append(f"Withdrew {first_few(gone)}." if gone else "That was withdrawn before.")
        state = QuizState(state.ledger, state.record)
    if count is not None:
        owner, work = decisions.count(state, count, student)
        notes.append(f"{work.source} counts for {describe(owner)}.")
        state = QuizState(state.ledger, state.record)
    return state, notes


def _nothing_to_grade(results: ResultsFolder, state: QuizState, request: Request) -> Graded:
    if not request.may_be_empty:
        mend = "Name the answer sheets, their folder or their zip after the quiz's folder."
        raise InputError("There is nothing to grade.", mend)
    grades = (state.grade(state.case(each)).result for each in state.students.values())
    stale = stale_exports(state.ledger.folder)
    return Graded(results.root, tuple(grades), stale=stale, open_until=_open_until(state))


def _grade_into(
    results: ResultsFolder, state: QuizState, workers: Workers, trust_code: bool
) -> ClassResults:
    """`grades.csv` goes first and comes back last, so that a run cut short looks unfinished."""
    for stale in results.outputs:
        stale.unlink(missing_ok=True)
    return grade_class(state, results, workers, trust_code)


def _changes(state: QuizState, results: Sequence[Result]) -> tuple[Change, ...]:
    earlier = state.record.marks()
    was = ((each, earlier.get(state.class_list.key(each.student), "missing")) for each in results)
    return tuple(
        Change(r.student, old, r.outcome) for r, old in was if earlier and old != r.outcome
    )


def _write_tables(results: ResultsFolder, pairs: Sequence[Pair], changes: Sequence[Change]) -> None:
    if changes:
        write(results.changes, tables.changes_csv(changes))
    if pairs:
        write(results.copying, tables.copying_csv(pairs))


def _finish(results: ResultsFolder, state: QuizState, found: ClassResults) -> None:
    scores = {
        results.parts: tables.parts_csv(found.lines),
        results.grades: tables.grades_csv(found.results),
    }
    remember(results, state.ledger.first_code, scores)
    for path, content in scores.items():
        write(path, content)
    state.record.save_marks({state.class_list.key(r.student): r.outcome for r in found.results})


def _open_until(state: QuizState) -> datetime | None:
    with state.record.database.reading():
        policies = map(state.policy, state.students.values())
        ends = {each.ends for each in policies if not each.is_excused}
    return max((end for end in ends if end and end > utc_now()), default=None)


def _needs_desk(state: QuizState, results: Sequence[Result]) -> bool:
    held = (hold.cause.why for each in results for hold in each.holds)
    is_held = state.scanned.pages and any(why in (*ABOUT_SCANS, Why.UNMARKED) for why in held)
    return bool(is_held or state.scanned.unplaced)


def _on_extra(state: QuizState) -> list[str]:
    """The line that installs what reads scans, while a file waits that may be one."""
    pieces = chain(state.sorted.unowned, *state.sorted.work.values())
    faults = {each.source: each.hand_in.fault for each in pieces if not each.retired}
    waiting = {name: f for name, f in faults.items() if f and f.why is Why.NEEDS_SCAN_EXTRA}
    if not waiting:
        return []
    install = next(iter(waiting.values())).details[0]
    again = f"Then give {first_few([*waiting])} again."
    return [f"Scans are read only with the `scan` extra. {install} {again}"]


def _counted(result: Result) -> set[str]:
    return {each.receipt for each in result.files if each.fate == "marked"}


def _passed_over(results: Sequence[Result], given: set[str]) -> list[str]:
    """A note on files that were given again without the later work that has replaced them."""
    old = [
        file.source
        for result in results
        if _counted(result).isdisjoint(given)
        for file in result.files
        if file.receipt in given and file.fate in ("replaced", "withdrawn")
    ]
    if not old:
        return []
    return [
        f"{counted(len(old), 'hand-in')} given now had been withdrawn, or replaced by other work,"
        f" and did not count: {first_few(old)}. `--count FILE` makes one count."
    ]
