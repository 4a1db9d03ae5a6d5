"""What the record knows of who has been shown their marks and the solutions."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import datetime

from statquiz.storage.database import Database


class Publishing:
    """Marks are published on the server. Solutions may also be sent by mail or in a zip."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def publish(self, papers: Iterable[str], time: datetime | None) -> None:
        """Those that are published already keep their time. Format 1 kept none."""
        with self._database.transaction() as sql:
            for each in papers:
                if sql.execute("INSERT OR IGNORE INTO published VALUES (?)", (each,)).rowcount:
                    self._save_time(f"published {each}", time)

    def unpublish(self) -> None:
        with self._database.transaction() as sql:
            sql.execute("DELETE FROM published")

    def has_published(self) -> bool:
        """Whether anybody's marks are published."""
        return bool(self._database.rows("SELECT 1 FROM published LIMIT 1"))

    def is_published(self, paper: str) -> bool:
        return bool(self._database.rows("SELECT 1 FROM published WHERE paper = ?", paper))

    def published_at(self, paper: str) -> datetime | None:
        """When a paper was last published, if that is known."""
        return self._time(f"published {paper}")

    def solutions_sent(self, copy: str) -> datetime | None:
        """When the solutions to one student's copy of a paper were first sent, if they were."""
        return self._time(f"solutions {copy}")

    def save_solutions_sent(self, copy: str, time: datetime | None) -> None:
        self._save_time(f"solutions {copy}", time)

    def _time(self, name: str) -> datetime | None:
        time = self._database.setting(name)
        return datetime.fromisoformat(time) if time else None

    def _save_time(self, name: str, time: datetime | None) -> None:
        self._database.save_setting(name, time.isoformat() if time else "")
