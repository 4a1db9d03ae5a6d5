"""Marks as plain text, for the platforms that show nothing richer."""

from __future__ import annotations

from statquiz.grading.result import Result
from statquiz.marking.marks import Mark
from statquiz.platforms.autograder.upload import Outcome
from statquiz.render.feedback_text import quoted
from statquiz.render.sentences import for_instructor


def summary(outcome: Outcome) -> str:
    """All that a student may read at once, apart from verdicts."""
    blocks = ["\n".join(outcome.messages)]
    if outcome.readings:
        blocks.append("\n".join(("How your answers were read:", *map(reading, outcome.readings))))
    return "\n\n".join((*blocks, *outcome.handouts))


def reading(mark: Mark) -> str:
    """How one answer was understood, which says nothing of whether it is right."""
    if not mark.typed:
        return f"{mark.label}: no answer"
    how = f"was read as {mark.read}" if mark.is_read else f"could not be read. {mark.read}"
    return f"{mark.label}: {quoted(mark.typed)} {how}"


def holds(result: Result) -> str:
    """For staff: why a result has no score, and how to give it one on an autograder."""
    if not result.holds:
        return "This student is excused."
    causes = (f"{each.source}: {for_instructor(each.cause, 'RECEIPT')}" for each in result.holds)
    mend = "Here, settle it by a row in private/overrides.csv. Then export again, and regrade."
    return "\n".join((*causes, mend))
