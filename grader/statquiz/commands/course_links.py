"""A course's links: one for each student, to all its quizzes."""

from __future__ import annotations

from collections.abc import Iterable

from statquiz.commands.links import write_link_files
from statquiz.storage.course import BuiltCourse, CourseRecord
from statquiz.storage.links import INSTRUCTOR
from statquiz.storage.migrations import open_record
from statquiz.storage.record import ADDRESS


def write_course_links(opened: BuiltCourse, address: str = "", replace: Iterable[str] = ()) -> bool:
    """Give a link to everyone who has none, and new ones to the students in `replace`.

    `replace` may also hold `instructor`. With no `address`, that of the last `serve` is used.
    Says whether there is one.
    """
    if not (address or opened.folder.record.exists()):
        return False
    with CourseRecord(opened.folder) as record:
        if address:
            record.save_setting(ADDRESS, address)
        elif not (address := record.setting(ADDRESS)):
            return False
        stale = [
            paper
            for who in replace
            for paper in (
                [INSTRUCTOR] if who == "instructor" else opened.papers_of(opened.find(who))
            )
        ]
        holders = {s: papers for s in opened.students if (papers := opened.papers_of(s))}
        own, *theirs = record.links([[INSTRUCTOR], *holders.values()], earlier_links(opened), stale)
    write_link_files(opened.folder, address, own, zip(holders, theirs, strict=True))
    return True


def earlier_links(opened: BuiltCourse) -> dict[str, str]:
    """The links that were sent out for a quiz before it joined the course, by paper code."""
    found: dict[str, str] = {}
    for ledger in opened.ledgers.values():
        if ledger.folder.links.exists():
            with open_record(ledger) as record:
                found = record.links.of_each(()) | found
    return found
