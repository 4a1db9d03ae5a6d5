"""What `build` does for a quiz with `retry: fresh`: corrections reach every try that was issued."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from statquiz.errors import LedgerError, Place
from statquiz.papers.blueprint import Blueprint
from statquiz.papers.changes import changes
from statquiz.papers.retries import Try, alone
from statquiz.papers.revision import START_AFRESH, edited_exercises, revise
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
