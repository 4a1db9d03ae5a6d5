"""The record's secret links, which open a served quiz to its students and its instructor."""

from __future__ import annotations

import secrets
from collections.abc import Iterable

from statquiz.storage.database import Database

#: The holder of the instructor's link. No student's key is empty.
INSTRUCTOR = ""


class LinkStore:
    """A link's holder is a student's key, or `INSTRUCTOR`."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def of_each(self, holders: Iterable[str], replace: Iterable[str] = ()) -> dict[str, str]:
        """The secret of each holder's link, made if it is new or to be replaced."""
        with self._database.transaction() as sql:
            sql.executemany("DELETE FROM links WHERE student = ?", ((each,) for each in replace))
            fresh = ((each, secrets.token_urlsafe(24)) for each in holders)
            sql.executemany("INSERT OR IGNORE INTO links VALUES (?, ?)", fresh)
            return dict(sql.execute("SELECT student, secret FROM links"))

    def of(self, holder: str) -> str:
        """The secret of one holder's link, made if it is new."""
        rows = self._database.rows("SELECT secret FROM links WHERE student = ?", holder)
        return str(rows[0][0]) if rows else self.of_each([holder])[holder]

    def holder(self, secret: str) -> str | None:
        rows = self._database.rows("SELECT student FROM links WHERE secret = ?", secret)
        return str(rows[0][0]) if rows else None
