"""Doubting work that may have been written with the solutions at hand."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from statquiz.causes import Why
from statquiz.files.times import in_words
from statquiz.grading.policy import Policy
from statquiz.grading.versions import is_typed_in
from statquiz.grading.work import Work
from statquiz.storage.record import Action, Route


def doubted_if_after_solutions(work: Work, policy: Policy, publishing: Sequence[datetime]) -> Work:
    """The work, with a doubt if it may have come after the solutions were sent or published.

    `publishing` has the paper's `Publishing.times`. What the instructor scans or types in was on
    paper before they published. A homework's tries are weighed question by question, in `Tries`.
    """
    # Full marks would settle a doubt about the paper's code, and solutions make those easy.
    is_doubted = work.doubt and work.doubt.why is not Why.OTHERS_PAPER
    if is_doubted or work.is_empty or (work.chosen and work.chosen.action is Action.COUNT):
        return work
    if (sent := policy.solutions_sent) and _may_be_after(work, policy, sent):
        return replace(work, doubt=Why.AFTER_SOLUTIONS(in_words(sent)))
    published = published_before(work, publishing)
    if not published or policy.retry == "fresh" or work.route is Route.ONLINE:
        return work
    is_from_paper = work.is_scanned_paper or (is_typed_in(work) and not work.hand_in.origin.time)
    if is_from_paper or not _may_be_after(work, policy, published):
        return work
    return replace(work, doubt=Why.AFTER_SOLUTION())


def published_before(work: Work, publishing: Sequence[datetime]) -> datetime | None:
    """Since when the paper had been published when this work was given, if it was then."""
    earlier = [each for each in publishing if each < work.received]
    return earlier[-1] if len(earlier) % 2 else None


def _may_be_after(work: Work, policy: Policy, moment: datetime) -> bool:
    return work.received > moment and not policy.is_surely_before(work.hand_in.origin, moment)
