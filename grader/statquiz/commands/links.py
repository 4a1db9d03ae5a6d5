"""The files that list an online quiz's links, which `serve` writes and `build` keeps up to date."""

from __future__ import annotations

from collections.abc import Iterable

from statquiz.files.spreadsheet import to_csv
from statquiz.files.writing import write
from statquiz.papers.paper import Student
from statquiz.storage.folder import CourseFolder, QuizFolder
from statquiz.storage.ledger import Ledger
from statquiz.storage.links import INSTRUCTOR
from statquiz.storage.record import ADDRESS, Record


def write_links(
    ledger: Ledger, record: Record, address: str = "", replace: Iterable[str] = ()
) -> bool:
    """Give a link to everyone who has none, and new ones to the holders in `replace`.

    With no `address`, that of the last `serve` is used. Says whether there is one.
    """
    if address:
        record.save_setting(ADDRESS, address)
    elif not (address := record.setting(ADDRESS)):
        return False
    named = [seat.student for seat in ledger.seats() if seat.student]
    keys = [ledger.class_list.key(student) for student in named]
    secrets = record.links.of_each([INSTRUCTOR, *keys], replace)
    theirs = zip(named, map(secrets.__getitem__, keys), strict=True)
    write_link_files(ledger.folder, address, secrets[INSTRUCTOR], theirs)
    return True


def write_link_files(
    folder: QuizFolder | CourseFolder, address: str, own: str, theirs: Iterable[tuple[Student, str]]
) -> None:
    """`own` is the secret of the instructor's link, and `theirs` has each student's."""
    rows = ((s.id, s.name, s.email, f"{address}/p/{secret}/") for s, secret in theirs)
    write(folder.links, to_csv(("student", "name", "email", "url"), rows))
    write(folder.instructor_link, f"{address}/i/{own}/\n")
