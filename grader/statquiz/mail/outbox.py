"""A class's mail on one topic, set against the log of what each student has been sent."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from statquiz.files.times import in_words, utc_now
from statquiz.grading.quiz_state import QuizState
from statquiz.mail import letters
from statquiz.mail.letters import Letter, Withheld
from statquiz.mail.message import Content, mailbox, one_line
from statquiz.papers.paper import Student
from statquiz.storage.database import Database
from statquiz.storage.ledger import Ledger
from statquiz.storage.mail_log import Fate, Logged, MailLog
from statquiz.storage.record import Record
from statquiz.storage.stamps import file_stamper

Status = Literal["ready", "sent", "sent before", "withheld", "failed", "unknown"]


@dataclass(frozen=True, slots=True)
class Mail:
    """Where one student's mail stands. In a course, `quiz` says which quiz it is about."""

    student: Student
    status: Status
    reason: str = ""
    quiz: str = ""


@dataclass(frozen=True, slots=True)
class Envelope:
    """A letter with the one address that it goes to. It `is_news` if it replaces an earlier one."""

    student: Student
    address: str
    letter: Letter
    is_news: bool

    def content(self, *, as_zip: bool) -> Content:
        name = "feedback.zip" if self.letter.solutions_to else "paper.zip"
        return self.letter.write(self.is_news).packed(name, always=as_zip)


class Outbox(ABC):
    """`students` are those who are on the roster now, by ID."""

    def __init__(self, database: Database, topic: str, quiz: str = "") -> None:
        self.quiz, self._log = quiz, MailLog(database, topic)
        entries = self._log.entries()
        self._last = {each.student: each for each in entries if each.fate != "failed"}
        self._failures = Counter(each.student for each in entries if each.fate == "failed")
        self.students: dict[str, Student] = {}
        self._sharing = Counter[str]()

    @abstractmethod
    def keys(self, student: Student) -> list[str]:
        """What the log may know a student by, even after their ID is corrected."""

    @abstractmethod
    def letter(self, student: Student) -> Letter | Withheld: ...

    @abstractmethod
    def refresh(self) -> None:
        """Take in whatever the instructor has changed since the last look."""

    def enrol(self, students: Iterable[Student]) -> None:
        self.students = {each.id: each for each in students}
        self._sharing = Counter((mailbox(s.email) or "").casefold() for s in self.students.values())

    def failures(self, student: Student) -> int:
        return sum(self._failures[key] for key in self.keys(student))

    def look(self, student: Student, *, again: bool = False) -> Envelope | Mail:
        """What is to go to a student, or else why nothing is. `again` overlooks the log."""
        if student.id not in self.students:
            return self.mail(student, "withheld", "The student is no longer on the roster.")
        student = self.students[student.id]
        if isinstance(letter := self.letter(student), Withheld):
            return self.mail(student, "withheld", letter.reason)
        if not student.email:
            why = "The roster has no email address. Put it in a column `email`, and build again."
            return self.mail(student, "withheld", why)
        if not (address := mailbox(student.email)):
            problem = f"`{one_line(student.email)}` is not an address that can be mailed."
            return self.mail(student, "withheld", problem)
        if self._sharing[address.casefold()] > 1:
            return self.mail(student, "withheld", f"Several students have the address {address}.")
        known = (self._last[key] for key in self.keys(student) if key in self._last)
        last = max(known, key=lambda each: each.time, default=None)
        if not last or last.address.casefold() != address.casefold():
            return Envelope(student, address, letter, False)
        if again or last.digest != letter.digest:
            return Envelope(student, address, letter, last.digest != letter.digest)
        if last.fate == "sent":
            return self.mail(student, "sent before")
        when = in_words(last.time.astimezone())
        return self.mail(student, "unknown", f"The sending was cut short on {when}.")

    def mail(self, student: Student, status: Status, reason: str = "") -> Mail:
        return Mail(student, status, reason, self.quiz)

    def log(self, envelope: Envelope, fate: Fate) -> int:
        """Gives the number by which to `settle` a mail whose fate is still unknown."""
        key = self.keys(envelope.student)[0]
        return self._log.add(Logged(key, envelope.address, envelope.letter.digest, utc_now(), fate))

    def settle(self, number: int, envelope: Envelope, fate: Fate) -> None:
        self._log.settle(number, fate)


class QuizOutbox(Outbox):
    """Mail about one quiz. Every letter is checked against the quiz as it stands just then."""

    def __init__(self, ledger: Ledger, record: Record, topic: str, quiz: str = "") -> None:
        super().__init__(record.database, topic, quiz)
        self._ledger, self._record = ledger, record
        own = ledger.folder
        watched = (own.ledger, own.students, own.overrides, own.course.students)
        self._file_stamp = file_stamper(*watched)
        self._stamp: object = None
        self.refresh()

    def keys(self, student: Student) -> list[str]:
        return [self.state.class_list.key(student)]

    def refresh(self) -> None:
        stamp = self._record.stamp(), self._file_stamp()
        if stamp != self._stamp:
            self._ledger.forget()
            self.state = state = QuizState(self._ledger, self._record)
            state.tables.check()
            self._stamp, self._graded = stamp, self._record.marks()
            self.enrol(state.present)


class PaperOutbox(QuizOutbox):
    def letter(self, student: Student) -> Letter | Withheld:
        case = self.state.case(student)
        reason = letters.why_paper_waits(self.state, case, utc_now(), is_named=not self.quiz)
        return Withheld(reason) if reason else letters.paper(self.state, case)


class FeedbackOutbox(QuizOutbox):
    """A paper is closed for good in the same write that logs its solutions as on their way."""

    def letter(self, student: Student) -> Letter | Withheld:
        graded = self._graded.get(self.state.class_list.key(student), "")
        return letters.feedback(self.state, self.state.case(student), graded, utc_now())

    def log(self, envelope: Envelope, fate: Fate) -> int:
        copy = envelope.letter.solutions_to
        with self._record.transaction():
            self._sent_before = self._record.publishing.solutions_sent(copy)
            if fate != "failed":
                self._record.publishing.save_solutions_sent(copy, self._sent_before or utc_now())
            return super().log(envelope, fate)

    def settle(self, number: int, envelope: Envelope, fate: Fate) -> None:
        with self._record.transaction():
            if fate == "failed":
                self._record.publishing.save_solutions_sent(
                    envelope.letter.solutions_to, self._sent_before
                )
            super().settle(number, envelope, fate)
