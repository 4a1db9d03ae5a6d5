"""Errors that a user can mend. The command line prints them without a traceback."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches


@dataclass(frozen=True, slots=True)
class Place:
    """A file and, where one is known, a line in it (counted from 1)."""

    file: str
    line: int | None = None

    def __str__(self) -> str:
        return self.file if self.line is None else f"{self.file}, line {self.line}"

    def below(self, lines: int) -> Place:
        """The place so many lines further down."""
        return Place(self.file, (self.line or 1) + lines)


class StatquizError(Exception):
    """Something in the user's files or request is wrong; says what, where and how to mend it."""

    def __init__(self, problem: str, mend: str = "", place: Place | None = None) -> None:
        super().__init__(problem, mend, place)
        self.problem = problem
        self.mend = mend
        self.place = place

    def __str__(self) -> str:
        head = f"{self.place}: {self.problem}" if self.place else self.problem
        return f"{head}\n{self.mend}" if self.mend else head


class AuthorError(StatquizError):
    """An exercise, a worked solution or a quiz file is at fault."""


class InputError(StatquizError):
    """A roster, a submission or an option cannot be used."""


class LedgerError(StatquizError):
    """The record of issued papers is missing or damaged, or forbids the request."""


def suggest(word: str, known: Iterable[str], noun: str = "names") -> str:
    """The mend for a misspelling: the nearest known word, or else a list of them."""
    words = sorted(known)
    by_folded = {each.casefold(): each for each in words}
    if close := get_close_matches(word.casefold(), by_folded, n=1):
        return f"Did you mean `{by_folded[close[0]]}`?"
    listed = ", ".join(words[:20]) + (", ..." if len(words) > 20 else "")
    return f"The {noun} here are: {listed}." if words else f"There are no {noun} here."


class Undecodable(ValueError):
    """Stored bytes are not the object that they should be."""
