"""What exercises teach: skills in words, the sections of textbooks, and the bank's books."""

from __future__ import annotations

import re
from functools import cache

from msgspec import Struct

from statquiz.authoring.document import Node, parse
from statquiz.authoring.library import BANK
from statquiz.authoring.source import Source
from statquiz.errors import InputError, suggest

_DATA = BANK / "exercises" / "data"
_OTHER_NAMES = {
    **dict.fromkeys(("oi", "openintrostatistics"), "openintro"),
    **dict.fromkeys(("os", "openstaxstatistics"), "openstax"),
    **dict.fromkeys(("apstatistics", "apstats"), "ap"),
    "inferentialthinking": "data8",
}
_SECTION = re.compile(
    r"(data ?8|.*?)[ ,:]*(?:\b(?:chapter|ch|section|sec|unit|topic|lecture|l)\.? ?|§ ?)?"
    r"(\d+(?:\.\d+)*)?(?:(?<=\d)a)?\.?"
)


class Section(Struct, frozen=True):
    """A place in a book. `number` is `7.3`, or `7` for a whole chapter, or empty for all of it."""

    book: str
    number: str

    def __str__(self) -> str:
        return f"{self.book} {self.number}".strip()

    def holds(self, other: Section) -> bool:
        """Whether `other` is this section or lies inside it."""
        return self.book == other.book and (
            not self.number or f"{other.number}.".startswith(f"{self.number}.")
        )


class Chapter(Struct, frozen=True):
    """A ready quiz: its `exercises`, and the book's `sections` that it is about."""

    name: str
    title: str
    sections: tuple[Section, ...]
    exercises: tuple[str, ...]


class Book(Struct, frozen=True):
    """A textbook. `conventions` is YAML, as it stands in each of the book's quizzes."""

    name: str
    title: str
    short_title: str
    conventions: str
    chapters: tuple[Chapter, ...]


def section_of(text: str) -> Section:
    """A section as people write it, such as `OpenIntro §7.3`, `Data 8 chapter 13` or `MIT L4`."""
    found = _SECTION.fullmatch(" ".join(text.lower().split()))
    assert found  # Every part of the pattern may be empty.
    name = re.sub(r"\W", "", found[1])
    return Section(_OTHER_NAMES.get(name, name), re.sub(r"\b0+(?=\d)", "", found[2] or ""))


def read_sections(node: Node | None) -> tuple[Section, ...]:
    sections = []
    for item in node.items() if node else ():
        section = section_of(item.scalar())
        if not (section.book and section.number):
            mend = "Give the book and the number, as in `openintro 7.3`."
            raise item.error(f"`{item.scalar()}` is not a section of a book.", mend)
        sections.append(section)
    return tuple(sections)


def skill_title(skill: str) -> str:
    """A skill of the bank in words. Any other is shown as it is spelled, without its dashes."""
    return _skill_titles().get(skill) or skill[:1].upper() + skill[1:].replace("-", " ")


def book_named(name: str) -> Book:
    section = section_of(name)
    if section.book not in books():
        raise InputError(
            f"There are no ready quizzes for `{name}`.", suggest(name, books(), "books")
        )
    return books()[section.book]


@cache
def books() -> dict[str, Book]:
    """The books that the bank has ready quizzes for, by name."""
    listed = parse(Source.read(_DATA / "books.yaml")).by_key()
    return {name: _book(name, node.by_key()) for name, node in listed.items()}


def _book(name: str, fields: dict[str, Node]) -> Book:
    chapters = {key: node.by_key() for key, node in fields["quizzes"].by_key().items()}
    return Book(
        name,
        fields["title"].scalar(),
        fields["short_title"].scalar(),
        fields["conventions"].written,
        tuple(
            Chapter(
                key,
                each["title"].scalar(),
                tuple(Section(name, number) for number in _words(each["about"])),
                _words(each["questions"]),
            )
            for key, each in chapters.items()
        ),
    )


def _words(node: Node) -> tuple[str, ...]:
    return tuple(item.scalar() for item in node.items())


@cache
def _skill_titles() -> dict[str, str]:
    titles = parse(Source.read(_DATA / "skills.yaml")).by_key()
    return {skill: title.scalar() for skill, title in titles.items()}
