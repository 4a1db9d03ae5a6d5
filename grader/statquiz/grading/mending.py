"""Files that are given again after the instructor has put right whose they are.

The original stays in the record. If it was in doubt, the mended copy retires it. If it was taken
for another student's, that student is held, since only the instructor knows that it was a slip.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise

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
        if not (claim := pile.sure):
            pile.is_mended = any(content_of(o.first) == content_of(pile.first) for o in later)
        elif not _is_vouched_for(pile):
            others = (other.sure.student for other in later if other.sure)
            if student := next((each for each in others if each != claim.student), None):
                pile.claims = [replace(claim, doubt=Why.SAVED_OVER(describe(student)))]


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
