"""What an autograder hands from one upload to the next, in place of a record of its own."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from datetime import datetime

from statquiz.execution.job import Reply
from statquiz.grading.result import Case, Result
from statquiz.submissions.hand_in import HandIn, Origin

# The history travels with every result, so it cannot keep every upload.
MOST_UPLOADS_KEPT = 10


@dataclass(frozen=True, slots=True)
class Sent:
    """One upload: when it was received, and what was read from each of its files, by name."""

    time: datetime
    files: dict[str, HandIn]


@dataclass(frozen=True, slots=True)
class History:
    """How many attempts are `used` at the paper with the code `paper`, and the latest uploads.

    Answers are kept and not marks, so that a corrected key reaches them. `runs` are those of their
    code. With attempts used but no uploads, the platform has lost the answers.
    `lost_score` is what such answers had earned, for as long as they may still count.
    """

    used: int = 0
    paper: str = ""
    uploads: tuple[Sent, ...] = ()
    runs: dict[str, Reply] = field(default_factory=dict)
    lost_score: float = 0
    #: Format 1 kept only the last attempt's answers. `upgraded` turns them into an upload.
    answers: dict[str, str] = field(default_factory=dict)


def trimmed(history: History, case: Case, result: Result) -> History:
    """The latest uploads, and those of the earlier ones that count or may yet count.

    These are the one that the `result` rests on, the fullest, and the last with answers: on time,
    and on each day since.
    """
    older, newer = history.uploads[:-MOST_UPLOADS_KEPT], history.uploads[-MOST_UPLOADS_KEPT:]
    filled = [sent for sent in older if _size(sent)]
    too_late = case.policy.late.days + 1 if case.policy.late else 0
    by_day = {
        min(case.policy.started_days(Origin(time=(sent.time,)))[0], too_late): sent
        for sent in filled
    }
    counted = {each.receipt for each in result.files if each.fate in ("marked", "review")}
    times = {result.submitted, *(w.received for w in case.work if w.receipt in counted)}
    times |= {sent.time for sent in (*by_day.values(), *sorted(filled, key=_size)[-1:])}
    return replace(history, uploads=(*(sent for sent in filled if sent.time in times), *newer))


def _size(sent: Sent) -> int:
    sheets = (each.sheet for each in sent.files.values() if each.sheet and not each.fault)
    return max((len(each.answers) + len(each.cells) for each in sheets), default=0)
