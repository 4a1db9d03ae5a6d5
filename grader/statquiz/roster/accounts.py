"""Matching the accounts of a learning system to the students of a class.

Only identifiers make a match. A name can cast doubt on one, and can suggest whom to ask about.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto

from statquiz.papers.paper import Student
from statquiz.roster.class_list import ClassList
from statquiz.roster.directory import FIELDS, HANDLES, canvas_id, differ
from statquiz.roster.names import are_unrelated, name_words


class Fit(Enum):
    """How an account fits the class. All but the first two are for the instructor to settle."""

    SAME = auto()
    NEW = auto()
    #: Its identifiers are those of different students.
    SEVERAL = auto()
    #: One identifier is a student's, and another is not, or the name is quite another.
    DISAGREES = auto()
    #: Another account has that student, or fits them as well.
    TAKEN = auto()
    LEFT = auto()
    #: No identifier is on the roster, but it may be the account of a student with such a name.
    NAMESAKE = auto()
    #: It has no identifier of a kind that the roster has.
    UNKNOWN = auto()


@dataclass(frozen=True, slots=True)
class Match:
    """`students` are those whom the account is, or might be."""

    fit: Fit
    students: tuple[Student, ...] = ()


class AccountMatcher:
    """One class, indexed by every identifier that its students have or had."""

    def __init__(self, listed: ClassList) -> None:
        self._listed = listed
        self._holders: dict[tuple[bool, str], dict[str, Student]] = {}
        for student in listed.students.values():
            for key in _keys(student):
                self._holders.setdefault(key, {})[student.id] = student
        for former in listed.enrolment.former_ids:
            key = (False, _plain(former.id))
            self._holders.setdefault(key, {former.now: listed.students[former.now]})
        self._words = {id: name_words(each.name) for id, each in listed.students.items()}
        self._kinds = {id: _kinds(each) for id, each in listed.students.items()}

    def holders(self, who: Student) -> tuple[Student, ...]:
        """The students who have, or had, any of these identifiers."""
        found = (each for key in _keys(who) for each in self._holders.get(key, {}).values())
        return tuple(dict.fromkeys(found))

    def unshared(self, who: Student) -> Student:
        """These details, less every identifier that is or was a student's."""
        alone = {field: replace(Student(""), **{field: getattr(who, field)}) for field in FIELDS}
        return replace(who, **{field: "" for field, one in alone.items() if self.holders(one)})

    def match(self, accounts: Mapping[str, Student], taken: Collection[str]) -> dict[str, Match]:
        """How each account fits. `taken` are the IDs of the students who have an account."""
        free = [each for id, each in self._listed.present.items() if id not in taken]
        found = {
            user: self._by_identifier(who, taken) or self._stranger(who, free, taken)
            for user, who in accounts.items()
        }
        # Two accounts may claim one student, or one new identifier.
        claims = {
            user: set(match.students) if match.fit is Fit.SAME else set(_keys(accounts[user]))
            for user, match in found.items()
            if match.fit in (Fit.SAME, Fit.NEW)
        }
        counts = Counter[object](each for own in claims.values() for each in own)
        shared = (user for user, own in claims.items() if any(counts[each] > 1 for each in own))
        return found | {user: replace(found[user], fit=Fit.TAKEN) for user in shared}

    def _by_identifier(self, who: Student, taken: Collection[str]) -> Match | None:
        if not (holders := self.holders(who)):
            return None
        if len(holders) > 1:
            return Match(Fit.SEVERAL, holders)
        if holders[0].id in taken:
            return Match(Fit.TAKEN, holders)
        if not _agree(holders[0], who):
            return Match(Fit.DISAGREES, holders)
        return Match(Fit.LEFT if self._listed.has_left(holders[0]) else Fit.SAME, holders)

    def _stranger(self, who: Student, free: list[Student], taken: Collection[str]) -> Match:
        """How an account fits that shares no identifier with any student.

        It is new only if it can be told from the students, above all from the `free` ones, who
        have no account yet. One person may have two emails and a nickname, but hardly two IDs.
        """
        words, own = name_words(who.name), _kinds(who)

        def has_other_id(student: Student) -> bool:
            return "id" in own and "id" in self._kinds[student.id]

        alike = (s for id, s in self._listed.students.items() if _are_alike(words, self._words[id]))
        if namesakes := tuple(s for s in alike if not (s.id in taken and has_other_id(s))):
            return Match(Fit.NAMESAKE, namesakes)
        if not own or any(own.isdisjoint(self._kinds[each.id]) for each in free):
            return Match(Fit.UNKNOWN)
        words = {each for each in words if len(each) > 1}
        near = tuple(s for s in free if words & self._words[s.id] and not has_other_id(s))
        return Match(Fit.NAMESAKE, near) if near else Match(Fit.NEW)


def _agree(student: Student, who: Student) -> bool:
    shared = set(_keys(student)) & set(_keys(who))
    if not shared or differ(student, who):
        return False
    if who.id and "id" in _kinds(student):
        # The roster's ID may be the login, and the system's ID another number altogether.
        handles = {_plain(getattr(who, field)) for field in HANDLES}
        if _plain(student.id) not in handles:
            return False
    # Some systems let users type their own ID number, so one identifier alone may be a slip.
    return len(shared) > 1 or not are_unrelated(student.name, who.name)


def _are_alike(one: set[str], other: set[str]) -> bool:
    return bool(one and other) and (one <= other or other <= one)


def _keys(who: Student) -> list[tuple[bool, str]]:
    """Each identifier, and whether it is an LMS number, which can equal somebody else's ID."""
    values = ((field == "lms_id", _plain(getattr(who, field))) for field in FIELDS)
    return [each for each in values if each[1]]


def _kinds(who: Student) -> frozenset[str]:
    """Which identifiers someone has. An ID that only stands in for a missing one is none."""
    stand_ins = ("", who.email, who.login, canvas_id(who))
    given = {field for field in FIELDS if getattr(who, field)}
    return frozenset(given - {"id"} if who.id in stand_ins else given)


def _plain(identifier: str) -> str:
    """Without its case, or the leading zeros that a spreadsheet drops."""
    folded = identifier.strip().casefold()
    return folded.lstrip("0") or folded if folded.isdecimal() else folded
