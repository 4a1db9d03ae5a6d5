"""Counting and withdrawing, in an autograder, the uploads that the instructor has decided on."""

from __future__ import annotations

import json
from datetime import datetime

from statquiz.grading.owners import Owners
from statquiz.papers.paper import Student
from statquiz.storage.hand_in_log import upload_name
from statquiz.storage.ledger import Ledger
from statquiz.storage.record import Action, Record, Route


def decide_uploads(ledger: Ledger, record: Record, until: datetime | None = None) -> None:
    """Add the bundle's decisions on the record's uploads, or only those made `until` some time."""
    if not (path := ledger.folder.upload_decisions).exists():
        return
    listed, owners = ledger.class_list, Owners(ledger.class_list)
    made = {(each.time, each.receipt) for each in record.decisions()}
    uploads = {upload_name(each.hand_in): each for each in record.hand_ins()}
    for row in json.loads(path.read_bytes()):
        time, upload = datetime.fromisoformat(row["time"]), uploads.get(row["upload"])
        if not upload or (time, upload.receipt) in made or (until and time > until):
            continue
        senders = owners.enrolled(Student(*each) for each in row["senders"])
        if not senders or set(senders) != set(upload.hand_in.origin.senders):
            continue
        # Work that counts for a classmate must not show its sender that classmate's result.
        is_theirs = (listed.owner(row["student"]) or listed.students.get(row["student"])) in senders
        counts = row["action"] == Action.COUNT and is_theirs
        action, whose = (Action.COUNT, row["student"]) if counts else (Action.WITHDRAW, "")
        record.decide(record.add(Route.DECISION, time=time), action, [upload.receipt], whose)
