"""`private/ledger.sqlite`: every paper as it was issued, and the files that it was made from."""

from __future__ import annotations

import json
import re
import zlib
from collections.abc import Iterable
from contextlib import AbstractContextManager
from functools import cached_property, lru_cache
from operator import attrgetter
from pathlib import Path

from isal import isal_zlib
from msgspec import Struct

from statquiz.authoring.library import spelling
from statquiz.authoring.quiz import read_quiz
from statquiz.authoring.source import Source
from statquiz.errors import LedgerError, Place, Undecodable
from statquiz.files.writing import PathLike
from statquiz.keys.plan import Plan
from statquiz.papers.blueprint import Blueprint, Seat
from statquiz.papers.paper import Paper, Student
from statquiz.papers.retries import Try
from statquiz.prose.pictures import ADDRESS, SCHEME
from statquiz.roster.class_list import ClassList
from statquiz.scans.layout import PageCode, PageLayout, Printing
from statquiz.storage.attachments import with_file_texts, with_pictures
from statquiz.storage.codec import PAPERS, PRINTINGS, SOURCES, Sources
from statquiz.storage.database import DAMAGED, Database
from statquiz.storage.folder import QuizFolder, saved_as

FORMAT = 2

# Format 1 lacks only these tables, and gains them when it first has something to put there.
_FILES = "CREATE TABLE IF NOT EXISTS files (digest TEXT PRIMARY KEY, body BLOB NOT NULL)"
_TRIES = """CREATE TABLE IF NOT EXISTS tries (
    paper TEXT, question INTEGER, number INTEGER, body BLOB NOT NULL,
    PRIMARY KEY (paper, question, number))"""
_PRINTINGS = """CREATE TABLE IF NOT EXISTS printings (
    paper TEXT, id TEXT, body BLOB NOT NULL, PRIMARY KEY (paper, id))"""
_SCHEMA = (
    "CREATE TABLE sources (id INTEGER PRIMARY KEY, body BLOB NOT NULL)",
    """CREATE TABLE papers (
        code TEXT PRIMARY KEY, version INTEGER, sitting INTEGER NOT NULL,
        student TEXT, name TEXT, email TEXT, login TEXT, lms_id TEXT, body BLOB NOT NULL)""",
    _FILES,
)
_STUDENT_COLUMNS = attrgetter("id", "name", "email", "login", "lms_id")
_LATEST_SOURCES = "SELECT body FROM sources ORDER BY id DESC LIMIT 1"
_SAVE = """INSERT INTO papers VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9) ON CONFLICT (code)
    DO UPDATE SET student = ?4, name = ?5, email = ?6, login = ?7, lms_id = ?8, body = ?9"""


class PackedPaper(Struct, frozen=True):
    """A paper as it is stored, with only the addresses of its pictures."""

    seat: Seat
    body: bytes

    @classmethod
    def of(cls, paper: Paper) -> PackedPaper:
        seat = Seat(paper.code, paper.student, paper.version, paper.sitting)
        return cls(seat, PAPERS.pack(with_pictures(paper, lambda address: "")))


class Ledger:
    """Use it in a `with` block. Only `may_be_empty=True` opens a folder with nothing issued yet."""

    def __init__(self, folder: PathLike, *, may_be_empty: bool = False) -> None:
        self.folder = QuizFolder(folder)
        if not may_be_empty and not self.exists(folder):
            raise LedgerError(
                "No papers have been built in this folder.",
                "Give the folder that `statquiz build --out` wrote.",
                Place(str(folder)),
            )
        self._database = Database(self.folder.ledger, FORMAT, _SCHEMA)
        self._pictures = lru_cache(maxsize=8)(self._read_pictures)

    @staticmethod
    def exists(folder: PathLike) -> bool:
        if not QuizFolder(folder).ledger.is_file():
            return False
        with Ledger(folder, may_be_empty=True) as ledger:
            return not ledger._database.empty

    def __enter__(self) -> Ledger:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        self._database.close()

    @cached_property
    def packed_sources(self) -> bytes:
        """The files of the latest build. Those of earlier builds stay in the table.

        Data sets and pictures are only named here, which is all that marking needs.
        """
        return self._one(_LATEST_SOURCES)

    @cached_property
    def sources(self) -> Sources:
        with self._database.guard():
            named = SOURCES.unpack(self.packed_sources)
            return with_file_texts(named, lambda source: self._file(source.digest))

    @cached_property
    def blueprint(self) -> Blueprint:
        with self._database.guard():
            if self._has_files:
                return _blueprint(self.sources)
            return open_blueprint(self.packed_sources)

    @property
    def first_code(self) -> str:
        """The code of the first paper ever issued here, which tells one quiz from another."""
        return str(self._database.rows("SELECT code FROM papers ORDER BY rowid LIMIT 1")[0][0])

    @property
    def course_students(self) -> Path | None:
        """The `students.csv` of the quiz's course, if it is in one. An autograder has a copy."""
        if not self.sources.name_in_course:
            return None
        copy = self.folder.course_students
        return copy if saved_as(copy) else self.folder.course.students

    def plan(self, id: str) -> Plan:
        """For the marker, which reads an exercise's source only to follow an answer through."""
        return self.blueprint.plan(id)

    def seats(self) -> list[Seat]:
        """Whom each paper is for, in the order of issue. A make-up takes its forerunner's place."""
        return self.class_list.seats

    def body(self, code: str) -> bytes:
        """A paper as it is stored and then its pictures as JSON, for `open_paper` in a worker.

        The name of a later try at a question gives a paper of that one question.
        """
        if "/" in code:
            query = "SELECT body FROM tries WHERE paper = ? AND question = ? AND number = ?"
            body = self._one(query, *code.split("/"))
        else:
            body = self._one("SELECT body FROM papers WHERE code = ?", code)
        if not self._has_files:
            return body
        with self._database.guard():
            keys = re.findall(f'"({ADDRESS.pattern})":""', zlib.decompress(body).decode())
            return body + self._pictures(tuple(keys)) if keys else body

    def paper(self, code: str) -> Paper:
        with self._database.guard():
            return _unpacked(self.body(code))

    def tries(self, code: str = "") -> list[Try]:
        """The tries after the first that were issued, in order: on one paper, or on all."""
        if not self._database.has_table("tries"):
            return []
        where, values = ("WHERE paper = ?", [code]) if code else ("", [])
        query = f"SELECT paper, question, number FROM tries {where} ORDER BY 1, 2, 3"
        return [Try(*row) for row in self._database.rows(query, *values)]

    def add_try(self, at: Try, packed: PackedPaper, drawn_from: bytes) -> bool:
        """Store a try unless it is there. False if it was `drawn_from` sources since replaced."""
        with self._database.transaction() as sql:
            if self._one(_LATEST_SOURCES) != drawn_from:
                return False
            self._add_table(_TRIES)
            sql.execute("INSERT OR IGNORE INTO tries VALUES (?, ?, ?, ?)", (*at, packed.body))
        return True

    def add_printings(self, printings: Iterable[tuple[str, Printing]]) -> None:
        """Keep where the boxes are on the papers with these codes. Earlier printings stay."""
        rows = [(code, each.id, PRINTINGS.pack(each)) for code, each in printings]
        with self._database.transaction() as sql:
            self._add_table(_PRINTINGS)
            sql.executemany("REPLACE INTO printings VALUES (?, ?, ?)", rows)

    @property
    def was_printed(self) -> bool:
        """Whether any paper was ever written as a PDF that can be scanned."""
        return self._database.has_table("printings")

    def printing(self, code: str, id: str = "") -> Printing | None:
        """One printing of a paper, by default the latest."""
        query = """SELECT body FROM printings WHERE paper = ?1 AND ?2 IN (id, '')
            ORDER BY rowid DESC LIMIT 1"""
        rows = self._database.rows(query, code, id) if self.was_printed else []
        with self._database.guard():
            return PRINTINGS.unpack(rows[0][0]) if rows else None

    def page_layout(self, text: str) -> PageLayout | None:
        """The page whose QR code says this, if it was printed here."""
        code = PageCode.read(text)
        printing = self.printing(code.paper, code.printing) if code else None
        return printing.page(code.page) if code and printing else None

    def reading(self) -> AbstractContextManager[None]:
        """Lock the file once for many papers. A build waits meanwhile, so keep it short."""
        return self._database.reading()

    def stamp(self) -> object:
        """Changes whenever anything but this very ledger object writes to the file."""
        return self._database.rows("PRAGMA data_version")

    def save(
        self,
        sources: Sources,
        papers: Iterable[PackedPaper],
        tries: Iterable[tuple[Try, PackedPaper]] = (),
    ) -> None:
        """Store new and revised papers, revised tries and their sources: all of it, or none."""
        is_new = self._database.empty or sources != self.sources
        with self._database.transaction() as sql:
            for at, packed in tries:
                sql.execute("REPLACE INTO tries VALUES (?, ?, ?, ?)", (*at, packed.body))
            if is_new:
                named = with_file_texts(sources, self._keep)
                sql.execute("INSERT INTO sources (body) VALUES (?)", (SOURCES.pack(named),))
            sql.executemany(_SAVE, map(_row, papers))
        self.forget()

    def forget(self) -> None:
        """Read everything afresh from now on, as the file has changed."""
        for stale in ("packed_sources", "sources", "blueprint", "class_list", "_has_files"):
            vars(self).pop(stale, None)

    @cached_property
    def _has_files(self) -> bool:
        return self._database.version > 1 and bool(self._database.rows("SELECT 1 FROM files"))

    def _add_table(self, statement: str) -> None:
        """This makes the file one of format 2, which always has the table of files."""
        for each in (_FILES, statement, f"PRAGMA user_version = {FORMAT}"):
            self._database.sql.execute(each)

    def _keep(self, source: Source) -> str:
        """Store a data set or a picture unless it is there, and give the text to leave: none."""
        sql = self._database.sql
        self._add_table(_FILES)
        if not self._database.rows("SELECT 1 FROM files WHERE digest = ?", source.digest):
            body = zlib.compress(source.text.encode(errors="replace"), 1)
            sql.execute("INSERT INTO files VALUES (?, ?)", (source.digest, body))
        return ""

    def _file(self, digest: str) -> str:
        body = self._one("SELECT body FROM files WHERE digest = ?", digest)
        return zlib.decompress(body).decode()

    def _read_pictures(self, addresses: tuple[str, ...]) -> bytes:
        found = {address: self._file(address.removeprefix(SCHEME)) for address in addresses}
        return json.dumps(found).encode()

    def _one(self, query: str, *values: str) -> bytes:
        rows = self._database.rows(query, *values)
        if not rows or not isinstance(rows[0][0], bytes):
            raise LedgerError(*DAMAGED, Place(str(self._database.path)))
        return rows[0][0]

    @cached_property
    def class_list(self) -> ClassList:
        columns = "code, version, sitting, student, name, email, login, lms_id"
        rows = self._database.rows(f"SELECT {columns} FROM papers ORDER BY rowid")
        enrolment = self.sources.enrolment
        seats = [
            Seat(
                code,
                None if who[0] is None else Student(*who),
                version,
                sitting,
                enrolment.drawn_as.get(code, ""),
            )
            for code, version, sitting, *who in rows
        ]
        return ClassList(seats, enrolment)


@lru_cache(maxsize=4)
def open_blueprint(packed_sources: bytes) -> Blueprint:
    return _blueprint(SOURCES.unpack(packed_sources))


def _blueprint(sources: Sources) -> Blueprint:
    return Blueprint(
        read_quiz(sources.quiz, StoredCatalogue(sources)), sources.exercises, sources.seed
    )


def open_paper(body: bytes) -> Paper:
    try:
        return _unpacked(body)
    except Undecodable:
        raise LedgerError(*DAMAGED, Place(str(QuizFolder("").ledger))) from None


def _unpacked(body: bytes) -> Paper:
    stream = isal_zlib.decompressobj()
    try:
        paper = PAPERS.from_json(stream.decompress(body))
    except isal_zlib.error as error:  # type: ignore[misc]
        raise Undecodable(str(error)) from None
    if not paper.all_pictures:
        return paper
    return with_pictures(paper, json.loads(stream.unused_data).__getitem__)


class StoredCatalogue:
    """The catalogue of exercises as it was at the last build."""

    def __init__(self, sources: Sources) -> None:
        self.sources = sources

    def identify(self, id: str, place: Place | None = None) -> str:
        return spelling(id, self.sources.exercises) or id

    def topic(self, name: str, place: Place | None = None) -> list[str]:
        return list(self.sources.topics[name])


def _row(packed: PackedPaper) -> tuple[object, ...]:
    seat = packed.seat
    student = _STUDENT_COLUMNS(seat.student) if seat.student else (None,) * 5
    return (seat.code, seat.version, seat.sitting, *student, packed.body)
