"""All that the tables and the report need of one student, and its form as one line of JSON."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from pydantic_core import from_json, to_json

from statquiz.grading.result import Result
from statquiz.marking.marks import Verdict
from statquiz.reports.observations import Item, Seen, Slip
from statquiz.storage.codec import Codec

_RESULTS = Codec(Result)
_VERDICTS = {each.value: each for each in Verdict}


@dataclass(frozen=True, slots=True)
class ClassEntry:
    """A result, its `lines` of `parts.csv`, and its answers as they are `seen`, if they are sound.

    With `retry: fresh`, `firsts` has the views of the first tries that `first_tries` gives.
    """

    result: Result
    lines: str
    seen: list[Seen]
    firsts: list[list[Seen]]

    def json(self) -> bytes:
        """So that any class fits in memory, this leaves out the result's marks by part."""
        result = _RESULTS.json(replace(self.result, marks=None, tries=(), written=()))
        return to_json((result, self.lines, self.seen, self.firsts))

    @classmethod
    def from_json(cls, text: bytes) -> ClassEntry:
        result, lines, seen, firsts = from_json(text)
        return cls(_RESULTS.from_json(result), lines, _seen(seen), list(map(_seen, firsts)))


def _seen(answers: list[Any]) -> list[Seen]:
    return [
        Seen(
            Item(*item),
            score,
            points,
            _VERDICTS[verdict],
            tuple([Slip(*each) for each in slips]) if slips else (),
            tuple(numbers),
            tuple(wanted),
        )
        for item, score, points, verdict, slips, numbers, wanted in answers
    ]
