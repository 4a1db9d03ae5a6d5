"""A course as its server sees it: a classroom for each quiz, and who is behind each link."""

from __future__ import annotations

import threading
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from datetime import datetime
from pathlib import Path

from statquiz.authoring.course import Course
from statquiz.errors import StatquizError
from statquiz.files.in_use import is_readable_again
from statquiz.files.times import utc_now
from statquiz.grading.course_tables import check_course_table
from statquiz.papers.paper import Student
from statquiz.storage.assistants import Assistant, Assistants
from statquiz.storage.course import CourseRecord, open_course
from statquiz.storage.folder import CourseFolder
from statquiz.storage.ledger import Ledger
from statquiz.storage.links import INSTRUCTOR
from statquiz.storage.lti import LtiRecord
from statquiz.storage.migrations import open_record
from statquiz.storage.stamps import file_stamper
from statquiz.web.classroom import Classroom


class ServedCourse:
    """Shared by the server's threads. A quiz that is added and built joins it at once.

    While the course's files have a `fault`, the course stays as it was before.
    """

    def __init__(
        self, path: Path, clock: Callable[[], datetime] = utc_now, *, trust_code: bool = False
    ) -> None:
        self.trust_code = trust_code
        self.path, self.clock, self.folder = path, clock, CourseFolder(path.parent)
        self.fault: StatquizError | None = None
        self._lock, self._open = threading.RLock(), ExitStack()
        self._rooms: dict[str, Classroom] = {}
        self._ledger_files: dict[str, int] = {}
        # A build ends by writing the links, so by then every new quiz has its ledger.
        self._stamped = file_stamper(path, self.folder.links, self.folder.students)
        self.lti = LtiRecord(self.folder)
        with ExitStack() as stack:
            stack.callback(self.close)
            self._stamp = self._stamped()
            self._read()
            self._record = self._open.enter_context(CourseRecord(self.folder))
            self.assistants = Assistants(self._record.database, self._lock)
            stack.pop_all()

    def close(self) -> None:
        self.lti.close()  # Its lock is always taken before the course's.
        with self._lock:
            self._open.close()

    @property
    def course(self) -> Course:
        with self._lock:
            if (stamp := self._stamped()) != self._stamp or is_readable_again(self.fault):
                self._stamp, self.fault = stamp, None
                try:
                    self._read()
                except StatquizError as error:
                    self.fault = error
            return self._course

    def rooms(self) -> dict[str, Classroom]:
        """Each quiz's classroom by its name, in the course's order."""
        return {name: self._rooms[name] for name in self.course.quizzes}

    def papers(self, secret: str) -> list[str]:
        """The codes of the papers that a link, or a pass from the LMS, is tied to."""
        held = self.lti.valid_pass(secret, self.clock())
        with self._lock:
            return self._record.papers(held.link if held else secret)

    def link(self, papers: Sequence[str]) -> str:
        """The secret of the link that is tied to these papers."""
        with self._lock:
            return self._record.link_of(papers)

    def address(self) -> str:
        """What every link begins with."""
        return self.assistants.address()

    def has_pass(self, secret: str) -> bool:
        """Whether this is a pass that has not ended, as it does when its link is replaced."""
        held = self.lti.valid_pass(secret, self.clock())
        return bool(held and (not held.link or self.papers(secret)))

    def assistant(self, secret: str) -> Assistant | None:
        """The assistant who has this link or pass."""
        held = self.lti.valid_pass(secret, self.clock())
        if held and held.role == "assistant":
            return Assistant(held.name, secret)
        return self.assistants.holder(secret)

    def is_instructor(self, secret: str) -> bool:
        return INSTRUCTOR in self.papers(secret)

    def student(self, secret: str) -> Student | None:
        """Whose link this is, unless they have left the course."""
        papers = self.papers(secret)
        owners = (room.owner(papers) for room in self.rooms().values() if papers)
        return next(filter(None, owners), None)

    def _read(self) -> None:
        with open_course(self.path) as opened:
            for name, built in opened.ledgers.items():
                # A quiz whose folder was moved away and built afresh needs a new classroom, or
                # work would go on into the old record. Requests under way may still use that.
                file = built.folder.ledger.stat().st_ino
                if self._ledger_files.get(name) == file:
                    continue
                ledger = self._open.enter_context(Ledger(self.folder.quiz(name).root))
                record = self._open.enter_context(open_record(ledger))
                room = Classroom(
                    ledger, record, self.clock, is_in_course=True, trust_code=self.trust_code
                )
                self._rooms[name] = self._open.enter_context(closing(room))
                self._ledger_files[name] = file
            self._course = opened.course
            check_course_table(opened)
