"""The teaching assistants of a course, or of a quiz served alone, each with a link of their own.

They are kept apart from the students' and the instructor's links, so that nothing which looks a
link up there can admit an assistant.
"""

from __future__ import annotations

import json
import secrets
from contextlib import AbstractContextManager
from dataclasses import astuple, dataclass

from statquiz.storage.database import Database
from statquiz.storage.record import ADDRESS

_SETTING = "assistants"


@dataclass(frozen=True, slots=True)
class Assistant:
    """`name` is what their marks are logged under, and `secret` is that of their link."""

    name: str
    secret: str


class Assistants:
    """Kept in the `settings` of a database, which the `lock` guards."""

    def __init__(self, database: Database, lock: AbstractContextManager[object]) -> None:
        self._database, self._lock = database, lock

    def all(self) -> list[Assistant]:
        with self._lock:
            rows = json.loads(self._database.setting(_SETTING) or "[]")
        return [Assistant(*row) for row in rows]

    def holder(self, secret: str) -> Assistant | None:
        given = secret.encode()
        return next(
            (a for a in self.all() if secrets.compare_digest(a.secret.encode(), given)), None
        )

    def add(self, name: str) -> bool:
        """Give this person a link, unless someone of that name has one. Says whether it did."""
        with self._lock, self._database.transaction():
            known = self.all()
            if is_new := all(each.name.casefold() != name.casefold() for each in known):
                self._save([*known, Assistant(name, secrets.token_urlsafe(24))])
        return is_new

    def revoke(self, secret: str) -> None:
        with self._lock, self._database.transaction():
            self._save([each for each in self.all() if each.secret != secret])

    def address(self) -> str:
        """What every link begins with."""
        with self._lock:
            return self._database.setting(ADDRESS)

    def _save(self, assistants: list[Assistant]) -> None:
        self._database.save_setting(_SETTING, json.dumps([astuple(each) for each in assistants]))
