"""Opening a quiz or a course for `send`, with an outbox for each thing that is to be mailed."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from statquiz.authoring.course import is_course
from statquiz.commands.blueprints import check_built
from statquiz.commands.course_links import earlier_links
from statquiz.commands.grade_course import check_roster_built
from statquiz.errors import InputError, Place
from statquiz.files.locks import claimed
from statquiz.files.times import utc_now
from statquiz.mail import letters
from statquiz.mail.letters import Letter, Withheld
from statquiz.mail.outbox import FeedbackOutbox, Outbox, PaperOutbox, QuizOutbox
from statquiz.papers.paper import Student
from statquiz.reports.issue import paper_url
from statquiz.storage.course import BuiltCourse, CourseRecord, open_course
from statquiz.storage.database import Database
from statquiz.storage.ledger import Ledger
from statquiz.storage.migrations import open_record
from statquiz.storage.record import ADDRESS, Record

_NO_LINKS = "There are no links yet."
_NO_OWN_PAPER = Withheld("The student has no paper of their own, and so no link.")


@dataclass(frozen=True, slots=True)
class Opened:
    """`settings` keeps the mail options: a course's quizzes share them. `find` names a student."""

    outboxes: list[Outbox]
    settings: Database
    find: Callable[[str], Student]


@contextmanager
def open_outboxes(what: str, path: Path, *, as_built: bool, allow_local: bool) -> Iterator[Opened]:
    """Another `send` is kept out meanwhile, but `build`, `grade` and `serve` are not."""
    with ExitStack() as stack:

        def outbox_of(ledger: Ledger, record: Record, name: str = "") -> QuizOutbox:
            if what == "links":
                return _QuizLinks(ledger, record, allow_local)
            if not as_built:
                check_built(ledger)
            return (PaperOutbox if what == "papers" else FeedbackOutbox)(ledger, record, what, name)

        if is_course(path):
            course = stack.enter_context(open_course(path))
            for doubt in () if as_built else check_roster_built(course):
                raise InputError(doubt, "Mend the roster, or send to that class with `--as-built`.")
            shared = stack.enter_context(CourseRecord(course.folder))
            stack.enter_context(claimed(course.folder.mail_lock))
            outboxes: list[Outbox] = []
            if what == "links":
                outboxes.append(_CourseLinks(course, shared, allow_local))
            else:
                for name, ledger in course.ledgers.items():
                    record = stack.enter_context(open_record(ledger))
                    outboxes.append(outbox_of(ledger, record, name))
            yield Opened(outboxes, shared.database, course.find)
            return
        ledger = stack.enter_context(Ledger(path))
        record = stack.enter_context(open_record(ledger))
        settings, lock = record.database, ledger.folder.mail_lock
        if ledger.sources.name_in_course:
            settings = stack.enter_context(CourseRecord(ledger.folder.course)).database
            lock = ledger.folder.course.mail_lock
            if what == "links" and settings.setting(ADDRESS):
                problem = "This quiz is served in a course, to which each student has one link."
                raise InputError(problem, "Give the course file instead.", Place(str(path)))
        stack.enter_context(claimed(lock))
        outbox = outbox_of(ledger, record)
        yield Opened([outbox], settings, outbox.state.find)


class _QuizLinks(QuizOutbox):
    """Links to a served quiz or else, after `build --base-url`, to the papers on a web host."""

    def __init__(self, ledger: Ledger, record: Record, allow_local: bool) -> None:
        if not (record.setting(ADDRESS) or ledger.sources.base_url):
            mend = "Run `statquiz serve` first, or build with `--base-url`."
            raise InputError(_NO_LINKS, mend, Place(str(ledger.folder.root)))
        super().__init__(ledger, record, "links")
        self._allow_local = allow_local

    def letter(self, student: Student) -> Letter | Withheld:
        state = self.state
        if not state.class_list.code_of(student):
            return _NO_OWN_PAPER
        if address := state.record.setting(ADDRESS):
            url = f"{address}/p/{state.record.links.of(state.class_list.key(student))}/"
        else:
            case = state.case(student)
            if reason := letters.why_paper_waits(state, case, utc_now(), is_named=True):
                return Withheld(reason)
            url = paper_url(state.ledger.sources.base_url, case.paper)
        return letters.link(student, state.quiz.title, url, allow_local=self._allow_local)


class _CourseLinks(Outbox):
    def __init__(self, course: BuiltCourse, record: CourseRecord, allow_local: bool) -> None:
        if not record.setting(ADDRESS):
            mend = "Run `statquiz serve` first."
            raise InputError(_NO_LINKS, mend, Place(str(course.course.path)))
        super().__init__(record.database, "links")
        self._course, self._record, self._allow_local = course, record, allow_local
        self._stamp: object = None
        self.refresh()

    def keys(self, student: Student) -> list[str]:
        return self._course.papers_of(student)

    def refresh(self) -> None:
        ledgers = self._course.ledgers
        stamp = [each.folder.ledger.stat().st_mtime_ns for each in ledgers.values()]
        if stamp != self._stamp:
            for ledger in ledgers.values():
                ledger.forget()
            self._stamp, self._course = stamp, BuiltCourse(self._course.course, ledgers)
            self.enrol(self._course.students)
            holders = [papers for s in self._course.students if (papers := self.keys(s))]
            self._record.links(holders, earlier_links(self._course))

    def letter(self, student: Student) -> Letter | Withheld:
        if not (papers := self.keys(student)):
            return _NO_OWN_PAPER
        url = f"{self._record.setting(ADDRESS)}/p/{self._record.link(papers[0])}/"
        return letters.link(student, self._course.course.title, url, allow_local=self._allow_local)
