"""What the record knows of who has been shown their marks and the solutions."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import datetime

from statquiz.storage.database import Database

_TIMES = "published "


class Publishing:
    """Marks are published on the server. Solutions may also be sent by mail or in a zip."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def publish(self, papers: Iterable[str], time: datetime | None) -> None:
        """Those that are published already keep their time. Format 1 kept none."""
        with self._database.transaction() as sql:
            earlier = self.times()
            for each in papers:
                is_new = sql.execute("INSERT OR IGNORE INTO published VALUES (?)", (each,)).rowcount
                if is_new and time:
                    self._save_times(each, [*earlier.get(each, ()), time])

    def unpublish(self, time: datetime) -> None:
        with self._database.transaction() as sql:
            sql.execute("DELETE FROM published")
            for paper, earlier in self.times().items():
                if len(earlier) % 2:
                    self._save_times(paper, [*earlier, time])

    def times(self) -> dict[str, list[datetime]]:
        """By paper, when it was published, when that was taken back, and so on by turns."""
        query = "SELECT name, value FROM settings WHERE name GLOB ?"
        return {
            name.removeprefix(_TIMES): [*map(datetime.fromisoformat, times.split())]
            for name, times in self._database.rows(query, f"{_TIMES}*")
        }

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

    def _save_times(self, paper: str, times: Iterable[datetime]) -> None:
        self._database.save_setting(_TIMES + paper, " ".join(each.isoformat() for each in times))
