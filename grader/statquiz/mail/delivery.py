"""Handing mails to a server one by one, with a note on the disk before and after each."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from email.headerregistry import Address

from statquiz.mail.message import as_bytes
from statquiz.mail.outbox import Envelope, Mail, Outbox
from statquiz.mail.smtp import Connection, NoAnswer, NotSent, Refused, TryLater
from statquiz.papers.paper import Student

#: Seconds before each new try. The last outlasts a limit on mails per minute.
PAUSES = (1, 10, 60)
# After so many in a row, the fault is hardly with the addresses.
_MOST_FAILURES = 5


@dataclass(frozen=True, slots=True)
class Courier:
    """`gap` is the least time between two mails, in seconds. `pausing` is told of each retry."""

    connection: Connection
    sender: Address
    gap: float
    as_zip: bool
    again: bool
    pausing: Callable[[str, float], None]

    def deliver(self, queue: Sequence[tuple[Outbox, Student]]) -> Iterator[Mail]:
        """What became of each mail. This ends early if the server takes none.

        Those that have failed before go last, so that they cannot keep the others waiting.
        """
        failures, next_start = 0, time.monotonic()
        for outbox, student in sorted(queue, key=lambda each: each[0].failures(each[1])):
            time.sleep(max(next_start - time.monotonic(), 0))
            next_start = time.monotonic() + self.gap
            mail = self._deliver(outbox, student)
            yield mail
            failures = failures + 1 if mail.status in ("failed", "unknown") else 0
            if failures == _MOST_FAILURES:
                return

    def _deliver(self, outbox: Outbox, student: Student) -> Mail:
        pauses = iter(PAUSES)
        while True:
            outbox.refresh()  # A large class takes long enough for an extension to be granted.
            if isinstance(envelope := outbox.look(student, again=self.again), Mail):
                return envelope
            try:
                self._hand_over(outbox, envelope)
                return outbox.mail(student, "sent")
            except NoAnswer:
                return outbox.mail(student, "unknown", "The server did not say that it has it.")
            except Refused as error:
                return outbox.mail(student, "failed", str(error))
            except TryLater as error:
                if (pause := next(pauses, None)) is None:
                    return outbox.mail(student, "failed", str(error))
                self.pausing(str(error), pause)
                time.sleep(pause)

    def _hand_over(self, outbox: Outbox, envelope: Envelope) -> None:
        message = as_bytes(envelope.content(as_zip=self.as_zip), self.sender, envelope.address)
        number = 0

        def log() -> None:
            nonlocal number
            number = outbox.log(envelope, "unknown")

        try:
            self.connection.send(envelope.address, message, log)
        except NotSent:
            if number:
                outbox.settle(number, envelope, "failed")
            else:
                outbox.log(envelope, "failed")
            raise
        outbox.settle(number, envelope, "sent")
