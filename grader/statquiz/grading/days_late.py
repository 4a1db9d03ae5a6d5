"""Which of a student's files the instructor's `days_late` is for, where the files have no time."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime

from statquiz.causes import Why
from statquiz.grading.allowances import read_days
from statquiz.grading.attempts import is_ordered
from statquiz.grading.policy import Policy
from statquiz.grading.work import Work, latest
from statquiz.storage.desk import Entry, Kind


def charged_since(history: Iterable[Entry]) -> datetime | None:
    """When one student was first charged any days at the desk, unless that was undone."""
    for entry in history:
        decided = entry.decided
        is_days = decided.kind is Kind.ALLOWANCE and decided.label == "days_late"
        if is_days and not entry.undone and read_days(decided.value["cell"]):
            return entry.time
    return None


def with_days_late(work: list[Work], policy: Policy, since: datetime) -> list[Work]:
    """The work, with the undated files flagged as late that the days given at `since` are for.

    They are for every file that came afterwards and, unless some earlier work shows itself to be
    late, for the latest file that there was. Once other late work follows that file, the days may
    have been meant for the newcomer alone. So it is in doubt, and on time if it is made to count.
    """

    def shows_late(each: Work) -> bool:
        return bool(policy.started_days(each.hand_in.origin)[1])

    def is_undated(each: Work) -> bool:
        return not (each.hand_in.origin.time or each.hand_in.origin.late)

    filled = [each for each in work if each.is_filled]
    earlier = [w for w in filled if w.received <= since and not _was_retired(w, since)]
    later = [each for each in filled if each.received > since]
    last = [] if any(map(shows_late, earlier)) else list(filter(is_undated, latest(earlier)))
    rivals = [w for w in later if not w.retired and (is_undated(w) or shows_late(w))]
    changed = {each.receipt: _flagged(each) for each in (*last, *filter(is_undated, later))}
    for each in last if rivals and policy.late else ():
        is_vouched = each.chosen and is_ordered(each) and each.chosen.time > rivals[0].received
        doubt = each.doubt or Why.MAY_BE_THE_LATE_ONE(rivals[0].source)
        changed[each.receipt] = each if is_vouched else replace(each, doubt=doubt)
    return [changed.get(each.receipt, each) for each in work]


def _was_retired(work: Work, moment: datetime) -> bool:
    return bool(work.retired) and (work.retired_at or moment) <= moment


def _flagged(work: Work) -> Work:
    origin = replace(work.hand_in.origin, late=True)
    return replace(work, hand_in=replace(work.hand_in, origin=origin))
