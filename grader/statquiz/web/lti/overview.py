"""How a course's connection stands, as the desk tells it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from statquiz.papers.paper import Student
from statquiz.phrases import counted, first_few
from statquiz.roster.accounts import Fit
from statquiz.roster.directory import describe
from statquiz.storage.course import as_listed
from statquiz.storage.lti import LmsCourse
from statquiz.web.classroom import Classroom
from statquiz.web.lti.connection import Connection

_REASONS = {
    Fit.SAME: "This account fits one student, and waits for your word.",
    Fit.NEW: "This account fits nobody on the roster.",
    Fit.SEVERAL: "Its ID, email and login belong to different students.",
    Fit.DISAGREES: "It fits a student in one detail, and not in another.",
    Fit.TAKEN: "Another account has the same ID, email or login.",
    Fit.LEFT: "This student has left your roster.",
    Fit.NAMESAKE: "Its ID, email and login are not on the roster, but a similar name is.",
    Fit.UNKNOWN: "It has no ID, email or login that can be compared with the roster's.",
}


@dataclass(frozen=True, slots=True)
class Clash:
    """An account that waits for the instructor, with the `students` whom it might be.

    `holders` has, by ID, the details of the account that one of them has already. One that
    `is_tied` has been that student's until they left the class.
    """

    user: str
    details: Student
    fit: Fit
    students: tuple[Student, ...]
    holders: dict[str, Student]
    has_come: bool
    is_tied: bool

    @property
    def reason(self) -> str:
        return _REASONS[self.fit]


@dataclass(frozen=True, slots=True)
class QuizLine:
    """Of one quiz: its `columns` in the gradebook, and how many scores are `sent` or `waiting`."""

    title: str
    is_published: bool
    columns: int
    sent: int
    waiting: int
    notes: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Missed:
    """A quiz that was due before a student was let in, and that counts as 0 for them."""

    student: Student
    quiz: str
    title: str


@dataclass(frozen=True, slots=True)
class Failure:
    """The scores that were not taken for one reason, and when the first is tried again."""

    problem: str
    count: int
    whose: str
    again: datetime


def full_marks(room: Classroom) -> float:
    """What a quiz is out of, which is the same on every paper."""
    with room.lock:
        return room.ledger.paper(room.state.class_list.seats[0].code).points


def _unpublished(room: Classroom) -> list[Student]:
    """Those whose marks are not published, unless they are excused. Hold the room's lock."""
    state = room.state
    copies = ((each, state.copy_of(each, state.code_of(each))) for each in state.present)
    left_out = (each for each, copy in copies if not room.record.publishing.is_published(copy))
    return [each for each in left_out if not state.policy(each).is_excused]


def _too_late(room: Classroom, let_in: Mapping[Student, datetime]) -> Iterator[Student]:
    """Those who were let in after a quiz was due, and whose missing work counts as 0."""
    schedule = room.state.quiz.schedule
    dues = [each.due for each in (schedule.window, *schedule.sections.values()) if each.due]
    for student, time in let_in.items():
        if not any(due < time for due in dues):
            continue
        with room.lock:
            own = as_listed(student, room.state.class_list)
            case = own and room.state.case(own)
        if case and (due := case.policy.due) and due < time and not case.has_work:
            done, _ = room.marked(case, room.clock(), start_code=False)
            if done.result.is_overdue:
                yield student


class Overview:
    """Made for one page. Nothing here waits for the platform."""

    def __init__(self, connection: Connection) -> None:
        self._connection, self._record = connection, connection.record
        self._people, self._name = connection.people, connection.system_name

    @cached_property
    def to_do(self) -> list[str]:
        """What the instructor should see on the course's front page."""
        if not self._record.platform:
            return []
        name, failed = self._name, sum(each.count for each in self.failures)
        clashes = counted(len(self.clashes), "account")
        newcomers = counted(len(self.newcomers), "student")
        late = counted(len({each.student for each in self.missed}), "student")
        lines = {
            f"No scores go to {name} from this copy of the course.": not self.is_home,
            f"A course in {name} asks to be connected.": self.asking and not self.connected,
            f"{clashes} in {name} could not be matched to a student.": self.clashes,
            f"{newcomers} in {name} could join the class.": self.newcomers,
            f"{late} got in from {name} only after a quiz was due.": self.missed,
            f"{counted(failed, 'score')} could not be sent to {name}.": failed,
            f"Something is wrong with the connection to {name}.": self.problems,
        }
        return [line for line, applies in lines.items() if applies]

    @property
    def is_home(self) -> bool:
        return self._connection.is_home

    @property
    def is_changing(self) -> bool:
        return self._people.is_changing

    @property
    def is_busy(self) -> bool:
        """Whether the page is about to change by itself."""
        unread = any(
            c.members_url and not (c.listed or c.problems) for c in self.connected.values()
        )
        is_sending = any(each.waiting for each in self.quizzes) and not self.failures
        is_changing = self.is_changing and not self._people.pause
        return is_changing or (self.is_home and (unread or is_sending))

    @cached_property
    def connected(self) -> dict[str, LmsCourse]:
        return {key: each for key, each in self._record.courses.all.items() if each.is_connected}

    @cached_property
    def asking(self) -> dict[str, LmsCourse]:
        return {k: each for k, each in self._record.courses.all.items() if k not in self.connected}

    @cached_property
    def problems(self) -> list[str]:
        found = [
            f"Asked for the {what} of {course.title}, {self._name} {problem}."
            for course in self.connected.values()
            for what, problem in course.problems.items()
        ]
        quizzes = {self._connection.quiz_called(c.quiz) for c in self._record.columns.all.values()}
        found += (
            f"The gradebook has a column for “{name}”, which is no longer in this course. Delete"
            " it there, or its scores go on counting."
            for name in sorted(quizzes - self._connection.served.rooms().keys())
        )
        if pause := self._people.pause:
            found.append(
                f"The class could not be changed, and that will be tried again. {pause.problem}"
            )
        if self._connection.is_broken:
            found.append("Sending has met an error, which is in the server's output.")
        return found

    @cached_property
    def matched(self) -> int:
        with self._record.lock:
            students, accounts = self._people.matching().students, self._record.accounts.all
        present = self._people.roll.present
        return sum(s.id in present and accounts[user].is_student for user, s in students.items())

    @property
    def class_size(self) -> int:
        return len(self._people.roll.present)

    @property
    def clashes(self) -> list[Clash]:
        """Those who are waiting at the door come first."""
        return sorted(self._unsettled[1], key=lambda each: not each.has_come)

    @property
    def newcomers(self) -> list[Clash]:
        return self._unsettled[0]

    @property
    def suggestions(self) -> list[Clash]:
        """The clashes that have one likely student, whom no other account has or might be."""
        claims = Counter(s.id for each in self.clashes for s in each.students)
        likely = (c for c in self.clashes if c.fit is Fit.DISAGREES and not c.holders)
        present = self._people.roll.present
        return [c for c in likely if claims[id := c.students[0].id] == 1 and id in present]

    @cached_property
    def absent(self) -> list[Student]:
        return self._people.absent()

    @property
    def dropped(self) -> list[Student]:
        return list(map(self._people.roll.as_now, self._record.dropped.all.values()))

    @cached_property
    def joined(self) -> list[Student]:
        roll = self._people.roll
        found = map(roll.as_now, self._record.joined.all.values())
        return [each for each in found if each.id in roll.present]

    @cached_property
    def missed(self) -> list[Missed]:
        with self._record.lock:
            students, accounts = self._people.matching().students, self._record.accounts.all
        present = self._people.roll.present
        let_in = {
            s: t for u, s in students.items() if (t := accounts[u].let_in) and s.id in present
        }
        return [
            Missed(student, name, room.state.quiz.title)
            for name, room in self._connection.served.rooms().items()
            for student in _too_late(room, let_in)
        ]

    @property
    def ignored(self) -> dict[str, Student]:
        accounts = self._record.accounts.all.items()
        return {user: each.details for user, each in accounts if each.verdict == "not a student"}

    @cached_property
    def quizzes(self) -> list[QuizLine]:
        record, lines = self._record, []
        deliveries = record.deliveries.all.values()
        sent = Counter(d.column for d in deliveries if d.is_sent and d.score.points is not None)
        waiting = Counter(each.column for each in record.waiting().values())
        for name, room in self._connection.served.rooms().items():
            with room.lock:
                state, is_published = room.state, room.record.publishing.has_published()
                left_out = [*map(describe, _unpublished(room))] if is_published else []
            points = full_marks(room)
            own = {key: each for key, each in record.columns.all.items() if each.quiz == name}
            is_twice = len(own) > len({each.course for each in own.values()})
            other = next((c.maximum for c in own.values() if c.maximum not in (None, points)), 0)
            notes = {
                f"Its column is out of {other:g}, not {points:g}, so scores are scaled.": other,
                "It has two columns in one course, so it may count twice there.": is_twice,
                f"It is not published to {counted(len(left_out), 'student')}:"
                f" {first_few(left_out)}. Publish again when they are done.": left_out,
                "Nothing is sent until the fault under Quizzes is mended.": state.tables.faults,
            }
            counts = sum(sent[key] for key in own), sum(waiting[key] for key in own)
            told = tuple(note for note, applies in notes.items() if applies)
            lines.append(QuizLine(state.quiz.title, is_published, len(own), *counts, notes=told))
        return lines

    @cached_property
    def failures(self) -> list[Failure]:
        record, groups = self._record, dict[str, list[tuple[str, datetime]]]()
        pause = record.setup.pause if record.setup else None
        for delivery in record.waiting().values():
            account = record.accounts.all.get(delivery.user)
            column = record.columns.all.get(delivery.column)
            if account and column and (retry := delivery.retry or pause):
                whose = f"{describe(account.details) or delivery.user} in {column.quiz}"
                again = max(retry.until, pause.until) if pause else retry.until
                groups.setdefault(retry.problem, []).append((whose, again))
        return [
            Failure(problem, len(own), first_few([w for w, _ in own]), min(t for _, t in own))
            for problem, own in groups.items()
        ]

    @cached_property
    def _unsettled(self) -> tuple[list[Clash], list[Clash]]:
        """The accounts that are surely new, and the others."""
        with self._record.lock:
            matching, accounts = self._people.matching(), self._record.accounts.all
        holders = {student.id: user for user, student in matching.students.items()}
        returning = {each.id for each in self._record.joined.all.values()}
        returning -= {each.id for each in self._record.dropped.all.values()}
        new, others = list[Clash](), list[Clash]()
        for user, match in matching.unsettled.items():
            if match.fit is Fit.LEFT and match.students[0].id in returning:
                continue
            account = accounts[user]
            rivals = ((s.id, holders.get(s.id, user)) for s in match.students)
            taken = {id: accounts[other].details for id, other in rivals if other != user}
            has_come, is_tied = bool(account.launched), user in matching.students
            clash = Clash(
                user, account.details, match.fit, match.students, taken, has_come, is_tied
            )
            is_new = match.fit is Fit.NEW and not (has_come or account.verdict)
            (new if is_new else others).append(clash)
        return new, others
