"""The record's runs of students' code, so that no code is run twice."""

from __future__ import annotations

from collections.abc import Mapping

from statquiz.execution.job import Reply
from statquiz.storage.codec import Codec
from statquiz.storage.database import Database

_REPLIES = Codec(Reply)


class RunStore:
    """The replies to the jobs of each paper."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, paper: str) -> dict[str, Reply]:
        """What came of the code that was run for a paper, by the digest of each job."""
        rows = self._database.rows("SELECT job, reply FROM runs WHERE paper = ?", paper)
        if not rows:
            return {}
        with self._database.guard():
            return {job: _REPLIES.unpack(reply) for job, reply in rows}

    def save(self, paper: str, runs: Mapping[str, Reply]) -> None:
        if runs:
            with self._database.transaction() as sql:
                rows = ((paper, job, _REPLIES.pack(reply)) for job, reply in runs.items())
                sql.executemany("REPLACE INTO runs VALUES (?, ?, ?)", rows)
