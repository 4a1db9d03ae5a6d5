"""The record's start times of timed papers."""

from __future__ import annotations

from datetime import datetime

from statquiz.storage.database import Database


class ExamClocks:
    """A paper's clock starts once, and nothing sets it back."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def started(self, paper: str) -> datetime | None:
        """When the student pressed Start on a timed paper, if they have."""
        time = self._database.setting(f"started {paper}")
        return datetime.fromisoformat(time) if time else None

    def start(self, paper: str, time: datetime) -> None:
        """Start a paper's clock, unless it is running."""
        with self._database.transaction() as sql:
            row = (f"started {paper}", time.isoformat())
            sql.execute("INSERT OR IGNORE INTO settings VALUES (?, ?)", row)
