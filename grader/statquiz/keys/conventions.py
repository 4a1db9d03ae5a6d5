"""Which conventions a formula depends on, their combinations, and how to say them."""

from __future__ import annotations

import inspect
import itertools
from collections.abc import Collection, Mapping
from typing import Any

from statquiz.authoring.exercise import Conventions
from statref.conventions import CONVENTIONS, NAMED, ROW_READINGS, UNSETTLED, VALUES, Z_TABLE_ONLY
from statref.tables import T_ROWS

#: One value for each of some conventions, in the order of `CONVENTIONS`.
Setting = tuple[tuple[str, str], ...]

#: How the name of a known mistake starts when it is only a convention that the course rules out.
EXCLUDED = "another convention"

# Stands among a function's conventions when the rows that a table prints may change its result.
_ROWS = "printed rows"


def declared(function: Any) -> frozenset[str]:
    """The conventions that a function takes as keyword-only arguments."""
    if not inspect.isfunction(function):
        return frozenset()
    names = set(inspect.getfullargspec(inspect.unwrap(function)).kwonlyargs) & set(CONVENTIONS)
    if "lookup" in names and function not in Z_TABLE_ONLY:
        names.add(_ROWS)
    return frozenset(names)


def combinations(
    names: Collection[str], accepted: Conventions
) -> tuple[list[Setting], list[Setting]]:
    """Every setting of the named conventions, in two lists: the accepted and the excluded.

    The accepted start with the course's first choice, and the excluded with those that depart least
    from the course.
    """
    ordered = [name for name in CONVENTIONS if name in names]
    skipped = () if _ROWS in names else ROW_READINGS
    values = [
        [
            (name, reading)
            for value in dict.fromkeys((*accepted[name], *CONVENTIONS[name]))
            for reading in (value, *VALUES[name][value].readings)
            if reading not in skipped
        ]
        for name in ordered
    ]
    allowed: list[Setting] = []
    excluded: list[Setting] = []
    for setting in itertools.product(*values):
        (excluded if departures(plain(setting, accepted), accepted) else allowed).append(setting)
    excluded.sort(key=lambda setting: len(departures(plain(setting, accepted), accepted)))
    return allowed, excluded


def takes_lower_row(names: Collection[str], setting: Setting) -> bool:
    """Whether a formula with these conventions reads a table that leaves some rows out."""
    return _ROWS in names and dict(setting).get("lookup") in T_ROWS


def without(setting: Setting, names: Collection[str]) -> Setting:
    """The setting with these conventions left unsettled."""
    return tuple((name, UNSETTLED if name in names else value) for name, value in setting)


def plain(setting: Setting, accepted: Conventions) -> dict[str, str]:
    """A setting in the words of a quiz file.

    Every reading of a table is `table`, and what is unsettled is the course's first choice.
    """
    return {
        name: accepted[name][0] if value is UNSETTLED else NAMED[name][value]
        for name, value in setting
    }


def departures(conventions: Mapping[str, str], accepted: Conventions) -> dict[str, str]:
    """The conventions among these whose value the course does not accept."""
    return {name: value for name, value in conventions.items() if value not in accepted[name]}


def statement(name: str, value: str) -> str:
    """The sentence that tells a student of one of the course's conventions."""
    return f"In this course, {VALUES[name][value].clause}."


def objection(conventions: Mapping[str, str], accepted: Conventions) -> tuple[str, str]:
    """The name and the feedback of the mistake of using conventions that the course excludes."""
    departed = departures(conventions, accepted)
    theirs = " and ".join(VALUES[name][value].clause for name, value in departed.items())
    ours = " ".join(statement(name, accepted[name][0]) for name in departed)
    name = ", ".join(f"{name}: {value}" for name, value in departed.items())
    return f"{EXCLUDED} ({name})", f"That would be right if {theirs}. {ours}"
