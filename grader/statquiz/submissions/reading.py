"""From the paths that were given to hand-ins, each with what its system says about it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from statquiz.causes import CauseError, Why
from statquiz.files.decoding import decode
from statquiz.papers.paper import Student
from statquiz.submissions.companions import with_companions
from statquiz.submissions.formats.readers import read_file, unread
from statquiz.submissions.formats.scans import ScanReader
from statquiz.submissions.hand_in import Arrival, HandIn, Origin
from statquiz.submissions.systems import blackboard, brightspace, canvas, gradescope, moodle
from statquiz.submissions.walk import MANIFEST, File, walk


def read_submissions(
    paths: Sequence[Path],
    is_enrolled: Callable[[Student], bool],
    around: Sequence[datetime] = (),
    origin: Origin | None = None,
    scans: ScanReader | None = None,
    is_wanted: Callable[[str], bool] = bool,
) -> Iterator[Arrival]:
    """Every file and table row under the paths. One bad file never stops the rest.

    `is_enrolled` and the quiz's times, `around`, settle names and dates that could be read two
    ways. An autograder gives the `origin` of all the files, and then no name overrules it.
    Where papers were printed, `scans` reads their pages. A file whose source is not
    `is_wanted` is passed over, unless it may say who sent others.
    Raises `InputError` only for a path that does not exist.
    """
    files = (f for f in walk(paths) if is_wanted(f.source) or blackboard.is_receipt(f.names[-1]))
    return with_companions(_read(files, _Download(is_enrolled, around, scans), origin))


def _read(files: Iterable[File], download: _Download, origin: Origin | None) -> Iterator[Arrival]:
    for file in files:
        if file.is_litter:
            yield Arrival(file.source, HandIn(file.names, fault=Why.LITTER()))
        else:
            yield from read_file(file, origin) if origin else download.read(file)


class _Download:
    """Remembers what the lists and receipts seen so far say about the files that follow them."""

    def __init__(
        self,
        is_enrolled: Callable[[Student], bool],
        around: Sequence[datetime],
        scans: ScanReader | None,
    ) -> None:
        self._is_enrolled, self._around, self._scans = is_enrolled, around, scans
        self._listed: dict[tuple[str, ...], Origin] = {}
        self._receipts: dict[str, Student | None] = {}
        self._last = Origin()

    def read(self, file: File) -> Iterable[Arrival]:
        name, (outer, download) = file.names[-1], self._origin(file.names[:-1])
        if not (outer.key or file.fault):
            if name == MANIFEST:
                return [self._manifest(file)]
            if blackboard.is_receipt(name):
                return self._receipt(file)
            if name == brightspace.INDEX and self._last.platform == brightspace.PLATFORM:
                return [unread(file, outer, Why.SYSTEMS_OWN())]
        self._last = outer if outer.key else self._named(file.names) or outer
        if self._scans and self._scans.takes(file):
            found: Iterable[Arrival] = self._scans.read(file, self._last)
        else:
            found = read_file(file, self._last, self._around)
        return (replace(each, download=download) for each in found) if self._last.key else found

    def _origin(self, names: tuple[str, ...]) -> tuple[Origin, tuple[str, ...]]:
        """What a system says of a path, and the names before the one that says it, or all of them.

        The outermost name decides, since students choose the names inside their uploads.
        """
        for depth in range(len(names)):
            if origin := self._named(names[: depth + 1]):
                return origin, names[:depth]
        return Origin(), names

    def _named(self, names: tuple[str, ...]) -> Origin | None:
        name = names[-1]
        on_receipt = self._receipts.get(blackboard.stem_of(name)) if self._receipts else None
        return (
            self._listed.get(names)
            or brightspace.origin_of(name, self._around)
            or moodle.origin_of(name)
            or canvas.origin_of(name, self._is_enrolled)
            or blackboard.origin_of(name, on_receipt, self._is_enrolled)
        )

    def _manifest(self, file: File) -> Arrival:
        try:
            for folder, origin in gradescope.read_manifest(file.data).items():
                self._listed[(*file.names[:-1], folder)] = origin
        except CauseError as error:
            return unread(file, Origin(), error.cause)
        return unread(file, Origin(), Why.SYSTEMS_OWN())

    def _receipt(self, file: File) -> list[Arrival]:
        text = decode(file.data)
        self._receipts[blackboard.stem_of(file.names[-1])] = blackboard.sender_on(text)
        if typed := blackboard.typed_on(text):
            found = read_file(replace(file, data=typed.encode()), self._origin(file.names)[0])
            return [replace(each, data=file.data) for each in found]
        return [unread(file, Origin(), Why.SYSTEMS_OWN())]
