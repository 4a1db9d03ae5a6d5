"""The names by which decisions are undone. A *press* is all that one press of a button decided."""

from __future__ import annotations

from statquiz.storage.hand_in_log import undo_decision
from statquiz.storage.record import Record


def desk_press(batch: int) -> str:
    """The name of a batch of entries in the desk's log."""
    return f"desk-{batch}"


def hand_in_press(step: int) -> str:
    """The name of a step that counted or withdrew hand-ins."""
    return f"files-{step}"


def undo(record: Record, press: str, who: str) -> None:
    """Take back the decisions of one press. To do so twice changes nothing."""
    log, _, number = press.partition("-")
    if log == "desk":
        record.desk.undo(int(number), who)
    else:
        undo_decision(record, int(number), who)
