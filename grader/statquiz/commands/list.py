"""`list`: the exercises that a course can use."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from statquiz.authoring.document import parse
from statquiz.authoring.library import Library, topic_of
from statquiz.authoring.source import Source
from statquiz.authoring.syllabus import read_sections, section_of, skill_title
from statquiz.errors import AuthorError
from statquiz.files.writing import PathLike

# The bank's files begin with these keys, so the rest of them need not be parsed.
_HEADING = re.compile(r"(?:(?:title:|skills:|sections:|[ #]).*\n)*")
_FILLERS = frozenset(("a", "an", "the", "of", "for", "and", "in", "on", "to", "with", "about", "s"))
# What the stemmer does not know to be one word.
_SAME = {"χ²": "chi square", "χ2": "chi square", "chi2": "chi square", "hypotheses": "hypothesis"}


@dataclass(frozen=True, slots=True)
class Listed:
    """`own` tells the course's exercises from the bank's. A section reads `openintro 7.3`."""

    id: str
    topic: str
    title: str
    skills: tuple[str, ...]
    own: bool
    sections: tuple[str, ...] = ()


def list_exercises(query: str = "", *, course: PathLike = ".") -> list[Listed]:
    """The exercises of a topic, a skill or a textbook's section, or those that a phrase is about.

    A phrase is looked for in the titles of exercises and skills, and then in the whole text.
    """
    library = Library.around(Path(course))
    sources = {id: Source.read(path) for id, path in library.paths.items()}
    found = [
        _listed(id, topic_of(library.paths[id]), source, own=id in library.own)
        for id, source in sources.items()
    ]
    found.sort(key=lambda each: (each.topic, each.id))
    wanted = " ".join(query.lower().split())
    if not wanted:
        return found
    searches = _searches(wanted, found, sources)
    return next(filter(None, ([each for each in found if fits(each)] for fits in searches)), [])


def _searches(
    wanted: str, found: list[Listed], sources: dict[str, Source]
) -> Iterator[Callable[[Listed], bool]]:
    """The ways in which an exercise may fit a query, the most exact first."""
    yield lambda each: wanted in (each.topic.lower(), *each.skills)
    place = section_of(wanted)
    sections = {each.id: [section_of(name) for name in each.sections] for each in found}
    if any(section.book == place.book for each in sections.values() for section in each):
        yield lambda each: any(map(place.holds, sections[each.id]))
        return
    if stems := _stems(wanted):
        yield (
            lambda each: (
                stems == _stems(each.topic)
                or any(
                    stems <= _stems(phrase)
                    for phrase in (each.id, each.title, *map(skill_title, each.skills))
                )
            )
        )
    yield lambda each: all(
        word in f"{each.id} {sources[each.id].text}".lower() for word in wanted.split()
    )


def _stems(phrase: str) -> set[str]:
    from snowballstemmer.english_stemmer import EnglishStemmer

    spelled = " ".join(_SAME.get(word, word) for word in re.findall(r"[^\W_]+", phrase.lower()))
    return set(EnglishStemmer().stemWords([w for w in spelled.split() if w not in _FILLERS]))


def _listed(id: str, topic: str, source: Source, *, own: bool) -> Listed:
    """One faulty file does not hide the others: its title says what is wrong."""
    if not own and (heading := _HEADING.match(source.text)):
        source = replace(source, text=heading[0])
    try:
        fields = parse(source).by_key()
        title = fields["title"].scalar().strip() if "title" in fields else "(no title)"
        skills = tuple(s.scalar() for s in fields["skills"].items()) if "skills" in fields else ()
        sections = tuple(map(str, read_sections(fields.get("sections"))))
    except AuthorError as error:
        return Listed(id, topic, f"(faulty: {error.place}: {error.problem})", (), own)
    return Listed(id, topic, title, skills, own, sections)
