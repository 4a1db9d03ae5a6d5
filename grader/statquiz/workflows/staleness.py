"""Which exported files no longer match a quiz's folder: `DIR/private/exports.json`."""

from __future__ import annotations

import hashlib
import json
from dataclasses import asdict, dataclass
from pathlib import Path

from statquiz.errors import InputError, Place
from statquiz.ledger.store import LOCATION
from statquiz.workflows.folders import write

#: The instructor's files that an autograder carries, where they exist. Never `class.sqlite`.
CARRIED = (LOCATION, Path("private", "overrides.csv"), Path("private", "requirements.txt"))

_RECORD = Path("private", "exports.json")


@dataclass(frozen=True, slots=True)
class Export:
    """A file that `export` wrote, and a digest of what it was made from."""

    target: str
    file: str
    digest: str


def record_export(folder: Path, target: str, file: Path) -> None:
    """Note the latest export for a target, in place of the one before."""
    exports = {each.target: each for each in _recorded(folder)}
    exports[target] = Export(target, str(file.resolve()), _digest(folder))
    write(folder / _RECORD, json.dumps([asdict(each) for each in exports.values()], indent=1))


def stale_exports(folder: Path) -> tuple[Export, ...]:
    """The exports that were made before the papers, their keys or the class last changed."""
    exports = _recorded(folder)
    digest = _digest(folder) if exports else ""
    return tuple(each for each in exports if each.digest != digest)


def _recorded(folder: Path) -> list[Export]:
    path = folder / _RECORD
    try:
        return [Export(**each) for each in json.loads(path.read_bytes())] if path.exists() else []
    except (ValueError, TypeError):
        problem = "This list of exports is damaged."
        raise InputError(problem, "Delete it, and export again.", Place(str(path))) from None


def _digest(folder: Path) -> str:
    digest = hashlib.sha256()
    for path in (folder / name for name in CARRIED):
        digest.update(path.read_bytes() if path.exists() else b"")
    return digest.hexdigest()
