"""Putting a new roster in place of one of a course's: what it would change, and doing it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from statquiz.authoring.document import parse
from statquiz.authoring.editing import save_edited, with_value
from statquiz.authoring.source import Source
from statquiz.commands.build import Built, build
from statquiz.commands.course_roster import course_roster
from statquiz.errors import InputError
from statquiz.files.tables import ZIP_SIGNATURE
from statquiz.files.writing import write
from statquiz.papers.paper import Student
from statquiz.roster.directory import Directory
from statquiz.roster.matching import match_roster
from statquiz.roster.reading import read_rosters
from statquiz.storage.course import BuiltCourse, open_course

_UPLOADED = "The file that you uploaded"


@dataclass(frozen=True, slots=True)
class NewRoster:
    """The bytes that are to replace the course's roster number `index`, counted from 0."""

    course: Path
    index: int
    content: bytes
    same_person: Sequence[str] = ()

    @property
    def suffix(self) -> str:
        return ".xlsx" if self.content.startswith(ZIP_SIGNATURE) else ".csv"


@dataclass(frozen=True, slots=True)
class RosterChange:
    """Of a class of `size`, who would join, leave or be listed otherwise (before, and after)."""

    size: int
    joining: tuple[Student, ...]
    leaving: tuple[Student, ...]
    corrected: tuple[tuple[Student, Student], ...]
    moved: tuple[tuple[Student, str], ...]
    notes: tuple[str, ...] = ()


def roster_change(new: NewRoster) -> RosterChange:
    """What `replace_roster` would do, by the rules that `build` goes by. Nothing is changed."""
    with open_course(new.course) as opened:
        return _change(opened, new)


def replace_roster(
    new: NewRoster, shown: RosterChange, jobs: int | None = None
) -> tuple[Built, Path]:
    """Make the change that was `shown`, and say where the old roster is kept."""
    stamp = f"{datetime.now():%Y-%m-%d-%H%M%S}"
    with open_course(new.course) as opened:
        if replace(_change(opened, new), notes=()) != replace(shown, notes=()):
            problem = "The class has changed since you were shown who joins and who leaves."
            raise InputError(problem, "Nothing was changed. Upload the roster again.")
        folder, old = opened.folder, opened.course.rosters[new.index]
        enrolments = [each.sources.enrolment for each in opened.ledgers.values()]
        students = opened.students
    # Only a table of the same kind, beside the course file, is written over.
    if old.parent == folder.root and old.suffix.lower() == new.suffix and old.is_file():
        folder.old_rosters.mkdir(parents=True, exist_ok=True)
        names = (folder.old_rosters / f"{stamp}-{number}-{old.name}" for number in count(1))
        kept, changed = next(each for each in names if not each.exists()), old
        write(kept, before := old.read_bytes())
        write(old, new.content)
    else:
        kept, changed, before = old, new.course.resolve(), new.course.read_bytes()
        write(file := folder.new_roster(stamp, new.suffix), new.content)
        source = Source.read(new.course)
        named = parse(source).by_key()["roster"].items()[new.index]
        save_edited(new.course, with_value(source, named, file.name))
    try:
        return build(new.course, same_person=new.same_person, jobs=jobs), kept
    except BaseException:
        with open_course(new.course) as opened:
            now = [each.sources.enrolment for each in opened.ledgers.values()]
            # Once some quiz has the new class, building again must finish the change.
            if (now, opened.students) == (enrolments, students):
                write(changed, before)
        raise


def _change(opened: BuiltCourse, new: NewRoster) -> RosterChange:
    course = opened.course
    if not 0 <= new.index < len(course.rosters):
        raise InputError("The course has no such roster.", "Choose one from the list.")
    with TemporaryDirectory() as scratch:
        write(file := Path(scratch, f"upload{new.suffix}"), new.content)
        paths = [file if n == new.index else each for n, each in enumerate(course.rosters)]
        try:
            roster = read_rosters(paths, id_column=course.id_column)
        except InputError as error:
            raise InputError(str(error).replace(str(file), _UPLOADED)) from None
    roster = course_roster(course, roster, new.same_person)
    # Each quiz may have a doubt of its own, and `build` would stop at it half-way.
    lists = [each.class_list for each in opened.ledgers.values()]
    matches = [match_roster(each, roster.students, new.same_person) for each in lists]
    listed, (found, newcomers) = lists[0], matches[0]
    present = listed.present
    staying = [(was, found[id]) for id, was in present.items() if id in found]
    rows = Directory(roster.students)
    sections = ((was, roster.sections.get(rows.find(now) or now)) for was, now in staying)
    return RosterChange(
        len(present),
        (*newcomers, *(each for id, each in found.items() if id not in present)),
        tuple(each for id, each in present.items() if id not in found),
        tuple((was, now) for was, now in staying if _details(was) != _details(now)),
        tuple((s, to) for s, to in sections if to and to != listed.enrolment.sections.get(s.id)),
        tuple(note.replace(str(file), _UPLOADED) for note in roster.notes),
    )


def _details(student: Student) -> tuple[str, ...]:
    return student.id, student.name, student.email
