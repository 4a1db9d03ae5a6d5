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
from statquiz.files.times import utc_now
from statquiz.files.writing import printable
from statquiz.grading.disclosure import disclose
from statquiz.grading.owners import Owners
from statquiz.grading.policy import Policy
from statquiz.grading.quiz_state import QuizState
from statquiz.grading.result import Case, Result
from statquiz.grading.selection import Remark
from statquiz.marking.marks import Mark
from statquiz.papers.paper import Paper, Student
from statquiz.platforms.autograder.history import History, Sent
from statquiz.platforms.autograder.migrations import upgraded
from statquiz.render.sentences import for_student
from statquiz.reports.issue import paper_url
from statquiz.roster.directory import describe
from statquiz.storage.ledger import Ledger
from statquiz.storage.record import Record, Route
from statquiz.submissions.hand_in import Arrival, Origin
from statquiz.submissions.reading import read_submissions

# The history travels with every result, so it cannot keep every upload.
MOST_UPLOADS_KEPT = 10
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
    """`messages`, `readings` and `handouts` (the senders' papers) may be shown at once.

    `result` is the student's, from this upload and the earlier ones, and `paper` is theirs. Until
    marks are published they may see only those that are `shown`. `history` is for the next upload.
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


def mark_upload(
    bundle: Path, upload: Upload, history: History, run: Run, *, counts_attempts: bool = True
) -> Outcome:
    """Deal with an upload, given an unpacked bundle.

    Where a platform does not let us count attempts, marks always wait until they are published.
    """
    with Ledger(bundle) as ledger, Record(None) as record:
        return _Autograder(ledger, record, run, counts_attempts).mark(upload, history)


@dataclass(frozen=True, slots=True)
class _Autograder:
    ledger: Ledger
    record: Record
    run: Run
    counts_attempts: bool

    @property
    def limits(self) -> Policy:
        quiz = self.ledger.blueprint.quiz
        return Policy(quiz.reveal, quiz.attempts) if self.counts_attempts else Policy()

    def mark(self, upload: Upload, history: History) -> Outcome:
        owners, time = Owners(self.ledger.class_list), upload.time or utc_now()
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
        self.record.save_runs(history.paper, history.runs)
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
        return replace(outcome, handouts=tuple(self._handout(state.code_of(s)) for s in members))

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
        done = state.grade(state.case(student), self.run)
        result = done.result
        shown = disclose(done.paper, result, self.limits, history.used)
        messages += [each for each in _said(result.doubts) if each not in messages]
        if result.status == "excused":
            messages.append("You are excused from this quiz, so it has no score.")
        if result.late:
            messages.append(f"The attempt that counts came in late, by {result.late}.")
        messages += next_steps or self._prospects(done.paper, shown, history.used)
        history = replace(history, paper=result.paper, runs=self.record.runs(result.paper))
        is_instant = self.limits.reveal == "instant"
        return Outcome(tuple(messages), _trimmed(history), result, done.paper, is_instant, shown)

    def _handout(self, code: str) -> str:
        from statquiz.render.transcript import transcript  # Most uploads need no Markdown.

        paper = self.ledger.paper(code)
        whose = f"The paper of {describe(paper.student)}" if paper.student else "Your paper"
        base_url = self.ledger.sources.base_url
        link = f" is at {paper_url(base_url, code)} and" if base_url else ""
        return f"{whose}{link} follows here.\n\n{transcript(paper)}"

    def _prospects(self, paper: Paper, shown: dict[str, Mark], used: int) -> list[str]:
        """Where the student stands, and what to do next."""
        policy, lines = self.limits, []
        if policy.attempts is not None:
            lines.append(f"This was attempt {used} of {policy.attempts}.")
        if policy.reveal != "instant":
            lines.append("Nothing here says whether an answer is right. Marks are published later.")
        elif waiting := [part.label for part in paper.parts() if part.label not in shown]:
            when = "your last attempt, or when marks are published"
            lines.append(f"The total and the verdicts on {', '.join(waiting)} come with {when}.")
        if not policy.allows(used + 1):
            return [*lines, "Next: nothing more to upload. This attempt counts."]
        check = "Next: check how each answer was read."
        return [*lines, f"{check} To change any, upload all of them again; the last one counts."]


def _said(remarks: Iterable[Remark]) -> list[str]:
    """The remarks that are for the student, each with the file that it is about."""
    said = ((each.source, for_student(each.cause)) for each in remarks)
    return list(dict.fromkeys(f"{name}: {text}" if name else text for name, text in said if text))


def _trimmed(history: History) -> History:
    """The latest uploads and, of the earlier ones with answers, the last and the fullest."""
    older, newer = history.uploads[:-MOST_UPLOADS_KEPT], history.uploads[-MOST_UPLOADS_KEPT:]
    filled = [
        sent for sent in older if any(each.sheet and not each.fault for each in sent.files.values())
    ]
    fullest = sorted(filled, key=_size)[-1:]
    kept = [sent for sent in filled if sent in fullest or sent is filled[-1]]
    return replace(history, uploads=(*kept, *newer))


def _size(sent: Sent) -> int:
    sheets = (each.sheet for each in sent.files.values() if each.sheet)
    return max(len(each.answers) + len(each.cells) for each in sheets)


def _stranger(senders: Sequence[Student]) -> tuple[str, ...]:
    who = " or ".join(each.email or describe(each) for each in senders)
    return (
        _NOT_MARKED,
        f"No paper was issued to {who}.",
        "Next: ask your instructor to put that address on the roster, build and export again.",
    )
