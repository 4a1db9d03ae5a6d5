"""`private/last-grading`: what came of each student's grading, to be used again if nothing changed.

Each student's entry stands under a seal, which is a digest of the entry and of its *basis*:
all that it was worked out from. An entry is given back only for the same basis, so one that is
out of date, damaged or another folder's is simply passed over. The file may be deleted at any time.
"""

from __future__ import annotations

import hashlib
import os
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from statquiz.files.in_use import move

# Before each entry: the digest of its student's ID, its seal, and its length.
_HEAD = struct.Struct("<32s32sI")


class LastGrading:
    """Gives the entries of the last grading, and takes those of this one."""

    def __init__(self, old: IO[bytes], new: IO[bytes]) -> None:
        self._old, self._new = old, new
        self._places: dict[bytes, tuple[bytes, int, int]] = {}
        end = old.seek(0, os.SEEK_END)
        place = old.seek(0)
        while (start := place + _HEAD.size) <= end:
            name, seal, length = _HEAD.unpack(old.read(_HEAD.size))
            if (place := old.seek(start + length)) <= end:
                self._places[name] = seal, start, length

    def __contains__(self, student: str) -> bool:
        return _digest(student) in self._places

    def holds(self, student: str, basis: str) -> bool:
        """Whether the student's entry is whole, and was worked out from this basis."""
        seal, entry = self._read(student)
        return seal == _digest(basis, entry)

    def carry_over(self, student: str) -> bytes:
        """Keep an entry that `holds` for the next grading too, and give it."""
        seal, entry = self._read(student)
        self._write(student, seal, entry)
        return entry

    def add(self, student: str, basis: str, entry: bytes) -> None:
        self._write(student, _digest(basis, entry), entry)

    def _read(self, student: str) -> tuple[bytes, bytes]:
        seal, start, length = self._places[_digest(student)]
        self._old.seek(start)
        return seal, self._old.read(length)

    def _write(self, student: str, seal: bytes, entry: bytes) -> None:
        self._new.write(_HEAD.pack(_digest(student), seal, len(entry)) + entry)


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


def _digest(text: str, data: bytes = b"") -> bytes:
    return hashlib.sha256(f"{text!a}".encode() + data).digest()
