"""A course's class across all its quizzes, as it stands between two builds."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property

from statquiz.commands.course_roster import fullest
from statquiz.papers.paper import Student
from statquiz.roster.accounts import AccountMatcher
from statquiz.roster.amending import as_issued
from statquiz.roster.class_list import ClassList
from statquiz.storage.course import as_listed


class Roll:
    """`lists` has the class of each quiz, and `listed` is the one that speaks for the course."""

    def __init__(self, lists: tuple[ClassList, ...]) -> None:
        self.lists, self.listed = lists, fullest(lists)
        self.present = self.listed.present
        self._papers: dict[str, tuple[str, ...]] = {}

    @cached_property
    def matcher(self) -> AccountMatcher:
        return AccountMatcher(self.listed)

    def owner(self, ties: Iterable[str]) -> Student | None:
        """The student who has any of these `ties`, even if they have left."""
        parts = (each.partition(" ") for each in ties)
        owners = (
            each.with_key(key or code)
            for code, _, key in parts
            for each in self.lists
            if code in each.by_code
        )
        owner = next(filter(None, owners), None)
        return owner and as_listed(owner, self.listed)

    def papers_of(self, student: Student) -> tuple[str, ...]:
        """The code of their first paper in each quiz, which outlasts a change of their ID."""
        if student.id not in self._papers:
            own = ((each, as_listed(student, each)) for each in self.lists)
            self._papers[student.id] = tuple(c.key(s) for c, s in own if s and c.codes_of(s))
        return self._papers[student.id]

    def ties_of(self, student: Student) -> tuple[str, ...]:
        """What ties an account to a student: their papers or, if all the quizzes are in a hall,
        the code of a version and their key in its quiz."""
        own = ((each, as_listed(student, each)) for each in self.lists)
        in_halls = (f"{next(iter(c.by_code))} {c.key(s)}" for c, s in own if s)
        return self.papers_of(student) or tuple(in_halls)

    def presence(self, student: Student) -> set[bool]:
        """Whether they are in the class, by each quiz. Quizzes differ while a change is made."""
        own = ((each, as_issued(student, each)) for each in self.lists)
        return {s.id in listed.present for listed, s in own}

    def as_now(self, student: Student) -> Student:
        """Someone who once joined or was dropped, with any corrections since."""
        return as_issued(student, self.listed)
