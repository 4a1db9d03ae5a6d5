"""What a revision changed on a paper, in words."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from statquiz.answers.target import Target
from statquiz.keys.key import Key, KnownMistake
from statquiz.papers.paper import Paper, Question


def changes(before: Paper, after: Paper) -> list[str]:
    """Each change once, in words that are the same for every paper that has it."""
    found = []
    if before.student != after.student:
        found.append("the student's details changed")
    if (before.title, before.instructions) != (after.title, after.instructions):
        found.append("the title or the instructions changed")
    if before.language != after.language:
        found.append("the language changed")
    for was, now in zip(before.questions, after.questions, strict=True):
        found += _question_changes(was, now)
    return list(dict.fromkeys(found))


def _question_changes(was: Question, now: Question) -> Iterator[str]:
    if was.pictures.keys() != now.pictures.keys():
        yield f"{now.exercise}: a picture changed"
    old_text, new_text = ((q.heading, q.prompt, q.notes, q.data, q.figures) for q in (was, now))
    # A stored 5 comes back as 5.0, and a gap in a curve equals nothing, not even itself.
    if old_text != new_text and repr(old_text) != repr(new_text):
        yield f"{now.exercise}: the wording changed"
    for old, new in zip(was.parts, now.parts, strict=True):
        differences = {
            "the wording": (old.wording, old.form) != (new.wording, new.form),
            "the points": old.points != new.points,
            "what is accepted": _answers(old.key.accepted) != _answers(new.key.accepted),
            "the named mistakes": _mistakes(old.key) != _mistakes(new.key),
        }
        for what, differs in differences.items():
            if differs:
                yield f"{now.exercise}, part `{new.name}`: {what} changed"
    if was.solution != now.solution:
        yield f"{now.exercise}: the worked solution changed"


def _answers(targets: Iterable[Target]) -> tuple[Target, ...]:
    """The targets without the names of their conventions, which have no bearing on a mark."""
    return tuple(replace(each, conventions={}) for each in targets)


def _mistakes(key: Key) -> list[KnownMistake]:
    return [replace(each, targets=_answers(each.targets)) for each in key.mistakes]
