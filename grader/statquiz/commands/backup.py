"""`backup`: all that a course or a quiz cannot do without, as one file."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from urllib.parse import unquote

from statquiz.authoring.course import is_course, read_course
from statquiz.authoring.library import BANK, Library
from statquiz.commands.blueprints import quiz_file_of
from statquiz.errors import InputError, Place
from statquiz.files.in_use import InUseError, move
from statquiz.files.locks import claimed
from statquiz.files.writing import PathLike, printable
from statquiz.phrases import first_few
from statquiz.roster.reading import read_rosters
from statquiz.storage.backup_file import write_backup
from statquiz.storage.folder import CourseFolder, QuizFolder, check_unseen
from statquiz.storage.ledger import Ledger
from statquiz.storage.migrations import open_record

#: In a backup, the folder for files that lay far from the course.
ELSEWHERE = "elsewhere"
_MOST_LEVELS_UP = 2
# A database's copy takes in what its journal holds, and the rest are half-written or made anew.
_PASSING: tuple[str, ...] = (".sqlite-journal", ".sqlite-wal", ".sqlite-shm", ".partial", ".pyc")
_PASSING += (QuizFolder("").last_grading.name,)
# Excel keeps such a file, which nobody else may read, beside each workbook that it has open.
_OWNER_FILE = "~$"
_TABLES = (".csv", ".tsv", ".xlsx")


@dataclass(frozen=True, slots=True)
class BackedUp:
    """The backup, the names of the quizzes in it, and how many `files` it holds."""

    file: Path
    quizzes: tuple[str, ...]
    files: int
    notes: tuple[str, ...]


def backup(what: PathLike, *, out: PathLike | None = None) -> BackedUp:
    """Write a course, or a quiz's folder, with the files that it is built from, as one zip.

    The server may be running. `out` is a new file or a folder, by default the current one.
    """
    main = _course_or_quiz(Path(what))
    base, notes = main.parent if main.is_file() else main, list[str]()
    if main.is_file():
        course = read_course(main)
        # Also a quiz that has been taken out of the course file, since its record is still work.
        roots = [each for each in sorted(base.iterdir()) if Ledger.exists(each)]
        quiz_files = [each.file for each in course.quizzes.values() if each.file]
        sources, privates = [main, *course.rosters, *quiz_files], [CourseFolder(base).private]
        sources += (path for each in (main, *quiz_files) for path in _exercises(each))
    else:
        roots, sources, privates = [main], [], []
    with ExitStack() as stack:
        for root in roots:
            ledger = stack.enter_context(Ledger(root))
            stack.enter_context(claimed(ledger.folder.private))
            with open_record(ledger):  # It takes in any work that format 1 kept among the results.
                privates.append(ledger.folder.private)
            sources += _sources(ledger, notes, with_rosters=root == main)
            if root == main and ledger.sources.name_in_course:
                privates.append(ledger.folder.course.private)
                notes.append("This is one quiz of a course. For all of them, give the course file.")
        file = _new_file(Path(out or ""), base.name, privates)
        paths = list(dict.fromkeys(Path(os.path.normpath(each)) for each in sources))
        if gone := [str(each) for each in paths if not each.is_file()]:
            notes.append(f"Not found, and so not in the backup: {first_few(gone)}.")
        paths = [*filter(Path.is_file, paths), *(p for each in privates for p in _under(each))]
        top = _top(base, paths)
        files = {_name(each, top): each for each in paths}
        if far := [str(path) for path in files.values() if not path.is_relative_to(top)]:
            notes.append(f"These lie far away, and are restored to {ELSEWHERE}/: {first_few(far)}.")
        _write(file, files, _name(main, top))
    return BackedUp(file, tuple(each.name for each in roots), len(files), tuple(notes))


def _course_or_quiz(path: Path) -> Path:
    if path.is_dir() and Ledger.exists(path):
        return path.resolve()
    file = path / "course.yaml" if path.is_dir() else path
    if file.is_file() and is_course(file):
        return file.parent.resolve() / file.name
    mend = "Give a course file, or the folder that `statquiz build --out` wrote."
    raise InputError("This is neither a course nor a built quiz.", mend, Place(str(path)))


def _sources(ledger: Ledger, notes: list[str], *, with_rosters: bool) -> Iterator[Path]:
    """The instructor's own files that a quiz was built from."""
    if not (quiz := quiz_file_of(ledger)):
        notes.append(
            f"The quiz file of {ledger.folder.root.name} is no longer where it was. The backup can"
            " still be served and graded."
        )
        return
    library = Library.around(quiz)
    if library.course.resolve().is_relative_to(BANK / "exercises"):
        return
    yield quiz
    yield from _exercises(quiz)
    shown = [(quiz.parent, name) for name in ledger.sources.quiz.pictures]
    for id, files in ledger.sources.exercises.items():
        if id in library.own:
            solutions = library.course / "solutions"
            texts = filter(None, (files.definition, files.solution))
            folders = (library.own[id].parent, solutions / files.topic, solutions)
            shown += [(each, name) for text in texts for name in text.pictures for each in folders]
    yield from filter(Path.is_file, (folder / unquote(name) for folder, name in shown))
    if with_rosters:
        yield from _rosters(ledger, {quiz.parent, ledger.folder.root.parent})


def _exercises(beside: Path) -> Iterator[Path]:
    root = Library.around(beside).course
    if root.resolve() != BANK:
        yield from (path for name in ("exercises", "solutions") for path in _under(root / name))
        yield from filter(Path.is_file, [root / "reference.py"])


def _rosters(ledger: Ledger, folders: Iterable[Path]) -> Iterator[Path]:
    """A ledger has its class but not the roster's name, so take the tables that list the class."""
    for path in sorted(each for folder in folders for each in folder.iterdir()):
        if (
            path.suffix.lower() in _TABLES
            and path.is_file()
            and not path.name.startswith(_OWNER_FILE)
        ):
            try:
                listed = read_rosters([path]).students
            except InUseError:  # It may be the roster, which must not be left out in silence.
                raise
            except InputError:
                continue
            if any(map(ledger.class_list.find, listed)):
                yield path


def _under(folder: Path) -> list[Path]:
    found = sorted(folder.rglob("*"))
    lasting = (
        p for p in found if not (p.name.endswith(_PASSING) or p.name.startswith(_OWNER_FILE))
    )
    return list(filter(Path.is_file, lasting))


def _top(base: Path, paths: Iterable[Path]) -> Path:
    """The lowest folder that holds all nearby files, so that the ways between them still lead."""
    levels = [base, *base.parents[:_MOST_LEVELS_UP]]
    folders = {each.parent for each in paths}
    ups = (next((n for n, up in enumerate(levels) if f.is_relative_to(up)), 0) for f in folders)
    return levels[max(ups, default=0)]


def _name(path: Path, top: Path) -> str:
    name = path.relative_to(top) if path.is_relative_to(top) else Path(ELSEWHERE, *path.parts[1:])
    return printable(name.as_posix())


def _new_file(out: Path, name: str, privates: Iterable[Path]) -> Path:
    is_folder = out.is_dir() or not (out.suffix or out.exists())
    file = out / f"{name}-backup-{datetime.now():%Y-%m-%d-%H%M%S}.zip" if is_folder else out
    place = Place(str(file))
    if file.exists():
        raise InputError("This file is there already.", "Choose another `--out`.", place)
    if any(file.resolve().is_relative_to(each.resolve()) for each in privates):
        problem = f"A backup in `{QuizFolder('').private}` would be part of every later one."
        raise InputError(problem, "Choose another `--out`, at best on another disk.", place)
    check_unseen(file)
    return file


def _write(file: Path, files: dict[str, Path], main: str) -> None:
    """The file gets its name only once it is whole and on the disk. Only its owner may read it."""
    file.parent.mkdir(parents=True, exist_ok=True)
    # The databases' copies stay on this computer, since the server waits while each is made.
    with (
        tempfile.TemporaryDirectory() as scratch,
        tempfile.TemporaryDirectory(".partial", ".backup-", file.parent) as beside,
    ):
        partial = Path(beside, "backup")
        partial.touch(0o600)
        with partial.open("wb") as stream:
            write_backup(stream, files, main, Path(scratch))
            stream.flush()
            os.fsync(stream.fileno())
        move(partial, file)
