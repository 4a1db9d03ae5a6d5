"""Targets in words, for the pages that show a key."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from statquiz.answers import kind_of
from statquiz.answers.form import Form
from statquiz.answers.target import Target

#: Each convention as a student would know it.
METHODS: dict[str, dict[str, str]] = {
    "lookup": {"software": "software", "table": "a printed table"},
    "z95": {"1.96": "1.96 for 95%", "2": "2 for 95%"},
    "t_rule": {"always": "t at any sample size", "below_30": "t only when n is under 30"},
    "sd_divisor": {"n-1": "n − 1 in the SD", "n": "n in the SD"},
    "proportion_divisor": {"n": "n in the standard error", "n-1": "n − 1 in the standard error"},
    "percentile": {
        "linear": "interpolated percentiles",
        "rank": "percentiles by rank",
        "halves": "quartiles as medians of halves",
    },
    "median": {"middle": "the mean of the two middle values", "lower": "the lower middle value"},
    "continuity": {"with": "a continuity correction", "without": "no continuity correction"},
}


@dataclass(frozen=True, slots=True)
class Range:
    """What matches one or more targets, and each set of conventions that leads there."""

    text: str
    conventions: tuple[dict[str, str], ...]
    simulated: bool

    @property
    def method(self) -> str:
        """One way to get there, in a student's words; empty where conventions do not matter."""
        first = self.conventions[0] if self.conventions else {}
        return ", ".join(METHODS[name][value] for name, value in first.items())


def ranges(targets: Iterable[Target], form: Form) -> list[Range]:
    """The targets in order, with those that read alike joined."""
    alike: dict[str, list[Target]] = {}
    for target in targets:
        alike.setdefault(kind_of(form).describe(target, form), []).append(target)
    return [
        Range(
            text,
            tuple(target.conventions for target in group if target.conventions),
            any(target.simulated for target in group),
        )
        for text, group in alike.items()
    ]
