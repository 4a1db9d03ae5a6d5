"""What any autograder does with one upload.

The earlier uploads and this one are put into a record that lives in memory, so the result comes
about just as it does in `grade`. What is said at once never depends on what an answer earns.
"""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from pathlib import Path

from statquiz.execution.answers import Run
from statquiz.files.times import in_words, utc_now
from statquiz.files.writing import printable
from statquiz.grading.disclosure import as_told_at_once, by_last_attempt, disclose
from statquiz.grading.owners import Owners
from statquiz.grading.policy import Policy
from statquiz.grading.quiz_state import QuizState
from statquiz.grading.result import Case, Result
from statquiz.grading.selection import Remark
from statquiz.marking.marks import Mark
from statquiz.papers.paper import Paper, Student
from statquiz.phrases import counted
from statquiz.platforms.autograder.decided_uploads import decide_uploads
from statquiz.platforms.autograder.history import History, Sent, trimmed
from statquiz.platforms.autograder.migrations import upgraded
from statquiz.render.points import points_text
from statquiz.render.sentences import for_student
from statquiz.reports.issue import paper_url
from statquiz.roster.directory import describe
from statquiz.storage.ledger import Ledger
from statquiz.storage.record import Record, Route
from statquiz.submissions.hand_in import Arrival, Origin
from statquiz.submissions.reading import read_submissions

_NOT_MARKED = "This upload was not marked, and uses no attempt."
_UPLOAD_AGAIN = "Next: fill in answers.txt, or your notebook or script, and upload that."


@dataclass(frozen=True, slots=True)
class Upload:
    """The folder that came in, with the senders and the time if the platform gives them."""

    platform: str
    path: Path
    senders: tuple[Student, ...] = ()
    time: datetime | None = None


@dataclass(frozen=True, slots=True)
class Outcome:
    """What came of an upload.

    `messages`, `readings` and `handouts` (the senders' papers) may be shown at once.

    `result` is the student's, from this upload and the earlier ones, and `paper` is theirs. Until
    marks are published they may see only those that are `shown`. `history` is for the next upload.
    Where it `has_rivals`, the latest attempt may not be the one that counts, and `shown` are its.
    """

    messages: tuple[str, ...]
    history: History
    result: Result | None = None
    paper: Paper | None = None
    is_instant: bool = False
    shown: dict[str, Mark] = field(default_factory=dict)
    readings: tuple[Mark, ...] = ()
    handouts: tuple[str, ...] = ()
    is_stranger: bool = False
    is_refused: bool = False
    has_rivals: bool = False


def mark_upload(
    bundle: Path, upload: Upload, history: History, run: Run, *, counts_attempts: bool = True
) -> Outcome:
    """Deal with an upload, given an unpacked bundle.

    Where a platform does not let us count attempts, marks always wait until they are published.
    """
    with Ledger(bundle) as ledger, Record(None) as record:
        autograder = _Autograder(ledger, record, run, counts_attempts, upload.time or utc_now())
        return autograder.mark(upload, history)


@dataclass(frozen=True, slots=True)
class _Autograder:
    ledger: Ledger
    record: Record
    run: Run
    counts_attempts: bool
    now: datetime

    @property
    def limits(self) -> Policy:
        quiz = self.ledger.blueprint.quiz
        return Policy(quiz.reveal, quiz.attempts) if self.counts_attempts else Policy()

    def mark(self, upload: Upload, history: History) -> Outcome:
        owners, time = Owners(self.ledger.class_list), self.now
        members = owners.enrolled(upload.senders)
        if upload.senders and not members:
            return Outcome(_stranger(upload.senders), history, is_stranger=True)
        history = self._recall(history, time)
        if not self.limits.allows(history.used + 1):
            refusal = "This upload was not marked: you have no attempts left."
            wait = "Next: wait for the marks to be published."
            outcome = self._outcome(self._state(), members, history, [refusal], [wait])
            return replace(outcome, is_refused=True)
        sent = self._read(upload, members, owners, time, len(history.uploads))
        step = self._add(sent)
        state = self._state()
        pieces = {id: [w for w in own if step in w.steps] for id, own in state.sorted.work.items()}
        whose = [id for id, own in pieces.items() if any(not each.doubt for each in own)]
        if len(whose) > 1:
            self.record.undo(Route.AUTOGRADER)
            problem = "The upload answers several papers, and only one can be marked."
            return self._uncounted(self._state(), members, history, [problem])
        history = replace(history, uploads=(*history.uploads, sent))
        if not whose:
            new = [*state.sorted.unowned, *(each for own in pieces.values() for each in own)]
            problems = _said(Remark.on(w, w.doubt) for w in new if w.doubt and step in w.steps)
            return self._uncounted(state, members, history, problems)
        student = state.students[whose[0]]
        work = tuple(each for each in pieces[student.id] if not each.doubt)
        alone = state.grade(Case(student, state.code_of(student), work=work), self.run).result
        marks = alone.marks.parts if alone.marks else ()
        notes = _said((*alone.doubts, *alone.notes))
        if not any(mark.is_read for mark in marks):
            notes += [f"{m.label} could not be read. {m.read}" for m in marks if m.read]
            if not (alone.holds or any(mark.typed for mark in marks)):
                self.record.undo(Route.AUTOGRADER)
                state, history = self._state(), replace(history, uploads=history.uploads[:-1])
            return self._uncounted(state, members or [student], history, notes)
        if len(upload.senders) > 1:
            notes.append(
                f"This is the paper of {describe(student)}. Its mark goes to the whole group."
            )
        history = replace(history, used=history.used + 1, paper=alone.paper)
        head = f"Paper {alone.paper}: your answers were received."
        outcome = self._outcome(state, [student], history, [head, *notes], None)
        return replace(outcome, readings=tuple(marks))

    def _state(self) -> QuizState:
        decide_uploads(self.ledger, self.record)
        state = QuizState(self.ledger, self.record)
        state.tables.check()
        return state

    def _recall(self, history: History, time: datetime) -> History:
        """Put the history, the desk's decisions and when each override was made into the record."""
        if (path := self.ledger.folder.override_times).exists():
            made = json.loads(path.read_bytes())
            self.record.save_override_times({k: datetime.fromisoformat(v) for k, v in made.items()})
        if (path := self.ledger.folder.desk_decisions).exists():
            self.record.desk.unpack(path.read_bytes())
        if history.paper and all(seat.code != history.paper for seat in self.ledger.seats()):
            return History()  # Those attempts were at a paper that has been replaced.
        if history.answers:
            history = upgraded(
                history, self.ledger.paper(history.paper), time - timedelta(seconds=1)
            )
        for sent in history.uploads:
            self._add(sent)
        self.record.runs.save(history.paper, history.runs)
        return history

    def _read(
        self, upload: Upload, members: list[Student], owners: Owners, time: datetime, number: int
    ) -> Sent:
        times = (upload.time,) if upload.time else ()
        origin = Origin(upload.platform, f"upload {number} {time}", tuple(members), times)
        start = f"{printable(upload.path.as_posix())}/"
        arrivals = read_submissions([upload.path], owners.is_enrolled, (), origin)
        return Sent(time, {each.source.removeprefix(start): each.hand_in for each in arrivals})

    def _add(self, sent: Sent) -> int:
        decide_uploads(self.ledger, self.record, sent.time)
        # The bytes stay with the platform. These only keep each file of each upload apart.
        arrivals = (
            Arrival(name, each, f"{sent.time} {each.origin.key} {name}".encode())
            for name, each in sent.files.items()
        )
        return self.record.add(Route.AUTOGRADER, self.record.stage(arrivals), time=sent.time)

    def _uncounted(
        self, state: QuizState, members: list[Student], history: History, problems: list[str]
    ) -> Outcome:
        messages = [_NOT_MARKED, *(problems or ["The upload holds no answer sheet of yours."])]
        outcome = self._outcome(state, members, history, messages, [_UPLOAD_AGAIN])
        return replace(outcome, handouts=tuple(self._handout(state, s) for s in members))

    def _outcome(
        self,
        state: QuizState,
        members: list[Student],
        history: History,
        messages: list[str],
        next_steps: list[str] | None,
    ) -> Outcome:
        """A platform keeps the latest upload's score, so every upload ends in the whole result."""
        student = state.class_list.owner(history.paper) or next(iter(members), None)
        if next_steps and history.used:
            messages.append("Your last attempt is still on record.")
        if student is None or (history.used and not history.uploads):
            return Outcome((*messages, *(next_steps or ())), history)
        case = state.case(student)
        done, policy = state.grade(case, self.run), case.policy
        result = latest = done.result
        if policy.late or policy.counts == "best":
            latest = as_told_at_once(state.grade(by_last_attempt(case), self.run).result, policy)
        days = policy.started_days(Origin(time=(latest.submitted,) if latest.submitted else ()))[0]
        if latest.are_marks_sound and not (days or policy.counts == "best"):
            history = replace(history, lost_score=0)
        has_rivals = bool(history.lost_score) or _has_rivals(case, history)
        shown = disclose(done.paper, latest, self.limits, history.used)
        messages += [each for each in _said(latest.doubts) if each not in messages]
        if result.status == "excused":
            messages.append("You are excused from this quiz, so it has no score.")
        if latest.late:
            messages.append(_lateness(latest, policy, days))
        messages += next_steps or self._prospects(done.paper, shown, history.used, policy)
        history = replace(history, paper=result.paper, runs=self.record.runs.of(result.paper))
        return Outcome(
            tuple(messages),
            trimmed(history, case, result),
            _at_least(history.lost_score, result),
            done.paper,
            self.limits.reveal == "instant",
            shown,
            has_rivals=has_rivals,
        )

    def _handout(self, state: QuizState, student: Student) -> str:
        from statquiz.render.transcript import transcript  # Most uploads need no Markdown.

        if (opens := state.policy(student).opens) and self.now < opens:
            return f"The paper of {describe(student)} can be had here from {in_words(opens)}."
        code = state.code_of(student)
        paper = self.ledger.paper(code)
        whose = f"The paper of {describe(paper.student)}" if paper.student else "Your paper"
        base_url = self.ledger.sources.base_url
        link = f" is at {paper_url(base_url, code)} and" if base_url else ""
        return f"{whose}{link} follows here.\n\n{transcript(paper)}"

    def _prospects(
        self, paper: Paper, shown: dict[str, Mark], used: int, policy: Policy
    ) -> list[str]:
        """Where the student stands, and what to do next."""
        limits, lines = self.limits, []
        if limits.attempts is not None:
            lines.append(f"This was attempt {used} of {limits.attempts}.")
        if limits.reveal != "instant":
            lines.append("Nothing here says whether an answer is right. Marks are published later.")
        elif waiting := [part.label for part in paper.parts() if part.label not in shown]:
            when = "your last attempt, or when marks are published"
            is_plain = policy.counts == "last" and not policy.days_late_at(self.now)
            what = "The total and the verdicts" if is_plain else "The verdicts"
            lines.append(f"{what} on {', '.join(waiting)} come with {when}.")
        if policy.late and policy.time_up(self.now):
            return [*lines, "Next: nothing more to upload, since the time for late work is over."]
        counts = "the best one counts" if policy.counts == "best" else "the last one counts"
        if policy.counts == "last" and policy.days_late_at(self.now):
            counts += ", unless your last one on time earns more"
        if not limits.allows(used + 1):
            return [*lines, f"Next: nothing more to upload. Of your attempts, {counts}."]
        check = "Next: check how each answer was read."
        return [*lines, f"{check} To change any, upload all of them again; {counts}."]


def _has_rivals(case: Case, history: History) -> bool:
    """Whether an attempt other than the latest could count. It goes by no answer's worth."""
    is_late = any(case.policy.started_days(each.hand_in.origin)[1] for each in case.work)
    return is_late or (case.policy.counts == "best" and len(history.uploads) > 1)


def _lateness(latest: Result, policy: Policy, days: int) -> str:
    """What lateness costs by the rule, and not what it took, which would betray the marks."""
    late = f"Your latest attempt came in late, by {latest.late}."
    if not (policy.late and policy.due and days):
        return late
    late += f" It was due on {in_words(policy.due)}, so that is {counted(days, 'started day')}."
    if days > policy.late.days:
        return f"{late} This quiz takes {policy.late.days} at most, so the attempt does not count."
    return (
        f"{late} Each costs {policy.late.per_day * 100:g}% of the quiz's points, so the attempt"
        f" loses {points_text(policy.cost(days, latest.max_score))}, down to 0 at the least."
    )


def _at_least(lost_score: float, result: Result) -> Result:
    """An attempt whose answers the platform has lost still counts, if it earned more."""
    if result.status not in ("graded", "missing") or lost_score <= (result.score or 0):
        return result
    return Result(result.student, "graded", result.max_score, lost_score, result.paper)


def _said(remarks: Iterable[Remark]) -> list[str]:
    """The remarks that are for the student, each with the file that it is about."""
    said = ((each.source, for_student(each.cause)) for each in remarks)
    return list(dict.fromkeys(f"{name}: {text}" if name else text for name, text in said if text))


def _stranger(senders: Sequence[Student]) -> tuple[str, ...]:
    who = " or ".join(each.email or describe(each) for each in senders)
    return (
        _NOT_MARKED,
        f"No paper was issued to {who}.",
        "Next: ask your instructor to put that address on the roster, build and export again.",
    )
