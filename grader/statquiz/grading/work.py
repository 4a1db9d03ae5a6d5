"""A student's pieces of work, and which of them is the latest."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from statquiz.causes import Cause, Why
from statquiz.files.times import is_later
from statquiz.storage.record import Action, Decision, Route
from statquiz.submissions.hand_in import HandIn, Sheet

_PAGE = re.compile(r", page \d+$")
_NO_SHEET = Sheet()
_SURELY_EMPTY = (Why.EMPTY_FILE, Why.QUIZ_PAGE, Why.FEEDBACK_PAGE)
# So many rivals are a conflict whichever they are, and comparing each pair would be slow.
_MOST_COMPARED = 120


@dataclass(frozen=True, slots=True)
class Work:
    """A hand-in with all its copies, as it bears on one student's result.

    It is marked against the paper with the code `paper`. With a `doubt` it may not be this
    student's, and is never marked without the instructor's word. If it also `is_elsewhere`, it
    answers some other paper, so it casts no doubt on work that does answer theirs. `retired`
    says why it no longer counts and `retired_at` since when. `chosen` is a decision in its favour.
    """

    receipt: str
    sources: tuple[str, ...]
    route: Route
    hand_in: HandIn
    paper: str
    steps: tuple[int, ...]
    received: datetime
    doubt: Cause | None = None
    is_elsewhere: bool = False
    notes: tuple[Cause, ...] = ()
    retired: Cause | None = None
    retired_at: datetime | None = None
    chosen: Decision | None = None
    copies: tuple[str, ...] = ()

    @property
    def receipts(self) -> tuple[str, ...]:
        """Its own receipt and those of its `copies`."""
        return self.receipt, *self.copies

    @property
    def file(self) -> str:
        return file_of(self.source)

    @property
    def source(self) -> str:
        return self.sources[0]

    @property
    def sheet(self) -> Sheet:
        return self.hand_in.sheet or _NO_SHEET

    @property
    def is_readable(self) -> bool:
        return self.hand_in.fault is None

    @property
    def is_draft(self) -> bool:
        return self.hand_in.origin.is_draft

    @property
    def question(self) -> int:
        """The question that this is a try at, or 0 if it is for the whole paper."""
        return self.hand_in.origin.question

    @property
    def try_number(self) -> int:
        return self.hand_in.origin.try_number

    @property
    def is_filled(self) -> bool:
        return self.is_readable and not self.sheet.is_blank

    @property
    def is_scanned_paper(self) -> bool:
        """Whether it stands and was scanned by the instructor, not sent in by its student."""
        return bool(self.hand_in.pages) and not (self.retired or self.hand_in.origin.key)

    @property
    def is_empty(self) -> bool:
        """Whether nobody could find an answer in it, so that it casts no doubt on other work."""
        fault = self.hand_in.fault
        return fault.why in _SURELY_EMPTY if fault else self.sheet.is_blank

    @property
    def content(self) -> object:
        """All that its marks depend on."""
        return (
            self.paper,
            self.try_number,
            self.sheet.answers,
            self.sheet.cells,
            self.sheet.files,
            self.hand_in.written,
        )


def file_of(source: str) -> str:
    """The file that a source is, or that it is a row or a page of."""
    return source.rpartition(", line ")[0] or _PAGE.sub("", source)


def is_after(one: Work, other: Work) -> bool:
    """Whether one piece of work is surely later than another, or was chosen in its place."""
    for winner, loser in ((one, other), (other, one)):
        if _was_chosen_over(winner, loser):
            return winner is one
    a, b = one.hand_in.origin, other.hand_in.origin
    if is_later(a.time, b.time) or is_later(b.time, a.time):
        return is_later(a.time, b.time)
    if one.steps[0] in other.steps or other.steps[0] in one.steps:
        return False  # They were given together, and nothing tells them apart.
    if a.key == b.key and a.number and b.number:
        return a.number > b.number
    # A file may have waited for days before it was graded, so it is not after what came online.
    is_unknown = one.route is Route.FILES and other.route is Route.ONLINE
    return one.steps[0] > other.steps[0] and not is_unknown


def latest(pieces: Sequence[Work]) -> list[Work]:
    """The pieces of work that no other is surely after. More than one are rivals."""
    if not pieces:
        return []
    last = pieces[0]
    for each in pieces[1:]:
        if is_after(each, last):
            last = each
    rivals = [last, *(each for each in pieces if each is not last and not is_after(last, each))]
    if not 1 < len(rivals) <= _MOST_COMPARED:
        return rivals
    # With times on only some of them, every one may have another after it. Then all are rivals.
    return [each for each in rivals if not any(is_after(o, each) for o in pieces)] or rivals


def _was_chosen_over(one: Work, other: Work) -> bool:
    if not (choice := one.chosen) or other.steps[0] >= choice.step:
        return False
    if other.chosen and other.chosen.step >= choice.step:
        return False
    if choice.action is Action.SETTLE and other.route is Route.ONLINE:
        return False
    # A notebook still fills the blanks of the sheet that came with it, and the other way round.
    is_companion = one.hand_in.is_program != other.hand_in.is_program and other.is_readable
    return not (is_companion and not set(one.steps).isdisjoint(other.steps))
