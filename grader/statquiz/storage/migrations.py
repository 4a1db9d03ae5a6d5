"""Opening a quiz's record, and bringing what an earlier format stored into it.

Each migration is one transaction, so a kill leaves it undone and the next command runs it again.
What it changes is first copied to `private/before-upgrade`.
"""

from __future__ import annotations

import hashlib
import json
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from datetime import datetime, timezone
from pathlib import Path
from typing import Any

from statquiz.causes import Why
from statquiz.errors import InputError, Place
from statquiz.files.in_use import move
from statquiz.files.writing import write
from statquiz.papers.paper import Student
from statquiz.storage.drafts import Draft
from statquiz.storage.folder import QuizFolder, ResultsFolder
from statquiz.storage.ledger import Ledger
from statquiz.storage.record import Action, Record, Route
from statquiz.storage.record_schema import FORMAT, SCHEMA
from statquiz.submissions.hand_in import (
    EARLIER_GRADING,
    Arrival,
    HandIn,
    Origin,
    Sheet,
    online_hand_in,
)

_TABLES_OF_FORMAT_1 = ("links", "drafts", "submissions", "published", "marks")


@contextmanager
def open_record(ledger: Ledger, *results: Path) -> Iterator[Record]:
    """The record beside a ledger, in the current format.

    Work that format 1 kept in a results folder is taken in: from those named here, and from any
    that lies directly in the quiz's folder.
    """
    folder = ledger.folder
    with ExitStack() as stack:
        record = stack.enter_context(Record(folder.record))
        if record.database.version < FORMAT:
            _upgrade(record, ledger)
        # What comes last counts, so a trial grading elsewhere does not outweigh the real one.
        main = [path.resolve() for path in (folder.results, *results)]
        others = sorted({path.resolve() for path in folder.root.iterdir()}.difference(main))
        for root in (*others, *main):
            if (path := ResultsFolder(root).handed_in).is_file():
                _take_in(record, ledger, path)
        yield record


def _upgrade(record: Record, ledger: Ledger) -> None:
    folder, students = ledger.folder, ledger.class_list
    keys = {id: students.key(student) for id, student in students.students.items()}
    last_written = datetime.fromtimestamp(folder.record.stat().st_mtime, timezone.utc)
    with record.database.transaction() as sql:
        if record.database.version == FORMAT:  # Another command has just done it.
            return
        with closing(sqlite3.connect(folder.record)) as old:
            _keep_copy(folder, old)
        rows = {
            t: sql.execute(f"SELECT * FROM {t} ORDER BY rowid").fetchall()
            for t in _TABLES_OF_FORMAT_1
        }
        for statement in (*(f"DROP TABLE {table}" for table in _TABLES_OF_FORMAT_1), *SCHEMA):
            sql.execute(statement)
        sql.executemany(
            "INSERT INTO links VALUES (?, ?)", ((keys.get(id, id), s) for id, s in rows["links"])
        )
        record.save_marks({keys.get(id, id): result for id, result in rows["marks"]})
        record.publishing.publish((code for (code,) in rows["published"]), None)
        # The results of code that format 1 cached are left behind: it is run again when needed.
        for receipt, code, text, answers, _ in rows["submissions"]:
            time = datetime.fromisoformat(text)
            hand_in = online_hand_in(code, json.loads(answers), time)
            record.add_online(hand_in, receipt, min(time, last_written))
        # A draft had no time. On a published paper it may have been typed from the solutions.
        for code, answers in rows["drafts"]:
            saved = None if record.publishing.is_published(code) else last_written
            record.save_draft(code, Draft(json.loads(answers), saved))
        sql.execute(f"PRAGMA user_version = {FORMAT}")


def _keep_copy(folder: QuizFolder, old: sqlite3.Connection) -> None:
    folder.before_upgrade.mkdir(exist_ok=True)
    partial = folder.before_upgrade / f".{folder.record.name}.partial"
    partial.unlink(missing_ok=True)
    with closing(sqlite3.connect(partial)) as copy:
        old.backup(copy)
    move(partial, folder.before_upgrade / folder.record.name)


def _take_in(record: Record, ledger: Ledger, path: Path) -> None:
    """Each grading that a `.handed-in` file lists becomes a step."""
    try:
        data = path.read_bytes()
    except FileNotFoundError:  # Another command has just done it.
        return
    name = f"handed-in-{hashlib.sha256(data).hexdigest()[:12]}"
    try:
        stored = json.loads(zlib.decompress(data))
        if stored["quiz"] != ledger.first_code:
            return
        rounds = [list(_arrivals(each["intake"])) for each in stored.get("rounds", ())]
    except (zlib.error, ValueError, LookupError, TypeError):
        mend = "Restore it from a backup. Or delete it, and grade all the submissions again."
        raise InputError("This file is damaged.", mend, Place(str(path))) from None
    with record.transaction():
        if not record.setting(name):
            ledger.folder.before_upgrade.mkdir(exist_ok=True)
            write(ledger.folder.before_upgrade / name, data)
            for arrivals in rounds:
                _add_round(record, arrivals)
            record.save_setting(name, "taken in")
    path.unlink(missing_ok=True)


def _add_round(record: Record, arrivals: list[Arrival]) -> None:
    """In format 1 a later grading's work displaced the earlier, whatever its time or length,
    and a sheet outranked the notebook beside it. So each round's work is marked as settled.
    """
    staged = record.stage(arrivals)
    step = record.add(Route.FILES, staged, "the files of a grading from before the upgrade")
    sheets = [(each.hand_in.origin.senders, each.hand_in.sheet) for each in arrivals]
    with_sheets = {who for who, sheet in sheets if sheet and sheet.answers}
    leading = (
        each.receipt
        for each, (who, sheet) in zip(staged, sheets, strict=True)
        if sheet and (sheet.answers or (sheet.cells and who not in with_sheets))
    )
    record.decide(step, Action.SETTLE, leading)


def _arrivals(intake: dict[str, Any]) -> Iterator[Arrival]:
    """Format 1 kept what was read from each file and not its bytes, so that stands for them."""
    for work in intake["work"]:
        time = (
            (datetime.fromisoformat(work["time"].replace("Z", "+00:00")),) if "time" in work else ()
        )
        origin = _origin(work["student"], time, work.get("late", False))
        source, data = work.get("source", ""), json.dumps(work).encode()
        problems = tuple(map(Why.AS_STORED, work.get("problems", ())))
        cells = tuple(work.get("cells", ()))
        if work["answers"] or not cells:
            sheet = Sheet(work["paper"], "", work["answers"], problems)
            yield Arrival(source, HandIn((), origin, sheet), data)
        if cells:
            sheet = Sheet(work["paper"], "", {}, () if work["answers"] else problems, cells)
            yield Arrival(
                source, HandIn((), origin, sheet), json.dumps([source, cells]).encode() + data
            )
        if doubt := work.get("code_doubt"):
            hand_in = HandIn(("code.py",), origin, fault=Why.AS_STORED(doubt))
            yield Arrival(source, hand_in, data)
    for review in intake["review"]:
        origin = _origin(review["student"]) if review["student"] else Origin()
        hand_in = HandIn((), origin, fault=Why.AS_STORED(review["cause"]), is_opened=False)
        yield Arrival(review["source"], hand_in, json.dumps(review).encode())


def _origin(student: dict[str, str], time: tuple[datetime, ...] = (), late: bool = False) -> Origin:
    return Origin(EARLIER_GRADING, "", (Student(**student),), time, late)
