"""Targets in words, for the pages that show a key."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from statquiz.answers import kind_of
from statquiz.answers.form import Form
from statquiz.answers.target import Target


@dataclass(frozen=True, slots=True)
class Range:
    """What matches one or more targets, and each set of conventions that leads there."""

    text: str
    conventions: tuple[dict[str, str], ...]
    simulated: bool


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
