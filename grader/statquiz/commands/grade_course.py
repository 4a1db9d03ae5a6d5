"""Grading a course: each quiz in its own folder, and then the term."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from statquiz.commands.blueprints import check_built
from statquiz.commands.course_roster import course_roster
from statquiz.commands.grade_quiz import Graded, Request, grade_quiz
from statquiz.errors import InputError, Place
from statquiz.execution.workers import collect_after
from statquiz.files.in_use import check_closed
from statquiz.files.locks import claimed
from statquiz.files.shell import quoted
from statquiz.files.writing import check_ours, write
from statquiz.grading import decisions
from statquiz.grading.course_tables import check_course_table, check_no_course_overrides
from statquiz.grading.quiz_state import QuizState
from statquiz.grading.result import Result
from statquiz.grading.routing import Share, share_out
from statquiz.grading.term import standing
from statquiz.phrases import first_few
from statquiz.reports.gradebooks import check_gradebook, term_gradebook
from statquiz.reports.term_report import QuizSummary, term_report, term_report_page
from statquiz.reports.term_table import term_csv
from statquiz.roster.directory import Directory, describe
from statquiz.roster.reading import read_rosters
from statquiz.scans.layout import PageLayout
from statquiz.storage.as_written import check_term_as_written, remember
from statquiz.storage.course import BuiltCourse, CourseRecord, as_listed, open_course
from statquiz.storage.folder import GRADEBOOKS, ResultsFolder, check_unseen
from statquiz.storage.ledger import Ledger
from statquiz.storage.migrations import open_record
from statquiz.storage.record import Record
from statquiz.submissions.formats.scans import ScanReader

_LAST_GIVEN = "quizzes of the last files given"


def grade_course(path: Path, paths: list[Path], out: Path | None, request: Request) -> Graded:
    """Send each file to its quiz, grade every quiz, and write `term.csv` and the report."""
    if request.count is not None:
        mend = "Give that quiz's folder in place of the course file. Then grade the course again."
        raise InputError("`--count` needs to know which quiz the work is for.", mend)
    if request.assignment is not None:
        mend = "For another heading, give that quiz's folder in place of the course file."
        raise InputError("In a course's gradebook, each quiz stands under its own title.", mend)
    with open_course(path) as opened:
        check_gradebook(request.gradebook, opened.students)
        results = ResultsFolder(out or opened.folder.results)
        check_unseen(results.root)
        books = [results.gradebook(each) for each in GRADEBOOKS]
        check_ours(results.root, (each.name for each in (results.term, results.report, *books)))
        with claimed(results.root), CourseRecord(opened.folder) as record:
            own = (ResultsFolder(each.folder.results) for each in opened.ledgers.values())
            check_closed(path for each in (results, *own) for path in each.replaced())
            check_term_as_written(results)
            check_course_table(opened)
            check_no_course_overrides(opened)
            notes = list(check_roster_built(opened))
            with _quiz_states(opened, request) as states:
                notes += _take_in(states, paths, request, record)
            for ledger in opened.ledgers.values():
                ledger.forget()  # Or every worker would start with the class lists of them all.
            for stale in books:
                stale.unlink(missing_ok=True)
            plain = replace(request, gradebook="", undo=False, withdraw=(), may_be_empty=True)
            quizzes = {}
            for name, ledger in opened.ledgers.items():
                quizzes[name] = grade_quiz(ledger.folder.root, [], None, plain)
                collect_after(len(quizzes[name].grades))
            quizzes = {name: _without_leavers(opened, name, each) for name, each in quizzes.items()}
            by_quiz = {name: _of_class(opened, name, each) for name, each in quizzes.items()}
            term = tuple(
                standing(
                    opened.course,
                    student,
                    opened.section(student),
                    {name: own[student.id] for name, own in by_quiz.items() if student.id in own},
                )
                for student in opened.students
            )
            table = term_csv(opened.course, term)
            remember(results, "", {results.term: table})
            write(results.term, table)
            titles = {name: each.blueprint.quiz.title for name, each in opened.ledgers.items()}
            summaries = {
                name: QuizSummary(titles[name], by_quiz[name], q.skills, q.doubtful_keys)
                for name, q in quizzes.items()
            }
            write(results.report, term_report_page(term_report(opened.course, term, summaries)))
            steps: tuple[str, ...] = ()
            if request.gradebook:
                book = term_gradebook(request.gradebook, term, titles, by_quiz)
                write(results.gradebook(request.gradebook), book.content)
                steps = book.steps
        notes += (f"{name}: {note}" for name, each in quizzes.items() for note in each.notes)
        notes += _on_missing_work(by_quiz, opened)
    ends = [each.open_until for each in quizzes.values() if each.open_until]
    return Graded(
        results.root,
        notes=tuple(notes),
        review=tuple(line for each in quizzes.values() for line in each.review),
        open_until=max(ends, default=None),
        import_steps=steps,
        term=term,
        quizzes=quizzes,
        needs_desk=any(each.needs_desk for each in quizzes.values()),
    )


class _States(Mapping[str, QuizState]):
    """Each quiz as it stands, read when it is asked for: a term's work may not fit in memory."""

    def __init__(self, ledgers: dict[str, Ledger], records: dict[str, Record]) -> None:
        self.ledgers, self._records = ledgers, records

    def __getitem__(self, name: str) -> QuizState:
        for other in self.ledgers.keys() - {name}:
            self.ledgers[other].forget()
        return QuizState(self.ledgers[name], self._records[name])

    def __iter__(self) -> Iterator[str]:
        return iter(self.ledgers)

    def __len__(self) -> int:
        return len(self.ledgers)


@contextmanager
def _quiz_states(opened: BuiltCourse, request: Request) -> Iterator[_States]:
    """Every quiz, locked."""
    records = {}
    with ExitStack() as stack:
        for name, ledger in opened.ledgers.items():
            if not request.as_built:
                check_built(ledger)
            stack.enter_context(claimed(ledger.folder.private))
            records[name] = stack.enter_context(open_record(ledger))
        yield _States(opened.ledgers, records)


def _take_in(
    states: _States, paths: list[Path], request: Request, record: CourseRecord
) -> Iterator[str]:
    """Add the files to the quizzes' records, or take some back. Gives notes on that."""
    has_unplaced = False
    for state in states.values():
        state.tables.check()
        has_unplaced |= bool(decisions.unplaced(state))
    if request.undo:
        names = [n for n in json.loads(record.setting(_LAST_GIVEN) or "[]") if n in states.ledgers]
        if not names:
            raise InputError(
                "No files have been given to this course, so there is nothing to undo."
            )
        yield from (f"{name}: {decisions.undo(states[name])}" for name in names)
    given = []
    with _scan_reader(list(states.ledgers.values())) as scans:
        for name, share in _shares(paths, states, scans).items():
            before = (state := states[name]).record.stamp()
            state, _ = decisions.take_in(state, share.paths, share, scans)
            has_unplaced |= bool(decisions.unplaced(state))
            if state.record.stamp() != before:
                given.append(name)
    if given:
        record.save_setting(_LAST_GIVEN, json.dumps(given))
    for receipt in request.withdraw:
        for name, gone in decisions.withdraw_from_course(states, receipt).items():
            if gone:
                yield f"{name}: Withdrew {first_few([each.source for each in gone])}."
    if has_unplaced:
        decisions.withdraw_placed(states.values())


def _shares(paths: list[Path], states: _States, scans: ScanReader | None) -> dict[str, Share]:
    """The share of each quiz that gets any of the files."""
    classes = {name: each.class_list for name, each in states.ledgers.items() if paths}
    return {name: each for name, each in share_out(paths, classes, scans).items() if each.paths}


@contextmanager
def _scan_reader(ledgers: list[Ledger]) -> Iterator[ScanReader | None]:
    """Reads each scanned page once, both to find its quiz and for that quiz's record."""
    if not (printed := [each for each in ledgers if each.was_printed]):
        yield None
        return

    def layout_of(code: str) -> PageLayout | None:
        return next(filter(None, (each.page_layout(code) for each in printed)), None)

    with TemporaryDirectory(prefix="statquiz-") as spool:
        yield ScanReader(layout_of, Path(spool))


def _without_leavers(opened: BuiltCourse, name: str, graded: Graded) -> Graded:
    """Someone who has left the course is not missing, and their doubts are no one's work."""
    has_left = opened.ledgers[name].class_list.has_left
    return replace(
        graded,
        grades=tuple(each for each in graded.grades if not has_left(each.student)),
        review=tuple(r for r in graded.review if not (r.student and has_left(r.student))),
    )


def _of_class(opened: BuiltCourse, name: str, graded: Graded) -> dict[str, Result]:
    """A quiz's results by the IDs of the course's students, without those who have left."""
    listed = opened.ledgers[name].class_list
    by_id = {each.student.id: each for each in graded.grades}
    return {s.id: by_id[own.id] for s in opened.students if (own := as_listed(s, listed))}


def check_roster_built(opened: BuiltCourse) -> Iterator[str]:
    """Refuse to leave out a student who has been put on the roster since the last build."""
    course = opened.course
    if not all(each.is_file() for each in course.rosters):
        return
    try:
        in_files = read_rosters(course.rosters, id_column=course.id_column)
    except InputError as error:  # The ledgers have the class, so grading can do without it.
        yield f"{error.place}: {error.problem} The class is as it was at the last build."
        return
    rows = course_roster(course, in_files).students
    built, listed = Directory(opened.students), Directory(rows)
    changed = [each for each in rows if not built.find(each)]
    changed += [each for each in opened.students if not listed.find(each)]
    if changed:
        raise InputError(
            f"The roster has changed since the last build: {first_few([*map(describe, changed)])}.",
            f"Run `statquiz build {quoted(course.path)}`, and then try again.",
            Place(str(course.path)),
        )


def _on_missing_work(by_quiz: dict[str, dict[str, Result]], opened: BuiltCourse) -> Iterator[str]:
    for name, results in by_quiz.items():
        missing = [each for each in results.values() if each.status == "missing"]
        is_sat = any(each.status in ("graded", "review") for each in results.values())
        schedule = opened.ledgers[name].blueprint.quiz.schedule
        has_due = any(each.due for each in (schedule.window, *schedule.sections.values()))
        if not is_sat and any(each.is_overdue for each in missing):
            yield f"{name} is past due and has no work at all, so it is 0 for everyone."
        elif is_sat and not has_due and not all(each.is_overdue for each in missing):
            yield f"{name} has no `due`, so missing work is left out of the total, and is not 0."
