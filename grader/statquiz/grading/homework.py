"""Where a student stands on each question of a homework: what is handed in, open and drafted."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime

from statquiz.causes import Cause, Why
from statquiz.files.times import certain
from statquiz.grading.policy import Policy
from statquiz.grading.selection import Remark
from statquiz.grading.work import Work
from statquiz.papers.retries import Try


@dataclass(frozen=True, slots=True)
class Homework:
    """One student's tries at so many `questions`. `issued` has the latest number of each retry.

    `shown` has, by question and try, the hand-in on which its solution was shown. That is final,
    even if the hand-in is withdrawn. It is a blank draft where publishing showed the solution.
    `drafts` are those of the tries that were not handed in.
    """

    questions: int = 0
    issued: Mapping[int, int] = field(default_factory=dict)
    shown: Mapping[tuple[int, int], Work] = field(default_factory=dict)
    drafts: tuple[Work, ...] = ()

    @classmethod
    def of(
        cls, questions: int, issued: Mapping[int, int], work: Iterable[Work], drafts: Iterable[Work]
    ) -> Homework:
        """From the student's work, and the latest draft of each try that has one."""
        own = (each for each in work if each.question and not each.doubt)
        shown = {_place(each): each for each in own if is_seal(each) or not each.is_draft}
        unsent = (d for d in drafts if _place(d) not in shown or is_seal(shown[_place(d)]))
        return cls(questions, issued, shown, tuple(unsent))

    @property
    def first_shown(self) -> dict[int, Work]:
        """By question, the hand-in on which the solution to the issued paper was shown."""
        return {question: each for (question, number), each in self.shown.items() if number == 1}

    @property
    def handed_in(self) -> int:
        """How many questions have a try that was handed in."""
        return len({w.question for w in self.shown.values() if not (w.is_draft or w.retired)})

    @property
    def is_partly_done(self) -> bool:
        return 0 < self.handed_in < self.questions

    def latest(self, question: int) -> int:
        return self.issued.get(question, 1)

    def sent(self, at: Try) -> Work | None:
        """What closed a try, if its solution has been shown."""
        return self.shown.get((at.question, at.number))

    def draft(self, at: Try) -> Work | None:
        return next((d for d in self.drafts if _place(d) == (at.question, at.number)), None)

    def no_retry(self, question: int, policy: Policy, now: datetime) -> Cause | None:
        """Why the student cannot have new numbers for a question after its latest try."""
        is_allowed = policy.allows(self.latest(question) + 1)
        return policy.time_up(now) or (None if is_allowed else Why.NO_TRIES_LEFT())

    def counted_drafts(self, policy: Policy, now: datetime) -> tuple[list[Work], list[Remark]]:
        """The drafts that may count by now, and a note on each of the others.

        A draft may count once it is due or, if it is late, once time is up.
        """
        counted, notes = [], []
        for draft in self.drafts:
            is_due = policy.is_past_due(now) and not policy.started_days(draft.hand_in.origin)[1]
            if not (is_due or policy.time_up(now) or _place(draft) in self.shown):
                notes.append(Remark.on(draft, Why.TRY_WAITS(draft.question)))
            elif policy.due and draft.received < policy.due < now:
                counted.append(replace(draft, received=policy.due))  # No override saw it before.
            else:
                counted.append(draft)
        return counted, notes


def is_seal(work: Work) -> bool:
    """Whether this is no work, but the record that publishing showed a try's solution."""
    return bool(work.question) and work.is_draft and work.sheet.is_blank


def is_in_extension(draft: Work, policy: Policy) -> bool:
    """Whether what was typed after the homework had closed is in time by a later extension."""
    saved = certain(draft.hand_in.origin.time)
    return policy.is_extended and bool(saved and policy.ends and saved <= policy.ends)


def _place(work: Work) -> tuple[int, int]:
    return work.question, work.try_number
