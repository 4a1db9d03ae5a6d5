"""`private/last-grading`: what came of each student's grading, to be used again if nothing changed.

Each line has a student's entry under a seal, which is a digest of the entry and of its *basis*:
all that it was worked out from. An entry is given back only for the same basis, so a line that is
out of date, damaged or another folder's is simply passed over. The file may be deleted at any time.
"""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from statquiz.files.in_use import move


class LastGrading:
    """Gives the entries of the last grading, and takes those of this one."""

    def __init__(self, old: IO[bytes], new: IO[bytes]) -> None:
        self._old, self._new = old, new
        self._offsets: dict[bytes, int] = {}
        offset = old.seek(0)
        for line in old:
            self._offsets[line[: line.find(b"\t")]] = offset
            offset += len(line)

    def __contains__(self, student: str) -> bool:
        return _name(student) in self._offsets

    def holds(self, student: str, basis: str) -> bool:
        """Whether the student has a whole entry that was worked out from this basis."""
        name, line = _name(student), self._line(student)
        return line == _sealed(name, basis, _entry(line))

    def carry_over(self, student: str) -> bytes:
        """Keep an entry that `holds` for the next grading too, and give it."""
        self._new.write(line := self._line(student))
        return _entry(line)

    def add(self, student: str, basis: str, entry: bytes) -> None:
        """Keep a new entry, which is one line of JSON."""
        self._new.write(_sealed(_name(student), basis, entry))

    def _line(self, student: str) -> bytes:
        self._old.seek(self._offsets[_name(student)])
        return self._old.readline()


@contextmanager
def open_last_grading(path: Path) -> Iterator[LastGrading]:
    """If the block ends well, the file then has only what was added or carried over in it."""
    partial = path.with_name(f".{path.name}.partial")
    try:
        with path.open("a+b") as old, partial.open("wb") as new:
            yield LastGrading(old, new)
        move(partial, path)
    finally:
        partial.unlink(missing_ok=True)


def _name(student: str) -> bytes:
    return json.dumps(student).encode()


def _sealed(name: bytes, basis: str, entry: bytes) -> bytes:
    seal = hashlib.sha256(basis.encode() + b"\n" + entry).hexdigest()
    return b"%b\t%b\t%b\n" % (name, seal.encode(), entry)


def _entry(line: bytes) -> bytes:
    return line.rpartition(b"\t")[2][:-1]
