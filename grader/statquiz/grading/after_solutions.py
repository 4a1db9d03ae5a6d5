"""Doubting work that may have been written with the solutions at hand."""

from __future__ import annotations

from dataclasses import replace
from datetime import datetime

from statquiz.causes import Why
from statquiz.files.times import in_words
from statquiz.grading.policy import Policy
from statquiz.grading.versions import is_typed_in
from statquiz.grading.work import Work
from statquiz.storage.record import Action, Route


def doubted_if_after_solutions(work: Work, policy: Policy, published: datetime | None) -> Work:
    """The work, with a doubt if it may have come after the solutions were sent or `published`.

    What the instructor scans or types in was on paper before they published. A homework's tries
    are weighed question by question, in `Tries`.
    """
    if work.doubt or work.is_empty or (work.chosen and work.chosen.action is Action.COUNT):
        return work
    if (sent := policy.solutions_sent) and _may_be_after(work, policy, sent):
        return replace(work, doubt=Why.AFTER_SOLUTIONS(in_words(sent)))
    if not published or policy.retry == "fresh" or work.route is Route.ONLINE:
        return work
    is_from_paper = work.is_scanned_paper or (is_typed_in(work) and not work.hand_in.origin.time)
    if is_from_paper or not _may_be_after(work, policy, published):
        return work
    return replace(work, doubt=Why.AFTER_SOLUTION())


def _may_be_after(work: Work, policy: Policy, moment: datetime) -> bool:
    return work.received > moment and not policy.is_surely_before(work.hand_in.origin, moment)
