"""What earlier gradings into a results folder read, so that a late sheet can be graded alone."""

from __future__ import annotations

import re
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from pathlib import Path

from pydantic import ValidationError

from statquiz.errors import InputError, Place
from statquiz.intake.work import FileFate, Intake, Review, Work
from statquiz.ledger.codec import Codec
from statquiz.workflows.folders import write

_FILE = ".handed-in"
_OVERWRITTEN = "{} (since overwritten)"


@dataclass(frozen=True, slots=True)
class Round:
    """What one grading read, with the full path of each source that has not been overwritten."""

    intake: Intake
    locations: dict[str, str]


@dataclass(frozen=True, slots=True)
class HandedIn:
    """The gradings, oldest first. `quiz` is the code of the first paper.

    Work that a later round displaces is kept, and counts again if that is taken away.
    """

    quiz: str
    rounds: tuple[Round, ...] = ()

    def counting(self) -> Intake:
        """For each student, the latest round that has anything but a blank sheet of theirs."""
        return reduce(_displaced, (each.intake for each in self.rounds), Intake((), (), ()))


_CODEC = Codec(HandedIn)


def recall(results: Path, quiz: str) -> HandedIn:
    """What was last graded into `results`; nothing if it is new."""
    path = results / _FILE
    if not path.exists():
        return HandedIn(quiz)
    try:
        earlier = _CODEC.unpack(path.read_bytes())
    except (zlib.error, ValidationError):
        mend = "Delete it, and grade all the submissions again."
        raise InputError("This file is damaged.", mend, Place(str(path))) from None
    if earlier.quiz != quiz:
        problem = "This holds the results of another quiz."
        raise InputError(problem, "Choose another `--out`.", Place(str(results)))
    return earlier


def remember(results: Path, handed_in: HandedIn) -> None:
    write(results / _FILE, _CODEC.pack(handed_in))


def joined(earlier: HandedIn, new: Intake, paths: Sequence[Path]) -> HandedIn:
    """The earlier rounds and a new one, in which all that lies under `paths` was read afresh."""
    latest = Round(new, {each.source: str(Path(each.source).resolve()) for each in new.files})
    left = (_left(each, latest, paths) for each in earlier.rounds)
    rounds = (*(each for each in left if not _is_copied(each.intake, new)), latest)
    return HandedIn(earlier.quiz, tuple(each for each in rounds if each.intake.files))


def _left(old: Round, latest: Round, paths: Sequence[Path]) -> Round:
    """A round without what has been read afresh, so that a removed file stops counting."""
    roots = {str(path.resolve()) for path in paths}
    # A table's rows are called `responses.csv, line 3`.
    inside = tuple(start for root in roots for start in (str(Path(root, "_"))[:-1], f"{root}, "))
    gone = {s for s, place in old.locations.items() if place in roots or place.startswith(inside)}
    overwritten = (each for each in _overwritten(old, latest) if each.source in gone)
    saved = [replace(each, source=_OVERWRITTEN.format(each.source)) for each in overwritten]
    files = [FileFate(each.source, "marked", each.student.id, "") for each in saved]
    intake = Intake(
        (*(each for each in old.intake.work if each.source not in gone), *saved),
        tuple(each for each in old.intake.review if each.source not in gone),
        (*(each for each in old.intake.files if each.source not in gone), *files),
    )
    return Round(intake, {s: place for s, place in old.locations.items() if s not in gone})


def _overwritten(old: Round, latest: Round) -> Iterator[Work]:
    """Work whose file now holds someone else's, as when each is saved as `answers.txt`.

    With the same answers there, only the name was put right. A table's rows may just have moved.
    """
    present = _students(latest.intake)
    now = dict.fromkeys(latest.locations.values(), _content(None))
    now.update((latest.locations[each.source], _content(each)) for each in latest.intake.work)
    for work in old.intake.work:
        place = old.locations.get(work.source, "")
        is_changed = place in now and now[place] != _content(work)
        if is_changed and _who(work) not in present and not re.search(r", line \d+$", place):
            yield work


def _is_copied(old: Intake, new: Intake) -> bool:
    """Whether a whole download has been read again from another place, perhaps mended."""
    now = {_who(each): _content(each) for each in new.work if not each.is_blank}
    blank = {_who(each) for each in old.work if each.is_blank}
    is_same = any(now.get(_who(each)) == _content(each) for each in old.work)
    return is_same and len(new.files) > 1 and _students(old) - blank <= now.keys()


def _displaced(old: Intake, new: Intake) -> Intake:
    filled = _students(old) - {_who(each) for each in old.work if each.is_blank}
    blanks = {each.source for each in new.work if each.is_blank and _who(each) in filled}
    work = tuple(each for each in new.work if each.source not in blanks)
    present = _students(replace(new, work=work))
    return Intake(
        (*work, *(each for each in old.work if _who(each) not in present)),
        (*new.review, *(each for each in old.review if _who(each) not in present)),
        (
            *(_replaced(each) if each.source in blanks else each for each in new.files),
            *(
                _replaced(each) if each.student.casefold() in present else each
                for each in old.files
            ),
        ),
    )


def _students(intake: Intake) -> set[str]:
    return {*map(_who, intake.work), *map(_who, intake.review)} - {""}


def _content(work: Work | None) -> object:
    return work and (work.answers, work.cells)


def _who(item: Work | Review) -> str:
    return item.student.id.casefold() if item.student else ""


def _replaced(file: FileFate) -> FileFate:
    note = "What came in another grading counts instead."
    return file if file.fate == "ignored" else replace(file, fate="replaced", note=note)
