"""What `build` does for a quiz with `retry: fresh`: corrections reach every try that was issued."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from statquiz.authoring.document import parse
from statquiz.authoring.quiz import Quiz
from statquiz.errors import LedgerError, Place
from statquiz.papers.blueprint import Blueprint, Seat, draw_question, numbered_draw
from statquiz.papers.changes import changes
from statquiz.papers.retries import Try, alone, fresh_question
from statquiz.papers.revision import START_AFRESH, edited_exercises, revise
from statquiz.phrases import first_few
from statquiz.storage.ledger import Ledger, PackedPaper
from statquiz.storage.migrations import open_record


@dataclass(slots=True)
class TryReviser:
    """Revises the tries in `ledger` to fit the `new` blueprint, each of them once."""

    ledger: Ledger
    new: Blueprint
    _seen: set[Try] = field(default_factory=set)
    _counts: Counter[str] = field(default_factory=Counter)

    def revised(self) -> Iterator[tuple[Try, PackedPaper]]:
        """The tries that change, of those that no earlier call has seen.

        A running server may issue more at any time, so call it again within the ledger's write.
        """
        old = self.ledger.blueprint
        if not (edited := edited_exercises(old, self.new)):
            return
        seats = {seat.code: seat for seat in self.ledger.seats()}
        for at in self.ledger.tries():
            if at in self._seen or at.paper not in seats:
                continue
            self._seen.add(at)
            before = self.ledger.paper(at.name)
            after, _ = revise(before, seats[at.paper], old, self.new, edited)
            if (after := alone(before, after.questions[0])) != before:
                self._counts.update(changes(before, after))
                yield at, PackedPaper.of(after)

    @property
    def changes(self) -> list[str]:
        return [
            f"{change} on {count:,} later {'try' if count == 1 else 'tries'}"
            for change, count in self._counts.items()
        ]


def check_retry_stays(ledger: Ledger, new: Blueprint) -> None:
    """Work on whole papers and tries at single questions cannot be turned into each other."""
    if (was := ledger.blueprint.quiz.retry) == new.quiz.retry:
        return
    with open_record(ledger) as record:
        if not record.is_unused():
            raise LedgerError(
                "Students have begun this quiz, so `retry` cannot change.",
                f"Write `retry: {was}`. {START_AFRESH}",
                Place(new.quiz.source.name),
            )


def on_fixed_questions(blueprint: Blueprint) -> list[str]:
    """A note on the exercises of a homework that have no other numbers to give."""
    if blueprint.quiz.retry != "fresh":
        return []
    seat, fixed = Seat("", version=1), []
    for id in blueprint.quiz.exercise_ids:
        first = draw_question(blueprint.plan(id), numbered_draw(id, 1))
        if not fresh_question(blueprint, seat, [first]):
            fixed.append(id)
    note = f"With no other numbers to give, these allow only one try: {first_few(fixed)}."
    return [note] if fixed else []


def on_last_try(quiz: Quiz) -> list[str]:
    """A note if trying again can cost points, unless the quiz's file asks for that."""
    if quiz.retry != "fresh" or quiz.attempts == 1 or "counts" in parse(quiz.source).by_key():
        return []
    return [
        "Each question keeps its last try, even if an earlier one earned more. Add `counts: best`"
        " to keep the best, or `counts: last` if this is what you mean."
    ]
