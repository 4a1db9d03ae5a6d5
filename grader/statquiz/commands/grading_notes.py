"""Notes on what the instructor has changed, but that has no effect on a grading."""

from __future__ import annotations

from statquiz.commands.blueprints import with_other_questions
from statquiz.files.times import utc_now
from statquiz.grading.quiz_state import QuizState
from statquiz.phrases import first_few
from statquiz.roster.directory import describe


def on_idle_changes(state: QuizState) -> list[str]:
    """A note on questions that were never issued, and one on extensions that came too late."""
    notes = []
    if file := with_other_questions(state.ledger):
        notes.append(
            f"The questions in {file.name} have been edited since the papers were built."
            " The marks are for the papers as they were issued."
        )
    if state.record.publishing.has_published() and (closed := _extended_in_vain(state)):
        notes.append(
            f"Publishing has closed the quiz for {first_few(closed)}, so their extension has no"
            " effect. At the desk, take the marks back and publish again."
        )
    return notes


def _extended_in_vain(state: QuizState) -> list[str]:
    """The students who would still have time, had their marks not been published."""
    now, names = utc_now(), []
    for student in state.present:
        policy = state.policy(student)
        has_time = policy.is_extended and policy.ends and policy.ends > now
        if policy.is_published and has_time and not policy.is_excused:
            names.append(describe(student))
    return names
