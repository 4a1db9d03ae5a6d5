"""What became of each file or row that was handed in."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from statquiz.causes import Cause, Why
from statquiz.grading.pages import Page
from statquiz.grading.selection import Selection
from statquiz.grading.work import Work, is_after

Fate = Literal["marked", "replaced", "review", "ignored", "withdrawn"]

# Holds that leave no doubt which answers are the student's, so the other parts' marks are sound.
ABOUT_SCANS = (Why.UNCONFIRMED, Why.PAGES_MISSING, Why.PAGE_DOUBLED)
ABOUT_PARTS = (
    Why.UNMARKED,
    Why.NOT_TYPED_IN,
    Why.OVERRIDE_OUTDATED,
    Why.MAY_BE_RIGHT,
    *ABOUT_SCANS,
)


@dataclass(frozen=True, slots=True)
class FileFate:
    """What became of a file or a table's row."""

    source: str
    receipt: str
    fate: Fate
    cause: Cause | None = None


def unowned_fates(pieces: Iterable[Work]) -> Iterator[FileFate]:
    """What became of files that are no student's."""
    for work in pieces:
        fate, cause = _fate(work, (), work.doubt)
        yield from (FileFate(source, work.receipt, fate, cause) for source in work.sources)


def page_fates(pages: Iterable[Page]) -> Iterator[tuple[str, FileFate]]:
    """What became of each scan of the pages that wait for nobody, with their students' IDs."""
    for page in (each for each in pages if not each.doubt):
        id, (first, *copies) = page.student.id if page.student else "", page.scans
        unused = Why.SPARE_PAGE() if page.code else Why.FURTHER_PAGE()
        is_used = page.written and not page.is_spare
        fate: Fate = "marked" if is_used else "ignored"
        yield id, FileFate(first.source, first.receipt, fate, None if is_used else unused)
        for each in copies:
            yield id, FileFate(each.source, each.receipt, "replaced", Why.COPY(first.source))


def fates(pieces: Sequence[Work], found: Selection) -> Iterator[FileFate]:
    """What became of one student's files."""
    counted = found.marked.work if found.marked else ()
    held = {each.receipt: each.cause for each in found.holds if each.cause.why not in ABOUT_PARTS}
    too_late = {each.receipt: each.cause for each in found.notes if each.cause.why is Why.TOO_LATE}
    for work in pieces:
        if work.doubt and work.doubt.why in (Why.TEAMMATE, Why.MAYBE_TEAMMATE):
            continue  # The file is listed under the member whose paper it answers.
        fate, cause = _fate(work, counted, held.get(work.receipt))
        if work.receipt in too_late:
            fate, cause = "ignored", too_late[work.receipt]
        yield FileFate(work.source, work.receipt, fate, cause)
        for copy in work.sources[1:]:
            yield FileFate(copy, work.receipt, "replaced", Why.COPY(work.source))


def _fate(work: Work, counted: Sequence[Work], hold: Cause | None) -> tuple[Fate, Cause | None]:
    if work.retired:
        return "withdrawn" if work.retired.why is Why.WITHDRAWN else "replaced", work.retired
    if hold:
        return "review", hold
    if any(work is each for each in counted):
        return "marked", None
    if work.doubt and work.doubt.why in (Why.OTHER_QUIZ, Why.OTHER_QUIZS_DOWNLOAD, Why.WHICH_QUIZ):
        return "review", work.doubt
    if not counted:
        return "ignored", work.doubt or work.hand_in.fault
    if not work.is_readable and not is_after(counted[0], work):
        return "ignored", Why.ATTACHMENT(counted[0].source)
    if not (rivals := [each for each in counted if each.question in (0, work.question)]):
        return "ignored", None
    return "replaced", Why.REPLACED(rivals[0].source)
