"""An online quiz as its server sees it: who is behind a link, and what they may do now."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from statquiz.causes import Cause, Why
from statquiz.execution.answers import Run, job_digest
from statquiz.execution.job import Job, NotRun, Reply
from statquiz.files.in_use import is_readable_again
from statquiz.files.times import certain, in_words, utc_now
from statquiz.grading.policy import Policy
from statquiz.grading.publishing import time_left
from statquiz.grading.quiz_state import Done, QuizState, do_task
from statquiz.grading.result import Case, Result
from statquiz.grading.work import Work
from statquiz.papers.paper import Paper, Student
from statquiz.storage.drafts import Box, Edit
from statquiz.storage.ledger import Ledger, open_paper
from statquiz.storage.record import RELEASED, Record
from statquiz.storage.stamps import file_stamper
from statquiz.submissions.hand_in import online_hand_in
from statquiz.web.code_queue import CodeQueue
from statquiz.web.group_commit import GroupCommit
from statquiz.web.keyless import keyless_paper
from statquiz.web.site import NO_SUCH_QUIZ, Refusal

#: Where attempts are not limited, storage still is.
MOST_SUBMISSIONS = 100


@dataclass(frozen=True, slots=True)
class Sitting:
    """One student's paper and case at the moment `now`."""

    case: Case
    paper: Paper
    now: datetime

    @property
    def submissions(self) -> list[Work]:
        return self.case.submissions

    @property
    def is_homework(self) -> bool:
        """Whether it is answered a question at a time, with `retry: fresh`."""
        return self.case.policy.retry == "fresh"

    @property
    def is_sealed(self) -> bool:
        """Whether the paper is a timed one whose questions the student may not see yet."""
        policy = self.case.policy
        return policy.must_start and not (
            policy.is_published or self.closed == Why.NO_ATTEMPTS_LEFT()
        )

    @property
    def closed(self) -> Cause | None:
        """Why nothing more can be handed in, if that is so."""
        policy = self.case.policy
        limited = replace(policy, attempts=policy.attempts or MOST_SUBMISSIONS)
        return limited.closed(self.now, len(self.submissions))


class Classroom:
    """Shared by the server's threads. Its `lock` guards the ledger and the record."""

    def __init__(
        self,
        ledger: Ledger,
        record: Record,
        clock: Callable[[], datetime] = utc_now,
        *,
        is_in_course: bool = False,
        trust_code: bool = False,
    ) -> None:
        self.ledger, self.record, self.clock = ledger, record, clock
        self.is_in_course, self.trust_code = is_in_course, trust_code
        self.lock = threading.RLock()
        self.writes = GroupCommit(record, self.lock)
        self.code_queue = CodeQueue(trust_code=trust_code)
        own = ledger.folder
        tables = (own.students, own.overrides, own.course_students, own.course.students)
        self._file_stamp = file_stamper(*tables)
        self._stamp = self._stamped()
        self._state = QuizState(ledger, record)

    def close(self) -> None:
        """Close the files between two uses by other threads. Code left unrun is run by `grade`."""
        with self.lock:
            self.code_queue.stop()
            self.record.database.close()
            self.ledger.close()

    @property
    def state(self) -> QuizState:
        """The quiz as it stands. A new build, a grading or an extension counts at once."""
        with self.lock:
            stamp, faults = self._stamped(), self._state.tables.faults
            if stamp != self._stamp or any(map(is_readable_again, faults)):
                self.ledger.forget()
                earlier, state = self._state.tables, QuizState(self.ledger, self.record)
                if state.tables.are_allowances_lost:  # A spoilt file must not lock anyone out.
                    state.tables.allowances = earlier.allowances
                self._stamp, self._state = stamp, state
            return self._state

    def holder(self, secret: str) -> str | None:
        with self.lock:
            return self.record.links.holder(secret)

    def has_any(self, codes: Iterable[str]) -> bool:
        """Whether any of these papers is surely one of this quiz's. This waits for no lock."""
        return any(code in self._state.class_list.by_code for code in codes)

    def owner(self, codes: Iterable[str]) -> Student | None:
        """The student to whom one of these papers was issued, unless they have left."""
        listed = self.state.class_list
        student = next(filter(None, map(listed.owner, codes)), None)
        return student if student and not listed.has_left(student) else None

    def cases(self) -> list[Case]:
        """The case of each student who is on the roster."""
        with self.lock:
            state = self.state
            return [state.case(each) for each in state.present]

    def is_hidden(self, policy: Policy) -> bool:
        """In a course, a quiz with no `opens` waits for the instructor to release it."""
        if not self.is_in_course or policy.opens or policy.is_published:
            return False
        with self.lock:
            return not self.record.setting(RELEASED)

    def release(self, is_released: bool = True) -> None:
        with self.lock:
            self.record.save_setting(RELEASED, "yes" if is_released else "")

    def sitting(self, student: Student, now: datetime, *, is_keyless: bool = False) -> Sitting:
        with self.lock:
            case = self.state.case(student)
            body = self.ledger.body(case.paper)
        if self.is_hidden(case.policy):
            raise Refusal(404, *NO_SUCH_QUIZ)
        if (opens := case.policy.opens) and now < opens:
            raise Refusal(403, "This quiz is not open yet", f"Come back on {in_words(opens)}.")
        return Sitting(case, (keyless_paper if is_keyless else open_paper)(body), now)

    def own_paper(self, sitting: Sitting, code: str) -> Paper | None:
        """The paper with this code, if it is the student's or was before a make-up paper."""
        if code == sitting.paper.code:
            return sitting.paper
        with self.lock:
            codes = self.state.class_list.codes_of(sitting.case.student)
            return open_paper(self.ledger.body(code)) if code in codes else None

    def time_writer(self) -> Callable[[datetime], str]:
        """Writes times for every page in one zone: the quiz's, or else the server's."""
        zone = self._state.quiz.schedule.zone  # As of the request's start, with no wait.
        return lambda moment: in_words(moment.astimezone(zone))

    def boxes(self, paper: Paper) -> dict[str, Box]:
        with self.lock:
            return self.record.draft_store.boxes(paper.code)

    def save(
        self,
        sitting: Sitting,
        edits: Sequence[Edit] = (),
        dismissed: Iterable[tuple[str, str]] = (),
        paper: Paper | None = None,
    ) -> dict[str, Box]:
        """Merge edits into the draft of the student's paper, or of an earlier `paper` of theirs.

        What arrives after their time is up is kept apart, and does not count. Call it within the
        write that made `sitting`, so that the marks cannot have been published since.
        """
        code, now = (paper or sitting.paper).code, sitting.now
        is_late = bool(sitting.case.policy.time_up(now))
        with self.lock:
            if edits and not is_late:
                self._keep_on_time_draft(sitting)
            return self.record.draft_store.merge(code, edits, dismissed, now, is_late=is_late)

    def start(self, sitting: Sitting) -> None:
        """Start a timed paper's clock, unless it is running or the paper is closed."""
        if sitting.case.policy.must_start and not sitting.closed:
            with self.lock:
                self.record.clocks.start(sitting.paper.code, sitting.now)

    def submit(self, sitting: Sitting, answers: dict[str, str], *, is_confirmed: bool) -> None:
        """Use an attempt. Call it within the write that found the sitting to be open."""
        time = sitting.case.policy.sent_at(sitting.now)
        code = sitting.paper.code
        self.record.add_online(online_hand_in(code, answers, time, is_confirmed=is_confirmed))

    def result(self, sitting: Sitting, *, start_code: bool = True) -> tuple[Result, bool]:
        """The student's result at once, and whether it still waits for code to be run.

        With `start_code`, that code is run in the background.
        """
        done, is_running = self.marked(sitting.case, sitting.now, start_code=start_code)
        return done.result, is_running

    def marked(self, case: Case, now: datetime, *, start_code: bool = True) -> tuple[Done, bool]:
        """A case's result with its paper, and whether it still waits for code to be run."""
        unrun = []

        def recall(job: Job) -> Reply:
            if reply := self.code_queue.recall(job):
                return reply
            unrun.append(job)
            raise NotRun(Why.CODE_WAITS())

        done = self._graded(case, now, recall)
        if unrun and start_code:
            self.code_queue.add(case.student.id, lambda: self._run_code(case.student))
        return done, bool(unrun)

    def publish(self) -> None:
        """Close the quiz and show the solutions, but not to those who have yet to sit it."""
        now = self.clock()
        with self.lock:
            state = self.state
            if state.tables.faults:
                advice = f"{state.tables.faults[0]} Then publish again."
                raise Refusal(409, "Nothing was published", advice, ".")
            cases = map(state.case, state.students.values())
            done = (each for each in cases if not time_left(each, state.class_list, now))
            copies = [state.copy_of(each.student, each.paper) for each in done]
            self.record.publishing.publish(copies, utc_now())

    def unpublish(self) -> None:
        with self.lock:
            self.record.publishing.unpublish(utc_now())

    def _keep_on_time_draft(self, sitting: Sitting) -> None:
        """Before a first late change, keep the draft as it was due, so that it can still count."""
        policy, draft = sitting.case.policy, sitting.case.draft
        if not (draft and policy.days_late_at(sitting.now)) or sitting.case.has_work:
            return
        if (saved := certain(draft.hand_in.origin.time)) and not policy.days_late_at(saved):
            kept = online_hand_in(draft.paper, draft.sheet.answers, saved, is_draft=True)
            self.record.add_online(kept)

    def _graded(self, case: Case, now: datetime, run: Run) -> Done:
        with self.lock:
            sources, task = self.ledger.packed_sources, self.state.task(case)
        return do_task(sources, task, now, run)

    def _run_code(self, student: Student) -> None:
        """Run what the student's latest work needs, and keep each run as soon as it ends."""
        with self.lock:
            case = self.state.case(student)

        def run_and_keep(job: Job) -> Reply:
            reply = self.code_queue.run(job)
            if not reply.lacks_package:
                with self.lock:
                    self.record.runs.save(case.paper, {job_digest(job): reply})
            return reply

        self._graded(case, self.clock(), run_and_keep)

    def _stamped(self) -> object:
        return self.record.stamp(), self.ledger.stamp(), self._file_stamp()
