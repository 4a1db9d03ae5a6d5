"""`submission_metadata.json`: who sent a submission, and what they sent before."""

from __future__ import annotations

import json
from dataclasses import dataclass
from datetime import datetime
from itertools import dropwhile, pairwise
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from statquiz.papers.paper import Student
from statquiz.platforms.autograder.history import History
from statquiz.storage.codec import Codec

#: The key in a result's `extra_data` under which the history is handed to the next submission.
HISTORY_KEY = "statquiz"
HISTORIES = Codec(History)


@dataclass(frozen=True, slots=True)
class Metadata:
    """`last_score` is that of the latest earlier submission that has one. `time` is this one's."""

    senders: tuple[Student, ...]
    history: History
    last_score: float
    time: datetime | None


def read_metadata(path: Path) -> Metadata:
    return parse_metadata(json.loads(path.read_bytes()))


def parse_metadata(stored: dict[str, Any]) -> Metadata:
    senders = tuple(
        Student(*(str(user.get(key) or "") for key in ("sid", "name", "email")))
        for user in stored.get("users") or ()
    )
    earlier = _earlier(stored)
    scores = [score for score in map(_score, earlier) if score is not None]
    time = _time(stored["created_at"]) if stored.get("created_at") else None
    last_score = scores[-1] if scores else 0.0
    return Metadata(senders, _history(earlier, last_score), last_score, time)


def _earlier(stored: dict[str, Any]) -> list[dict[str, Any]]:
    """The submissions before this one, oldest first.

    Going by the times makes a regrade count as the first run did.
    """
    previous = list(stored.get("previous_submissions") or ())
    if not previous:
        return []
    sent = _time(stored["created_at"])
    previous.sort(key=lambda each: _time(each["submission_time"]))
    return [each for each in previous if _time(each["submission_time"]) <= sent]


def _time(text: str) -> datetime:
    return TypeAdapter(datetime).validate_python(text)  # Python 3.10 reads only some ISO times.


def _score(submission: dict[str, Any]) -> float | None:
    """None if it is still being marked, or if Gradescope failed to run it."""
    score = submission.get("score")
    return None if score is None or submission.get("autograder_error") else float(score)


def _history(earlier: list[dict[str, Any]], last_score: float) -> History:
    """Only the latest submission comes with its results. Without them, attempts are estimated.

    After a failure of Gradescope's own, only a change of score is surely an attempt, since a blank
    upload repeats the last score. If the latest is just still being marked, all count from the
    first that scored, so that racing the autograder gains nothing.
    """
    if not earlier:
        return History()
    extra = (earlier[-1].get("results") or {}).get("extra_data") or {}
    if HISTORY_KEY in extra:
        return HISTORIES.from_json(json.dumps(extra[HISTORY_KEY]))
    scores = [_score(each) for each in earlier if not each.get("autograder_error")]
    if earlier[-1].get("autograder_error"):
        return History(sum(a != b for a, b in pairwise([0.0, *scores])), lost_score=last_score)
    return History(len(list(dropwhile(lambda score: score == 0, scores))), lost_score=last_score)
