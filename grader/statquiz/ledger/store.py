"""`DIR/private/ledger.sqlite`."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import astuple, dataclass
from functools import cached_property
from pathlib import Path

from statquiz.authoring.library import spelling
from statquiz.authoring.quiz import read_quiz
from statquiz.errors import LedgerError, Place
from statquiz.keys.solver import Plan
from statquiz.ledger.codec import PAPERS, SOURCES, Sources
from statquiz.ledger.database import Database
from statquiz.papers.blueprint import Blueprint, Seat
from statquiz.papers.paper import Paper, Student

FORMAT = 1
LOCATION = Path("private", "ledger.sqlite")

_SCHEMA = (
    "CREATE TABLE sources (id INTEGER PRIMARY KEY, body BLOB NOT NULL)",
    """CREATE TABLE papers (
        code TEXT PRIMARY KEY, version INTEGER,
        student TEXT, name TEXT, email TEXT, login TEXT, lms_id TEXT, body BLOB NOT NULL)""",
)
_SAVE = """INSERT INTO papers VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT (code)
    DO UPDATE SET name = ?4, email = ?5, login = ?6, lms_id = ?7, body = ?8"""


@dataclass(frozen=True, slots=True)
class Record:
    """A paper as it is stored: small enough to hold a whole class of them."""

    seat: Seat
    body: bytes

    @classmethod
    def of(cls, paper: Paper) -> Record:
        return cls(Seat(paper.code, paper.student, paper.version), PAPERS.pack(paper))


class Ledger:
    """Use it in a `with` block. Only `create=True` opens a folder with nothing issued yet."""

    def __init__(self, folder: Path, *, create: bool = False) -> None:
        path = folder / LOCATION
        if not create and not self.exists(folder):
            raise LedgerError(
                "No papers have been built in this folder.",
                "Give the folder that `statquiz build --out` wrote.",
                Place(str(folder)),
            )
        self._database = Database(path, FORMAT, _SCHEMA)

    @staticmethod
    def exists(folder: Path) -> bool:
        if not (folder / LOCATION).is_file():
            return False
        with Ledger(folder, create=True) as ledger:
            return not ledger._database.empty

    def __enter__(self) -> Ledger:
        return self

    def __exit__(self, *error: object) -> None:
        self._database.close()

    @cached_property
    def sources(self) -> Sources:
        """The files of the latest build. Those of earlier builds stay in the table."""
        with self._database.guard():
            query = "SELECT body FROM sources ORDER BY id DESC LIMIT 1"
            return SOURCES.unpack(self._database.sql.execute(query).fetchone()[0])

    @cached_property
    def blueprint(self) -> Blueprint:
        sources = self.sources
        return Blueprint(read_quiz(sources.quiz, _Stored(sources)), sources.exercises, sources.seed)

    def plan(self, id: str) -> Plan:
        """For the marker, which reads an exercise's source only to follow an answer through."""
        return self.blueprint.plan(id)

    def seats(self) -> list[Seat]:
        """Whom each paper is for, in the order of issue."""
        query = (
            "SELECT code, version, student, name, email, login, lms_id FROM papers ORDER BY rowid"
        )
        with self._database.guard():
            return [
                Seat(code, None if student[0] is None else Student(*student), version)
                for code, version, *student in self._database.sql.execute(query)
            ]

    def paper(self, code: str) -> Paper:
        with self._database.guard():
            query = "SELECT body FROM papers WHERE code = ?"
            return PAPERS.unpack(self._database.sql.execute(query, (code,)).fetchone()[0])

    def save(self, blueprint: Blueprint, records: Iterable[Record], base_url: str = "") -> None:
        """Store new and revised papers with their sources: all of it, or none."""
        topics = {slot.topic: slot.pool for slot in blueprint.quiz.slots if slot.topic}
        sources = Sources(blueprint.seed, blueprint.quiz.source, blueprint.files, topics, base_url)
        is_new = self._database.empty or sources != self.sources
        with self._database.transaction() as sql:
            if is_new:
                sql.execute("INSERT INTO sources (body) VALUES (?)", (SOURCES.pack(sources),))
            sql.executemany(_SAVE, map(_row, records))
        self.sources, self.blueprint = sources, blueprint


class _Stored:
    """The catalogue of exercises as it was at the last build."""

    def __init__(self, sources: Sources) -> None:
        self.sources = sources

    def identify(self, id: str, place: Place | None = None) -> str:
        return spelling(id, self.sources.exercises) or id

    def topic(self, name: str, place: Place | None = None) -> list[str]:
        return list(self.sources.topics[name])


def _row(record: Record) -> tuple[object, ...]:
    seat = record.seat
    student = astuple(seat.student) if seat.student else (None,) * 5
    return (seat.code, seat.version, *student, record.body)
