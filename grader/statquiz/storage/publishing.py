"""What the record knows of who has been shown their marks and the solutions."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import datetime

from statquiz.storage.database import Database


class Publishing:
    """Marks are published on the server. Solutions may also be sent by mail or in a zip."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def publish(self, papers: Iterable[str]) -> None:
        with self._database.transaction() as sql:
            sql.executemany("REPLACE INTO published VALUES (?)", ((each,) for each in papers))

    def unpublish(self) -> None:
        with self._database.transaction() as sql:
            sql.execute("DELETE FROM published")

    def has_published(self) -> bool:
        """Whether anybody's marks are published."""
        return bool(self._database.rows("SELECT 1 FROM published LIMIT 1"))

    def is_published(self, paper: str) -> bool:
        return bool(self._database.rows("SELECT 1 FROM published WHERE paper = ?", paper))

    def solutions_sent(self, copy: str) -> datetime | None:
        """When the solutions to one student's copy of a paper were first sent, if they were."""
        time = self._database.setting(f"solutions {copy}")
        return datetime.fromisoformat(time) if time else None

    def save_solutions_sent(self, copy: str, time: datetime | None) -> None:
        self._database.save_setting(f"solutions {copy}", time.isoformat() if time else "")
