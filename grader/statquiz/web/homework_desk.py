"""What the server does with the tries at a homework: it issues, saves and takes them in."""

from __future__ import annotations

import threading
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from statquiz.files.times import certain
from statquiz.grading.homework import Homework
from statquiz.grading.result import Result
from statquiz.papers.paper import Paper
from statquiz.papers.retries import Try, alone, fresh_question
from statquiz.storage.drafts import Box, Edit
from statquiz.storage.ledger import PackedPaper
from statquiz.submissions.hand_in import try_hand_in
from statquiz.web.classroom import Classroom, Sitting

# An exercise may draw with Matplotlib, which is not made for several threads.
DRAWING = threading.Lock()


@dataclass(frozen=True, slots=True)
class HomeworkDesk:
    """One student's homework. Whatever writes to the record needs a `sitting` from that write."""

    room: Classroom
    sitting: Sitting

    @property
    def homework(self) -> Homework:
        return self.sitting.case.homework

    def paper(self, at: Try) -> Paper:
        """A try that was issued, as a paper of one question."""
        issued = self.sitting.paper
        if at.number == 1:
            return alone(issued, issued.questions[at.question - 1])
        with self.room.lock:
            return self.room.ledger.paper(at.name)

    def issue_after(self, at: Try) -> bool:
        """Put the next try in the ledger, unless it is there. False if there is nothing new."""
        room, following = self.room, at._replace(number=at.number + 1)
        while True:
            with room.lock:
                seat = room.state.class_list.by_code[at.paper]
                blueprint, sources = room.ledger.blueprint, room.ledger.packed_sources
                tries = (at._replace(number=number) for number in range(1, following.number))
                earlier = [self.paper(each).questions[0] for each in tries]
            with DRAWING:
                question = fresh_question(blueprint, seat, earlier)
            if question is None:
                return False
            packed = PackedPaper.of(alone(self.sitting.paper, question))
            with room.lock:  # If a build has corrected the exercise meanwhile, draw again.
                if room.ledger.add_try(following, packed, sources):
                    return True

    def boxes(self, at: Try) -> dict[str, Box]:
        with self.room.lock:
            return self.room.record.draft_store.boxes(at.name)

    def save(
        self, at: Try, edits: Sequence[Edit] = (), dismissed: Iterable[tuple[str, str]] = ()
    ) -> dict[str, Box]:
        """Merge edits into a try's draft. Once its solution is shown, nothing changes it."""
        if self.homework.sent(at):
            return self.boxes(at)
        now = self.sitting.now
        is_late = bool(self.sitting.case.policy.time_up(now))
        if not is_late:
            self._keep_on_time_draft(at)
        return self.room.record.draft_store.merge(at.name, edits, dismissed, now, is_late=is_late)

    def submit(self, at: Try, answers: dict[str, str]) -> None:
        self._add(at, answers, self.sitting.case.policy.sent_at(self.sitting.now))

    def seal(self, result: Result) -> None:
        """Close the tries whose solutions the feedback shows, in case the homework opens again."""
        for question in self.sitting.paper.questions:
            at = Try(self.sitting.paper.code, question.number, result.try_at(question.number))
            if not self.homework.sent(at):
                self._add(at, {}, self.sitting.now, is_draft=True)

    def result(self) -> tuple[Result, bool]:
        """The result of the tries that were handed in online, and whether it waits for code.

        Drafts and files are left out: their marks would tell of answers that can still change.
        """
        case = self.sitting.case
        sent = tuple(each for each in case.submissions if each.question)
        own = replace(case, work=sent, homework=replace(self.homework, drafts=()))
        return self.room.result(replace(self.sitting, case=own))

    def _keep_on_time_draft(self, at: Try) -> None:
        """Before anything is done late, keep the draft as it was due, so that it still counts."""
        case, draft = self.sitting.case, self.homework.draft(at)
        if not (draft and case.policy.days_late_at(self.sitting.now)):
            return
        saved = certain(draft.hand_in.origin.time)
        is_kept = any(each.hand_in == draft.hand_in for each in case.work if not each.doubt)
        if saved and not is_kept and not case.policy.days_late_at(saved):
            self._add(at, draft.sheet.answers, saved, is_draft=True)

    def _add(
        self, at: Try, answers: dict[str, str], time: datetime, *, is_draft: bool = False
    ) -> None:
        self.room.record.add_online(try_hand_in(at, answers, time, is_draft=is_draft))
