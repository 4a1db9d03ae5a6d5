"""Which exported files no longer match a quiz's folder: `DIR/private/exports.json`."""

from __future__ import annotations

import hashlib
import json
import os
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from statquiz.errors import InputError, Place
from statquiz.files.writing import write
from statquiz.storage.folder import QuizFolder, saved_as


@dataclass(frozen=True, slots=True)
class Export:
    """A file that `export` wrote, and a digest of the files that it was `made_from`."""

    target: str
    file: str
    made_from: list[str]
    digest: str


def record_export(folder: QuizFolder, target: str, file: Path, made_from: Sequence[Path]) -> None:
    """Note the latest export for a target, in place of the one before."""
    exports = {each.target: each for each in _recorded(folder)}
    names = [Path(os.path.relpath(each, folder.root)).as_posix() for each in made_from]
    exports[target] = Export(target, str(file.resolve()), names, _digest(folder, names))
    write(folder.exports, json.dumps([asdict(each) for each in exports.values()], indent=1))


def stale_exports(folder: QuizFolder) -> tuple[Export, ...]:
    """The exports that were made before the papers, their keys, the class or a decision changed."""
    return tuple(e for e in _recorded(folder) if e.digest != _digest(folder, e.made_from))


def _recorded(folder: QuizFolder) -> list[Export]:
    path = folder.exports
    try:
        return [Export(**each) for each in json.loads(path.read_bytes())] if path.exists() else []
    except (ValueError, TypeError):
        problem = "This list of exports is damaged."
        raise InputError(problem, "Delete it, and export again.", Place(str(path))) from None


def _digest(folder: QuizFolder, names: Sequence[str]) -> str:
    digest = hashlib.sha256()
    for name in names:
        for path in saved_as(Path(os.path.normpath(folder.root / name))):
            digest.update(
                _decided(path) if name == folder.name_of(folder.record) else path.read_bytes()
            )
    return digest.hexdigest()


def _decided(path: Path) -> bytes:
    """All that an autograder takes from the record."""
    from statquiz.storage.hand_in_log import packed_uploads
    from statquiz.storage.record import Record

    with Record(path) as record:
        return record.desk.packed() + packed_uploads(record)
