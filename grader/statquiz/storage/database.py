"""An SQLite file with a format version, whose faults reach the user as plain messages."""

from __future__ import annotations

import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from statquiz.errors import LedgerError, Place, Undecodable

# "stqz", in the header field that SQLite keeps for telling one program's files from another's.
APPLICATION_ID = 0x7374717A
# How long to wait while another command writes.
_PATIENCE_SECONDS = 30
DAMAGED = ("This file is damaged.", "Restore it from a backup.")


class Database:
    """A file with no tables is `empty`: its first transaction makes them, or leaves it so.

    With no path, the database lives in memory.
    """

    def __init__(self, path: Path | None, version: int, schema: Sequence[str]) -> None:
        self.path = path or ":memory:"
        self._version = version
        self._schema = schema
        with self.guard():
            self.sql = sqlite3.connect(
                self.path, timeout=_PATIENCE_SECONDS, isolation_level=None, check_same_thread=False
            )
        try:
            self._check_format()
        except LedgerError:
            self.close()
            raise

    def close(self) -> None:
        self.sql.close()

    @property
    def empty(self) -> bool:
        return not self.sql.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]

    @property
    def version(self) -> int:
        """The format that the file has now, which may be older than the one asked for."""
        return int(self.rows("PRAGMA user_version")[0][0])

    def create(self) -> None:
        """Make the tables, unless they are there."""
        with self.guard():
            if self.empty:
                with self.transaction():
                    pass

    def rows(self, query: str, *values: object) -> list[Any]:
        try:
            return self.sql.execute(query, values).fetchall()
        except sqlite3.DatabaseError:
            with self.guard():  # Entering it costs more than most queries do.
                raise

    def has_table(self, name: str) -> bool:
        return bool(self.rows("SELECT 1 FROM sqlite_master WHERE name = ?", name))

    def changes(self) -> object:
        """Differs once anything has been written, by this connection or by another."""
        return self.sql.total_changes, self.rows("PRAGMA data_version")

    def setting(self, name: str) -> str:
        """A value from the table `settings`, or nothing."""
        rows = self.rows("SELECT value FROM settings WHERE name = ?", name)
        return str(rows[0][0]) if rows else ""

    def save_setting(self, name: str, value: str) -> None:
        with self.transaction() as sql:
            sql.execute("REPLACE INTO settings VALUES (?, ?)", (name, value))

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """Write all or nothing. Inside another transaction, this is a part of that one."""
        if self.sql.in_transaction:
            yield self.sql
            return
        with self.guard(), self.sql:
            self.sql.execute("BEGIN IMMEDIATE")
            if self.empty:
                self.sql.execute(f"PRAGMA application_id = {APPLICATION_ID}")
                self.sql.execute(f"PRAGMA user_version = {self._version}")
                for statement in self._schema:
                    self.sql.execute(statement)
            yield self.sql

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Lock the file once for many queries. Whoever wants to write waits, so keep it short."""
        self.rows("SAVEPOINT reading")
        try:
            yield
        finally:
            if self.sql.in_transaction:
                self.rows("RELEASE reading")

    @contextmanager
    def guard(self) -> Iterator[None]:
        place = Place(str(self.path))
        try:
            yield
        except sqlite3.OperationalError as error:
            mend = "Check that the disk has room and that you may write there, then try again."
            raise LedgerError(f"This file cannot be used: {error}.", mend, place) from None
        except (sqlite3.DatabaseError, zlib.error, Undecodable):
            raise LedgerError(*DAMAGED, place) from None

    def _check_format(self) -> None:
        with self.guard():
            if self.empty:
                return
            (application,) = self.sql.execute("PRAGMA application_id").fetchone()
        place = Place(str(self.path))
        if application != APPLICATION_ID:
            raise LedgerError("statquiz did not write this file.", "Check the folder.", place)
        if (version := self.version) > self._version:
            problem = f"This file has format {version}, from a newer statquiz than this one."
            raise LedgerError(problem, "Upgrade statquiz to open it.", place)
