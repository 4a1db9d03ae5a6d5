"""Recognising a known student from any of their identifiers."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from statquiz.errors import InputError
from statquiz.papers.paper import Student

# Schools use each of these as another: a login may be an email or the student's number.
# The LMS number is not among them, since it can equal somebody else's ID.
HANDLES = ("id", "email", "login")
FIELDS = (*HANDLES, "lms_id")
# What a column of numbers with a gap in it makes of an ID: 12345.0.
FLOAT_ID = re.compile(r"(\d+)\.0")


class Directory:
    """Known students, each found in constant time."""

    def __init__(self, students: Iterable[Student] = ()) -> None:
        self._students: dict[str, Student] = {}
        self._ids: dict[tuple[str, str], set[str]] = {}
        for student in students:
            self.add(student)

    def __iter__(self) -> Iterator[Student]:
        return iter(self._students.values())

    def add(self, student: Student) -> None:
        """Take in a student, or newer details of the one with this `id`."""
        self._students[student.id] = student
        keys = [(field, _folded(getattr(student, field))) for field in FIELDS]
        for key in (*keys, ("unpadded", _unpadded(student.id))):
            if key[1]:
                self._ids.setdefault(key, set()).add(student.id)

    def find(self, who: Student | str) -> Student | None:
        """The one known student who shares an ID, email, login or LMS number with `who`.

        Typed text counts as an LMS number only when it is nobody's ID, email or login.
        Raises InputError if two students match.
        """
        if not self._students:
            return None
        if isinstance(who, str):
            ids = self._matches(Student(who)) or self._with("lms_id", who)
        else:
            ids = self._matches(who)
        if not ids and (whole := FLOAT_ID.fullmatch(who if isinstance(who, str) else who.id)):
            return self.find(whole[1] if isinstance(who, str) else replace(who, id=whole[1]))
        if len(ids) > 1:
            asked = f"`{who}`" if isinstance(who, str) else describe(who)
            found = " and ".join(describe(self._students[each]) for each in sorted(ids))
            raise InputError(
                f"{asked} matches more than one student: {found}.",
                "Correct the ID or the email, so that each belongs to one student.",
            )
        return self._students[next(iter(ids))] if ids else None

    def find_exactly(self, name: str) -> Student | None:
        """As `find`, but `1` is not `001`: a file's name may be only a running number."""
        if not any(self._with(field, name) for field in HANDLES):
            return None
        student = self.find(Student(name))
        handles = (_folded(getattr(student, field)) for field in HANDLES)
        return student if student and _folded(name) in handles else None

    def _with(self, field: str, value: str) -> set[str]:
        return self._ids.get((field, _folded(value)), set())

    def _matches(self, who: Student) -> set[str]:
        if alike := {each for field in FIELDS for each in self._with(field, getattr(who, field))}:
            return alike
        handles = [getattr(who, field) for field in HANDLES]
        across = {
            each for value in handles for field in HANDLES for each in self._with(field, value)
        }
        bare = _unpadded(who.id)
        unpadded = {each for each in self._with("unpadded", bare) if bare in (each, who.id.strip())}
        return {each for each in across or unpadded if not differ(self._students[each], who)}


def merged(known: Student, new: Student) -> Student:
    """The known student, under the known `id`, with every detail that `new` gives."""
    return replace(
        known,
        name=new.name or known.name,
        email=new.email or known.email,
        login=new.login or known.login,
        lms_id=new.lms_id or known.lms_id,
    )


def canvas_id(student: Student) -> str:
    """The ID that is made up for a student of whom only Canvas's own number is known."""
    return f"canvas-{student.lms_id}"


def describe(student: Student) -> str:
    """A student as a message names them."""
    handle = student.id or student.email or student.login or student.lms_id
    return f"{student.name} ({handle})" if student.name and handle else student.name or handle


def _folded(value: str) -> str:
    return value.strip().casefold()


def _unpadded(identifier: str) -> str:
    """A numeric ID as a spreadsheet leaves it; empty for any other."""
    return identifier.strip().lstrip("0") if identifier.strip().isdecimal() else ""


def differ(one: Student, other: Student) -> bool:
    """Whether two records disagree on a detail that both give, such as the email."""
    pairs = ((getattr(one, f), getattr(other, f)) for f in ("email", "login", "lms_id"))
    return any(a and b and _folded(a) != _folded(b) for a, b in pairs)
