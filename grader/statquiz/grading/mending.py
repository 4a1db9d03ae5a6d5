"""Files that are given again after the instructor has put right whose they are.

The original stays in the record. If it was in doubt, the mended copy retires it. If it was taken
for another student's, that student is held, since only the instructor knows that it was a slip.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, combinations, pairwise

from statquiz.causes import Why
from statquiz.grading.pile import Pile, content_of
from statquiz.grading.work import file_of
from statquiz.roster.directory import describe
from statquiz.submissions.formats import responses


def follow_mending(piles: Sequence[Pile]) -> None:
    """Retire each hand-in that a mended copy replaces, or doubt it if its student has changed."""
    if len({step for pile in piles for step in pile.steps}) < 2:
        return
    sure: dict[Hashable, list[Pile]] = {}
    last_given: dict[str, int] = {}
    for pile in (each for each in piles if not each.first.undone):
        for clue in _clues(pile, is_in_doubt=True) if pile.sure else ():
            sure.setdefault(clue, []).append(pile)
        for copy in pile.standing:
            for path in accumulate(file_of(copy.sources[0]).split("/"), "{}/{}".format):
                last_given[path] = max(last_given.get(path, 0), copy.steps[-1])
    retyped = _Retyped(piles)
    for pile in piles:
        hand_in, last_step = pile.first.hand_in, pile.steps[-1]
        if not hand_in.sheet:  # Such as a damaged zip, which was then downloaded again.
            is_lost = not pile.claims and not hand_in.is_opened
            pile.is_mended = is_lost and last_given.get(_file(pile), 0) > last_step
            continue
        alike = (
            other
            for clue in _clues(pile, is_in_doubt=not pile.sure)
            for other in sure.get(clue, ())
        )
        later = [other for other in alike if other.steps[0] > last_step]
        later += retyped.in_place_of(pile)
        if not (claim := pile.sure):
            pile.is_mended = any(content_of(o.first) == content_of(pile.first) for o in later)
        elif not _is_vouched_for(pile):
            others = (other.sure.student for other in later if other.sure)
            if student := next((each for each in others if each != claim.student), None):
                pile.claims = [replace(claim, doubt=Why.SAVED_OVER(describe(student)))]


class _Retyped:
    """Follows a table that was mended and saved under another name, by the rows that it kept."""

    def __init__(self, piles: Sequence[Pile]) -> None:
        rows = [each for each in piles if _is_row(each) and not each.first.undone]
        steps = {each.steps for each in rows}
        self._given_again = {pair for each in steps for pair in combinations(each, 2)}
        self._by_content: dict[Hashable, list[Pile]] = {}
        for row in (each for each in rows if each.sure):
            self._by_content.setdefault((content_of(row.first), row.steps[0]), []).append(row)

    def in_place_of(self, row: Pile) -> list[Pile]:
        """The new rows with this row's answers, in later copies of its table that lack it."""
        if not _is_row(row):
            return []
        content, last = content_of(row.first), row.steps[-1]
        later = (second for first, second in self._given_again if first == last)
        return [each for step in later for each in self._by_content.get((content, step), ())]


def _is_row(pile: Pile) -> bool:
    """Whether it is a row of a table, with answers."""
    hand_in = pile.first.hand_in
    is_filled = hand_in.sheet is not None and not hand_in.sheet.is_blank
    return is_filled and hand_in.origin.platform == responses.PLATFORM


def _clues(pile: Pile, *, is_in_doubt: bool) -> Iterator[Hashable]:
    """What a hand-in shares with its mended copy. Less will do for one that is in doubt."""
    first = pile.first
    if not (sheet := first.hand_in.sheet) or sheet.is_blank:
        return
    content = content_of(first)
    yield content, first.sources[0]
    if pile.claims and not any(claim.paper == sheet.paper for claim in pile.claims if sheet.paper):
        # Two students' papers have different numbers, so these are one student's, however mended.
        numbers = sorted(
            (k, text) for k, text in sheet.answers.items() if sum(map(str.isdigit, text)) > 2
        )
        yield from ((each, _file(pile)) for each in pairwise(numbers))
    if is_in_doubt:
        whose = (claim.student for claim in pile.claims)
        yield from ((content, each) for each in (_file(pile), *first.hand_in.names[-1:], *whose))


def _file(pile: Pile) -> str:
    return file_of(pile.first.sources[0])


def _is_vouched_for(pile: Pile) -> bool:
    """Whether a system named its sender, so that nothing typed could have been a slip."""
    origin = pile.first.hand_in.origin
    return bool(origin.key or (origin.senders and origin.platform == responses.PLATFORM))
