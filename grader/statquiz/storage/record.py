"""`private/class.sqlite`: all that a class has handed in, and what the instructor decided of it.

Hand-ins are only ever added. Each thing that happens to them is a numbered *step*: files given to
`grade`, an online submission, or a decision. Drafts, runs of code, links, exam clocks and what has
been published are in the same file, each behind a store of its own. It is never exported.
"""

from __future__ import annotations

import hashlib
import json
import secrets
import zlib
from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from datetime import datetime
from enum import Enum
from pathlib import Path
from typing import Any

from isal import isal_zlib

from statquiz.causes import Why
from statquiz.files.times import utc_now
from statquiz.storage.code_runs import RunStore
from statquiz.storage.codec import FastCodec, without_defaults
from statquiz.storage.database import Database
from statquiz.storage.desk import DeskLog, Kind
from statquiz.storage.drafts import Draft, DraftStore
from statquiz.storage.exam_clocks import ExamClocks
from statquiz.storage.links import LinkStore
from statquiz.storage.publishing import Publishing
from statquiz.storage.record_schema import FORMAT, SCHEMA
from statquiz.submissions.hand_in import Arrival, HandIn

#: The setting that holds the address at which a quiz or a course was last served.
ADDRESS = "address"
#: The setting that says that a quiz with no `opens` is shown in its course.
RELEASED = "released"
#: The name in the log for whoever decides with `grade`.
COMMAND_LINE = "the command line"

_HAND_INS = FastCodec(HandIn)
_LAST_STEP = "SELECT id, given, undone FROM steps WHERE route = ? ORDER BY id DESC LIMIT 1"
_RECEIPT_LENGTH = 12
# Files are stored in short transactions of about this size, so that a running server can go on.
_BYTES_AT_ONCE = 16 * 2**20


class Route(str, Enum):
    """How a step came about."""

    FILES = "files"
    ONLINE = "online"
    AUTOGRADER = "autograder"
    DECISION = "decision"


class Action(str, Enum):
    """What the instructor decided of a hand-in. One that is settled was given without its rival."""

    WITHDRAW = "withdraw"
    COUNT = "count"
    SETTLE = "settle"


@dataclass(frozen=True, slots=True)
class Decision:
    """`student` is whom it counts for: the code of their paper then or, in a hall, their ID."""

    step: int
    time: datetime
    receipt: str
    action: Action
    student: str = ""


@dataclass(frozen=True, slots=True)
class Recorded:
    """A hand-in, with the `steps` in which it was given and its `sources` in the last of them.

    `digest` is that of its bytes. It is `undone` from the time when all those steps were.
    """

    receipt: str
    route: Route
    hand_in: HandIn
    digest: str
    received: datetime
    steps: tuple[int, ...]
    sources: tuple[str, ...]
    undone: datetime | None = None


@dataclass(frozen=True, slots=True)
class Staged:
    """An arrival whose bytes are stored, and which is ready to join a step."""

    source: str
    receipt: str
    digest: str
    reading: bytes
    is_litter: bool

    @property
    def fingerprint(self) -> str:
        return _digest(self.receipt.encode() + self.digest.encode() + self.reading)


class Record:
    """Use it in a `with` block. What a method has written is on the disk when it returns.

    With no path it lives in memory, which serves an autograder.
    """

    def __init__(self, path: Path | None) -> None:
        self.database = Database(path, FORMAT, SCHEMA)
        self.database.create()
        self.draft_store = DraftStore(self.database)
        self.desk = DeskLog(self.database)
        self.runs = RunStore(self.database)
        self.links = LinkStore(self.database)
        self.clocks = ExamClocks(self.database)
        self.publishing = Publishing(self.database)

    def __enter__(self) -> Record:
        return self

    def __exit__(self, *error: object) -> None:
        self.database.close()

    def transaction(self) -> AbstractContextManager[Any]:
        """All that is written inside this block is kept, or none of it."""
        return self.database.transaction()

    def stage(self, arrivals: Iterable[Arrival]) -> list[Staged]:
        """Store the bytes of some hand-ins. Nothing counts until they are given to `add`."""
        staged, waiting, size = [], {}, 0
        for arrival in arrivals:
            hand_in, digest = arrival.hand_in, _digest(arrival.data)
            name = json.dumps([digest, hand_in.names, "" if hand_in.names else hand_in.origin.key])
            receipt = _digest(name.encode())[:_RECEIPT_LENGTH].upper()
            is_litter = hand_in.fault == Why.LITTER()
            reading = _HAND_INS.json(without_defaults(hand_in))
            staged.append(Staged(arrival.source, receipt, digest, reading, is_litter))
            waiting[digest] = arrival.data
            if (size := size + len(arrival.data)) > _BYTES_AT_ONCE:
                self._store(waiting)
                waiting, size = {}, 0
        self._store(waiting)
        return staged

    def has_all(self, staged: Iterable[Staged]) -> bool:
        """Whether these, litter aside, were all given before in steps that still stand."""
        query = """SELECT fingerprint FROM hand_ins JOIN arrivals ON hand_in = hand_ins.id
            JOIN steps ON steps.id = step WHERE undone IS NULL"""
        known = {fingerprint for (fingerprint,) in self.database.rows(query)}
        return all(each.is_litter or each.fingerprint in known for each in staged)

    def add(
        self,
        route: Route,
        staged: Sequence[Staged] = (),
        given: str = "",
        time: datetime | None = None,
        online_paper: str = "",
    ) -> int:
        """Make a step of these hand-ins, and give its number. `given` says what it was of."""
        with self.database.transaction() as sql:
            row = (route.value, (time or utc_now()).isoformat(), given)
            step = sql.execute("INSERT INTO steps VALUES (NULL, ?, ?, ?, NULL)", row).lastrowid
            named = [(each.fingerprint, each) for each in staged]
            sql.executemany(
                "INSERT OR IGNORE INTO hand_ins VALUES (NULL, ?, ?, ?, ?, ?)",
                ((name, s.receipt, s.digest, online_paper, s.reading) for name, s in named),
            )
            sql.executemany(
                "INSERT INTO arrivals SELECT ?, id, ? FROM hand_ins WHERE fingerprint = ?",
                ((step, each.source, name) for name, each in named),
            )
        assert step
        return step

    def add_online(self, hand_in: HandIn, receipt: str = "", time: datetime | None = None) -> str:
        """Keep an online submission, and give its receipt."""
        assert hand_in.sheet
        receipt = receipt or secrets.token_hex(_RECEIPT_LENGTH // 2).upper()
        data = json.dumps(hand_in.sheet.answers).encode()
        with self.transaction():
            (staged,) = self.stage([Arrival(f"online, receipt {receipt}", hand_in, data)])
            self.add(
                Route.ONLINE, [replace(staged, receipt=receipt)], "", time, hand_in.sheet.paper
            )
        return receipt

    def hand_ins(self, online_paper: str = "") -> list[Recorded]:
        """The online submissions of one paper or, by default, all the others; the oldest first.

        A file that a newer statquiz has read again comes once, with its latest reading. A copy of a
        draft, made for it to count, is left out once that decision is undone.
        """
        query = """SELECT receipt, route, digest, reading, step, time, undone, source FROM hand_ins
            JOIN arrivals ON hand_in = hand_ins.id JOIN steps ON steps.id = step
            WHERE online_paper = ? AND (undone IS NULL OR route != 'online')
            ORDER BY arrivals.rowid"""
        if not (rows := self.database.rows(query, online_paper)):
            return []
        by_receipt: dict[tuple[str, str], list[Any]] = {}
        for row in rows:
            by_receipt.setdefault((row[0], row[2]), []).append(row)
        with self.database.guard():
            return sorted(map(_recorded, by_receipt.values()), key=lambda each: each.steps[0])

    def content(self, receipt: str) -> bytes | None:
        """A hand-in's bytes, exactly as they came."""
        query = "SELECT bytes FROM contents JOIN hand_ins USING (digest) WHERE receipt = ?"
        rows = self.database.rows(query, receipt)
        with self.database.guard():
            return zlib.decompress(rows[0][0]) if rows else None

    def keep_pictures(self, pictures: Iterable[bytes]) -> None:
        """Store the pictures of a scanned page, each under its digest."""
        self._store({_digest(each): each for each in pictures})

    def picture(self, digest: str) -> bytes:
        rows = self.database.rows("SELECT bytes FROM contents WHERE digest = ?", digest)
        with self.database.guard():
            return zlib.decompress(rows[0][0]) if rows else b""

    def decide(
        self,
        step: int,
        action: Action,
        receipts: Iterable[str],
        student: str = "",
        who: str = COMMAND_LINE,
    ) -> None:
        with self.database.transaction() as sql:
            rows = ((step, receipt, action.value, student, who) for receipt in receipts)
            sql.executemany("INSERT INTO decisions VALUES (?, ?, ?, ?, ?, '')", rows)

    def decisions(self) -> list[Decision]:
        """Those that stand, the oldest first."""
        query = """SELECT step, time, receipt, action, student FROM decisions
            JOIN steps ON steps.id = step WHERE undone IS NULL ORDER BY decisions.rowid"""
        return [
            Decision(step, datetime.fromisoformat(time), receipt, Action(action), student)
            for step, time, receipt, action, student in self.database.rows(query)
        ]

    def last_files(self) -> tuple[int, str] | None:
        """The step that `undo` would withdraw and what it was of, unless it has been withdrawn."""
        last = self.database.rows(_LAST_STEP, Route.FILES.value)
        return next(((step, given) for step, given, undone in last if not undone), None)

    def undo(self, route: Route = Route.FILES) -> tuple[str, bool] | None:
        """Withdraw the last files given. Says which they were, and whether that is news."""
        with self.database.transaction() as sql:
            if not (last := sql.execute(_LAST_STEP, (route.value,)).fetchone()):
                return None
            change = "UPDATE steps SET undone = ? WHERE id = ? AND undone IS NULL"
            sql.execute(change, (utc_now().isoformat(), last[0]))
        return last[1], last[2] is None

    def is_unused(self) -> bool:
        """Whether nothing was ever handed in, drafted or decided."""
        tables = ("steps", "drafts", f"desk WHERE kind != '{Kind.EVENT.value}'")
        return not any(self.database.rows(f"SELECT 1 FROM {each} LIMIT 1") for each in tables)

    def stamp(self) -> object:
        """Changes whenever files are given, undone or decided on, or the class's rubric does."""
        query = "SELECT max(id), count(undone) FROM steps WHERE route IN (?, ?)"
        return self.database.rows(query, Route.FILES.value, Route.DECISION.value), self.desk.stamp()

    def drafts(self, paper: str) -> list[Draft]:
        """The last one saved while the paper was open, and the last since; the older first."""
        return self.draft_store.drafts(paper)

    def save_draft(self, paper: str, draft: Draft) -> None:
        self.draft_store.overwrite(paper, draft)

    def override_times(self, names: Iterable[str], *, are_all: bool) -> dict[str, datetime]:
        """When each override was first seen. If these `are_all`, any others are forgotten."""
        stored = dict(self.database.rows("SELECT name, made FROM overrides"))
        now = utc_now().isoformat()
        wanted = ({} if are_all else stored) | {name: stored.get(name, now) for name in names}
        times = {name: datetime.fromisoformat(made) for name, made in wanted.items()}
        if wanted != stored:
            self.save_override_times(times)
        return times

    def save_override_times(self, times: Mapping[str, datetime]) -> None:
        self._replace("overrides", ((name, time.isoformat()) for name, time in times.items()))

    def marks(self) -> dict[str, str]:
        """Each student's score, or else their status, at the last grading."""
        return dict(self.database.rows("SELECT student, result FROM marks"))

    def save_marks(self, marks: Mapping[str, str]) -> None:
        self._replace("marks", marks.items())

    def setting(self, name: str) -> str:
        return self.database.setting(name)

    def save_setting(self, name: str, value: str) -> None:
        self.database.save_setting(name, value)

    def _replace(self, table: str, rows: Iterable[tuple[str, str]]) -> None:
        with self.database.transaction() as sql:
            sql.execute(f"DELETE FROM {table}")
            sql.executemany(f"INSERT INTO {table} VALUES (?, ?)", rows)

    def _store(self, contents: Mapping[str, bytes]) -> None:
        query = "SELECT 1 FROM contents WHERE digest = ?"
        with self.database.reading():
            unknown = [digest for digest in contents if not self.database.rows(query, digest)]
        if new := [(digest, isal_zlib.compress(contents[digest], 1)) for digest in unknown]:
            with self.database.transaction() as sql:
                sql.executemany("INSERT OR IGNORE INTO contents VALUES (?, ?)", new)


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _recorded(rows: list[Any]) -> Recorded:
    standing = [row for row in rows if row[6] is None]
    rows = standing or rows
    receipt, route, digest, reading, last, _, undone, _ = rows[-1]
    return Recorded(
        receipt,
        Route(route),
        _HAND_INS.from_json(reading),
        digest,
        datetime.fromisoformat(rows[0][5]),
        tuple(dict.fromkeys(row[4] for row in rows)),
        tuple(row[7] for row in rows if row[4] == last),
        None if standing else datetime.fromisoformat(undone),
    )
