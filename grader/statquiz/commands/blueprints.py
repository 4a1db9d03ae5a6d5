"""From a quiz file to a blueprint, keeping to the bank as it was when papers were first issued."""

from __future__ import annotations

import os
from contextlib import nullcontext, suppress
from pathlib import Path
from urllib.parse import quote, unquote_to_bytes

from statquiz.authoring.library import Library, spelling
from statquiz.authoring.pictures import unless_issued, with_pictures
from statquiz.authoring.quiz import Quiz, read_quiz
from statquiz.authoring.source import ExerciseFiles, Source
from statquiz.errors import AuthorError, InputError, Place
from statquiz.formulas.draw import Draw
from statquiz.formulas.slips import refusing_slips
from statquiz.papers.blueprint import Blueprint, draw_question
from statquiz.storage.codec import Sources
from statquiz.storage.ledger import Ledger, StoredCatalogue


class _Catalogue:
    """Today's library, except that a topic keeps its members and the bank its issued files."""

    def __init__(self, library: Library, issued: Sources | None, update_bank: bool) -> None:
        self.library = library
        self.topics = issued.topics if issued else {}
        self.issued = issued.exercises if issued else {}
        exercises = issued.exercises if issued and not update_bank else {}
        self.kept = {id: files for id, files in exercises.items() if files.from_bank}

    def identify(self, id: str, place: Place | None = None) -> str:
        return spelling(id, self.kept) or self.library.identify(id, place)

    def topic(self, name: str, place: Place | None = None) -> list[str]:
        return list(self.topics.get(name) or self.library.topic(name, place))

    def files(self, id: str) -> ExerciseFiles:
        if id in self.kept and id not in self.library.own:
            return self.kept[id]
        return self.library.files(id, self.issued.get(id))


def outdated(blueprint: Blueprint, quiz: Path) -> list[str]:
    """The bank's exercises that are now other than the blueprint has them."""
    library = Library.around(quiz)
    return [
        id
        for id, files in blueprint.files.items()
        if files.from_bank and id in library.paths and not files.same_text(library.files(id))
    ]


def read_blueprint(
    quiz: Path, seed: str, issued: Sources | None = None, *, update_bank: bool = False
) -> Blueprint:
    """Read a quiz, and find the files of its exercises."""
    catalogue = _Catalogue(Library.around(quiz), issued, update_bank)
    source = Source.read(quiz)
    with unless_issued(source, issued.quiz if issued else None):
        source = with_pictures(source, catalogue.library.course)
    read = read_quiz(source, catalogue)
    return Blueprint(read, {id: catalogue.files(id) for id in read.exercise_ids}, seed)


def tried(blueprint: Blueprint, issued: Sources | None = None) -> Blueprint:
    """The blueprint, once each exercise has been drawn, since a pick may pass over a faulty one.

    Slips in formulas are refused, except in an exercise that is still as it was `issued`.
    """
    for id, files in blueprint.files.items():
        before = issued.exercises.get(id) if issued else None
        is_issued = before and before.definition.text == files.definition.text
        with nullcontext() if is_issued else refusing_slips():
            draw_question(blueprint.plan(id), Draw("trial", id))
    return blueprint


def way_to(quiz: Path, folder: Path) -> str:
    """How a ledger notes where its quiz file is, so that the course can be moved as a whole."""
    try:
        return quote(
            os.fsencode(Path(os.path.relpath(quiz.resolve(), folder.resolve())).as_posix())
        )
    except ValueError:  # They are on different drives.
        return quote(os.fsencode(quiz.resolve()))


def quiz_file_of(ledger: Ledger) -> Path | None:
    """The file that a quiz was built from, if it is still there."""
    sources, root = ledger.sources, ledger.folder.root.resolve()
    noted = os.fsdecode(unquote_to_bytes(sources.quiz_file))
    # A ledger that noted no way has only the name that was typed.
    places = (
        [root / noted]
        if noted
        else [root.parent / Path(sources.quiz.name).name, Path(sources.quiz.name)]
    )
    return next((Path(os.path.normpath(each)) for each in places if each.is_file()), None)


def check_built(ledger: Ledger) -> None:
    """Refuse to grade by keys that the instructor has edited since the last build."""
    quiz = quiz_file_of(ledger)
    if quiz and (edited := _edited(ledger, quiz)):
        raise InputError(
            "This has been edited since the papers were built, and grading would use the old one.",
            "Run `statquiz build` again to take the edit in. If it is meant for another quiz,"
            " grade with `--as-built`.",
            Place(edited),
        )


def with_other_questions(ledger: Ledger) -> Path | None:
    """The quiz's file, if it now asks other questions than the issued papers do.

    Outside a course, a file with another title has been used again for another quiz.
    """
    file, built = quiz_file_of(ledger), ledger.blueprint.quiz
    if file is None or (source := Source.read(file)).text == built.source.text:
        return None
    try:
        read = read_quiz(source, _Catalogue(Library.around(file), ledger.sources, False))
    except AuthorError:  # It is being written over, and `build` will name the fault.
        return None
    before, after = ([(s.pool, s.pick) for s in each.slots] for each in (built, read))
    is_same_quiz = ledger.sources.name_in_course or read.title == built.title
    return file if is_same_quiz and before != after else None


def _edited(ledger: Ledger, quiz: Path) -> str:
    """The name of a file of the course's own that is no longer as the ledger has it."""
    library = Library.around(quiz)
    for id, issued in ledger.sources.exercises.items():
        if id in library.own and (name := _edited_file(library, issued)):
            return name
    source, built = Source.read(quiz), ledger.blueprint.quiz
    if source.text == built.source.text:
        return ""
    try:
        read = read_quiz(source, StoredCatalogue(ledger.sources))
    except (AuthorError, KeyError):  # It has other topics, or is being written over.
        return ""
    # With another title or other questions, the file has been used again for another quiz.
    is_same_quiz = read.title == built.title and read.exercise_ids == built.exercise_ids
    return source.name if is_same_quiz and _rules(read) != _rules(built) else ""


def _edited_file(library: Library, issued: ExerciseFiles) -> str:
    """A file that is gone is no edit, since the ledger has all that marking needs."""
    used: tuple[Source | None, ...] = (Source.read(library.own[issued.id]),)
    with suppress(AuthorError):
        used = library.files(issued.id, issued).used
    pairs = zip(used, issued.used, strict=False)
    return next((now.name for now, was in pairs if now and (not was or now.text != was.text)), "")


def _rules(quiz: Quiz) -> object:
    return quiz.conventions, [slot.points for slot in quiz.slots], quiz.schedule, quiz.counts
