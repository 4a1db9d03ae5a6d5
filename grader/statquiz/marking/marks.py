"""The result of marking one paper."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum


class Verdict(str, Enum):
    """What became of one answer; the first that fits is given."""

    BLANK = "blank"
    UNREADABLE = "unreadable"
    CORRECT = "correct"
    FOLLOW_THROUGH = "follow_through"
    MISTAKE = "mistake"
    IMPRECISE = "imprecise"
    PARTIAL = "partial"
    WRONG = "wrong"
    #: A text or a doubtful word that the instructor has yet to mark, and a part that they have.
    UNMARKED = "unmarked"
    OVERRIDDEN = "overridden"
    #: The answer rests on code that could not be run.
    NOT_RUN = "not_run"
    #: The answer rests on handwriting that a person has yet to read.
    UNCONFIRMED = "unconfirmed"


_NOT_READ = (Verdict.BLANK, Verdict.UNREADABLE, Verdict.NOT_RUN)
_PENDING = (Verdict.UNMARKED, Verdict.NOT_RUN, Verdict.UNCONFIRMED)

VERDICT_WORDS = {
    Verdict.BLANK: "Not answered",
    Verdict.UNREADABLE: "Could not be read",
    Verdict.CORRECT: "Correct",
    Verdict.FOLLOW_THROUGH: "Right method, from your earlier answer",
    Verdict.MISTAKE: "A common slip",
    Verdict.IMPRECISE: "Close, but not precise enough",
    Verdict.PARTIAL: "Partly right",
    Verdict.WRONG: "Not right this time",
    Verdict.UNMARKED: "Your instructor has yet to mark this",
    Verdict.OVERRIDDEN: "Marked by your instructor",
    Verdict.NOT_RUN: "Your code has not been run yet",
    Verdict.UNCONFIRMED: "Your instructor has yet to read this",
}


@dataclass(frozen=True, slots=True)
class Mark:
    """One part's mark.

    `typed` and `read` (how it was understood, or why it could not be) are plain text and say
    nothing of the key. `feedback` is Markdown and never quotes the student. `mistake` names the
    known mistake that was made.

    `may_be_right` is for the instructor alone: the answer is unreadable, but something in it would
    earn points, or a spreadsheet has made a date of it.
    """

    label: str
    typed: str
    read: str
    verdict: Verdict
    score: float
    max_score: float
    feedback: str = ""
    mistake: str = ""
    may_be_right: bool = False

    @property
    def is_read(self) -> bool:
        """Whether there is an answer to judge. Work with none uses no attempt."""
        return self.verdict not in _NOT_READ

    @property
    def is_pending(self) -> bool:
        """Whether the part has no score yet."""
        return self.verdict in _PENDING


@dataclass(frozen=True, slots=True)
class Marks:
    """A mark for every part of a paper, in the paper's order."""

    parts: tuple[Mark, ...]

    @property
    def score(self) -> float:
        return round(sum(mark.score for mark in self.parts), 4)

    @property
    def max_score(self) -> float:
        return round(sum(mark.max_score for mark in self.parts), 4)
