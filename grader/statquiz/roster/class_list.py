"""Everyone who sits a quiz, with their papers, and the ways to find one of them."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property

from statquiz.errors import InputError, suggest
from statquiz.files.tables import heading_key
from statquiz.papers.blueprint import Seat
from statquiz.papers.paper import Student
from statquiz.phrases import first_few
from statquiz.roster.directory import Directory, describe
from statquiz.roster.names import name_keys, name_words


@dataclass(frozen=True, slots=True)
class FormerId:
    """An ID, email or login that was corrected. Its student now has the ID `now`.

    An ID has the time `until` which it was theirs. A wrong email may have been someone else's
    all along, so it has none.
    """

    id: str
    now: str
    until: datetime | None = None


@dataclass(frozen=True, slots=True)
class Enrolment:
    """What the ledger keeps about the class, besides the name on each paper.

    `hall` are the students who sit numbered versions. `teams` has the groups of each student, by
    ID. `drawn_as` has the seed of each paper, by code, that was not drawn under its student's ID.
    `sections` has each student's section as the roster writes it, and `left` the IDs of those who
    are no longer on their course's roster. `timed_as` has, by ID, the earlier sections of those who
    moved to one for which the quiz was already due.
    """

    hall: tuple[Student, ...] = ()
    former_ids: tuple[FormerId, ...] = ()
    teams: dict[str, tuple[str, ...]] = field(default_factory=dict)
    drawn_as: dict[str, str] = field(default_factory=dict)
    sections: dict[str, str] = field(default_factory=dict)
    left: tuple[str, ...] = ()
    timed_as: dict[str, tuple[str, ...]] = field(default_factory=dict)


class ClassList:
    """Made from every seat ever issued, in order, so a make-up follows the paper it replaces."""

    def __init__(self, every_seat: Sequence[Seat], enrolment: Enrolment) -> None:
        self.enrolment = enrolment
        self.by_code = {seat.code: seat for seat in every_seat}
        self._codes: dict[str, list[str]] = {}
        for seat in every_seat:
            if seat.student:
                self._codes.setdefault(seat.student.id, []).append(seat.code)
        current = {seat.student.id if seat.student else seat.version: seat for seat in every_seat}
        #: The papers that count now.
        self.seats = list(current.values())
        self.versions = [seat for seat in self.seats if not seat.student]
        named = (seat.student for seat in self.seats if seat.student)
        #: Everyone on the roster, by ID.
        self.students = {each.id: each for each in (*named, *enrolment.hall)}

    @cached_property
    def directory(self) -> Directory:
        return Directory(self.students.values())

    @cached_property
    def present(self) -> dict[str, Student]:
        """Everyone who has not left, by ID."""
        return {id: each for id, each in self.students.items() if not self.has_left(each)}

    def codes_of(self, student: Student) -> list[str]:
        """The codes of a student's own papers, of which only the last counts. A hall has none."""
        return self._codes.get(student.id, [])

    def code_of(self, student: Student) -> str:
        return next(reversed(self.codes_of(student)), "")

    def sections_of(self, student: Student) -> list[str]:
        """The names of the sections whose times a student may have.

        Canvas lists several in one cell, and Moodle has only groups.
        """
        if student.id in self.enrolment.timed_as:
            return list(self.enrolment.timed_as[student.id])
        if cell := self.enrolment.sections.get(student.id):
            return [cell, *re.split(r", and | and |[,;]", cell)]
        return list(self.enrolment.teams.get(student.id, ()))

    def has_left(self, student: Student) -> bool:
        return student.id in self._left

    def key(self, student: Student) -> str:
        """What the record knows a student by, which never changes.

        It is the code of their first paper or, in a hall, the ID with which they joined.
        """
        return next(iter(self.codes_of(student)), "") or self._first_ids.get(student.id, student.id)

    def with_key(self, key: str) -> Student | None:
        """The student on the roster who has this `key`."""
        id = next((now for now, first in self._first_ids.items() if first == key), key)
        return self.owner(key) or self.students.get(id)

    def owner(self, code: str) -> Student | None:
        """The student to whom the paper with this code was issued."""
        seat = self.by_code.get(code)
        return self.students[seat.student.id] if seat and seat.student else None

    def find(self, who: Student, written: datetime | None = None) -> Student | None:
        """The student with any of these identifiers. Raises `InputError` if several fit.

        A corrected one still means its former holder if nobody else has it now, or if it is an ID
        that was `written` before the correction.
        """
        for former in self._former.get(who.id.casefold(), ()):
            if written and former.until and written < former.until:
                return self.directory.find(replace(who, id=former.now))
        handles = (each.casefold() for each in (who.id, who.email, who.login))
        formers = (self.students[self._former[h][-1].now] for h in handles if h in self._former)
        return self.directory.find(who) or next(formers, None)

    def find_exactly(self, name: str, written: datetime) -> Student | None:
        """As `find`, but `1` is not `001`: a file's name may be only a running number."""
        is_former = name.casefold() in self._former
        return self.find(Student(name), written) if is_former else self.directory.find_exactly(name)

    def named(self, name: str) -> list[Student]:
        """The students with this name, in whichever order its words stand."""
        return self._by_name.get(heading_key(name), [])

    def team(self, name: str) -> list[Student]:
        """The members of the group with this name, if the roster gave groups."""
        return self._by_team.get(heading_key(name), [])

    def seat(self, who: str) -> Seat:
        """The seat of the student with this ID, email or name, or of the paper with this code."""
        student = self.directory.find(who) or self.find(Student(who))
        found = [student] if student else self.named(who)
        if len(found) > 1:
            raise InputError(f"{len(found)} students are called {who}.", "Give the ID instead.")
        if found:
            return self.by_code.get(self.code_of(found[0])) or Seat("", found[0])
        for seat in self.seats:
            if _bare_code(seat.code) == _bare_code(who):
                return seat
        known = [*self.students, *(seat.code for seat in self.versions)]
        words = name_words(who)
        alike = [describe(s) for s in self.students.values() if words & name_words(s.name)]
        mend = f"Give the ID, or the whole name: {first_few(alike)}." if alike else ""
        raise InputError(f"No paper here is for `{who}`.", mend or suggest(who, known, "papers"))

    @cached_property
    def _left(self) -> frozenset[str]:
        return frozenset(self.enrolment.left)

    @cached_property
    def _former(self) -> dict[str, list[FormerId]]:
        found: dict[str, list[FormerId]] = {}
        for each in self.enrolment.former_ids:
            found.setdefault(each.id.casefold(), []).append(each)
        return found

    @cached_property
    def _first_ids(self) -> dict[str, str]:
        """The ID with which each student joined, by their present ID, where the two differ.

        Whoever joined with an ID that another had given up has " again" added to it.
        """
        corrected = [each for each in self.enrolment.former_ids if each.until]
        found, holders = dict[str, str](), Counter[str]()
        for former in corrected:
            found.setdefault(former.now, former.id + " again" * holders[former.id])
            holders[former.id] += 1
        reused = {id: id + " again" * n for id, n in holders.items() if id in self.students}
        return reused | found

    @cached_property
    def _by_name(self) -> dict[str, list[Student]]:
        found: dict[str, list[Student]] = {}
        for student in self.students.values():
            for key in name_keys(student.name):
                found.setdefault(key, []).append(student)
        return found

    @cached_property
    def _by_team(self) -> dict[str, list[Student]]:
        found: dict[str, list[Student]] = {}
        for id, teams in self.enrolment.teams.items():
            for team in teams:
                found.setdefault(heading_key(team), []).append(self.students[id])
        return found


def _bare_code(typed: str) -> str:
    return heading_key(typed).translate(str.maketrans("oil", "011"))
