"""The practice file: each learner's first tries, and what stands on their latest variants."""

from __future__ import annotations

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from statquiz.execution.job import Reply
from statquiz.storage.codec import Codec
from statquiz.storage.database import Database
from statquiz.web.practice.mastery import Level, levels_after

FORMAT = 2
#: What was typed is kept for so many of a learner's variants. First tries are kept for good.
MOST_WORKSHEETS = 100
# Format 1 had only this table, with a share for a whole variant. It is still read, never written.
_WHOLE_TRIES = """CREATE TABLE tries (
    exercise TEXT, variant INTEGER, skill TEXT, share REAL NOT NULL,
    PRIMARY KEY (exercise, variant, skill))"""
_ADDED_IN_2 = (
    """CREATE TABLE IF NOT EXISTS first_tries (
        learner TEXT, exercise TEXT, variant INTEGER, part TEXT, skill TEXT,
        score REAL NOT NULL, points REAL NOT NULL,
        PRIMARY KEY (learner, exercise, variant, part, skill))""",
    """CREATE TABLE IF NOT EXISTS worksheets (
        learner TEXT, exercise TEXT, variant INTEGER, body BLOB NOT NULL,
        PRIMARY KEY (learner, exercise, variant))""",
    "CREATE TABLE IF NOT EXISTS settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
)


@dataclass(frozen=True, slots=True)
class Worksheet:
    """What is `typed` on one variant, and what stood there when it was last `checked`.

    That check `is_aided` if the solution had been shown before it. `runs` are those of its code.
    """

    typed: dict[str, str] = field(default_factory=dict)
    checked: dict[str, str] = field(default_factory=dict)
    shows_solution: bool = False
    is_aided: bool = False
    runs: dict[str, Reply] = field(default_factory=dict)

    def changed(self) -> list[str]:
        """The labels of the answers that are no longer those that were checked."""
        labels = self.typed | self.checked
        return [each for each in labels if self.typed.get(each) != self.checked.get(each)]


class PartTry(NamedTuple):
    """What an answer to a part earned towards one of the part's skills."""

    part: str
    skill: str
    score: float
    points: float


_WORKSHEETS = Codec(Worksheet)


class Progress:
    """One learner's rows of the file. Any thread may use it.

    A student of a course goes by the codes of their `papers`, which outlast a new link or ID.
    """

    def __init__(self, path: Path, papers: Sequence[str] = ()) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(0o600)
        self.path = path
        with self._opened() as database:
            database.create()
            if database.version < FORMAT:
                with database.transaction() as sql:
                    for statement in (*_ADDED_IN_2, f"PRAGMA user_version = {FORMAT}"):
                        sql.execute(statement)
            query = "SELECT 1 FROM worksheets WHERE learner = ? LIMIT 1"
            known = (code for code in sorted(papers) if database.rows(query, code))
            self.learner = next(known, min(papers, default=""))

    def count(self, exercise: str, variant: int, tries: Iterable[PartTry]) -> None:
        """Only the first try at each part counts, since the rest have had feedback."""
        if rows := [(self.learner, exercise, variant, *each) for each in tries]:
            with self._writing() as sql:
                sql.executemany("INSERT OR IGNORE INTO first_tries VALUES (?,?,?,?,?,?,?)", rows)

    def levels(self) -> dict[str, Level]:
        by_part = """SELECT skill, sum(score) / sum(points) FROM first_tries WHERE learner = ?
            GROUP BY exercise, variant, skill ORDER BY min(rowid)"""
        with self._opened() as database:
            whole = database.rows("SELECT skill, share FROM tries ORDER BY rowid")
            return levels_after(whole + database.rows(by_part, self.learner))

    def worksheet(self, exercise: str, variant: int) -> Worksheet:
        with self._opened() as database, database.guard():
            return self._read(database.sql, exercise, variant)

    def change(
        self, exercise: str, variant: int, edit: Callable[[Worksheet], Worksheet]
    ) -> Worksheet:
        """Store a variant's worksheet as `edit` leaves it, and give that."""
        oldest = """DELETE FROM worksheets WHERE rowid IN (SELECT rowid FROM worksheets
            WHERE learner = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)"""
        with self._writing() as sql:
            before = self._read(sql, exercise, variant)
            if (sheet := edit(before)) != before:
                row = (self.learner, exercise, variant, _WORKSHEETS.pack(sheet))
                sql.execute("REPLACE INTO worksheets VALUES (?, ?, ?, ?)", row)
                sql.execute(oldest, (self.learner, MOST_WORKSHEETS))
        return sheet

    def latest(self) -> tuple[str, int] | None:
        """The exercise and the variant that the learner last worked on."""
        query = """SELECT exercise, variant FROM worksheets WHERE learner = ?
            ORDER BY rowid DESC LIMIT 1"""
        with self._opened() as database:
            return next(iter(database.rows(query, self.learner)), None)

    def setting(self, name: str) -> str:
        with self._opened() as database:
            return database.setting(name)

    def save_setting(self, name: str, value: str) -> None:
        with self._opened() as database:
            database.save_setting(name, value)

    def _read(self, sql: sqlite3.Connection, exercise: str, variant: int) -> Worksheet:
        query = "SELECT body FROM worksheets WHERE learner = ? AND exercise = ? AND variant = ?"
        row = sql.execute(query, (self.learner, exercise, variant)).fetchone()
        return _WORKSHEETS.unpack(row[0]) if row else Worksheet()

    def _opened(self) -> closing[Database]:
        return closing(Database(self.path, FORMAT, (_WHOLE_TRIES, *_ADDED_IN_2)))

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        with self._opened() as database, database.transaction() as sql:
            yield sql
