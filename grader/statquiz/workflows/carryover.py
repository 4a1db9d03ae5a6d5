"""What earlier gradings into a results folder read, so that a late sheet can be graded alone."""

from __future__ import annotations

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import ValidationError

from statquiz.errors import InputError, Place
from statquiz.intake.work import FileFate, Intake, Review, Work
from statquiz.ledger.codec import Codec
from statquiz.workflows.folders import write

_FILE = ".handed-in"


@dataclass(frozen=True, slots=True)
class HandedIn:
    """An intake, with the full path of each source. `quiz` is the code of the first paper."""

    quiz: str
    intake: Intake
    locations: dict[str, str]


_CODEC = Codec(HandedIn)


def recall(results: Path, quiz: str) -> HandedIn:
    """What was last graded into `results`; nothing if it is new."""
    path = results / _FILE
    if not path.exists():
        return HandedIn(quiz, Intake((), (), ()), {})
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
    """The new intake, and the earlier one for students who have nothing in it.

    What lay under `paths` has been read afresh, so a file that was removed there stops counting.
    """
    roots = [str(path.resolve()) for path in paths]
    # A table's rows are called `responses.csv, line 3`.
    inside = tuple(start for root in roots for start in (str(Path(root, "_"))[:-1], f"{root}, "))
    elsewhere = {
        source: location
        for source, location in earlier.locations.items()
        if location not in roots and not location.startswith(inside)
    }
    old = earlier.intake
    filled = {_who(each) for each in old.work if not each.is_blank and each.source in elsewhere}
    blanks = {each.source for each in new.work if each.is_blank and _who(each) in filled}
    work = [each for each in new.work if each.source not in blanks]
    files = [_replaced(each) if each.source in blanks else each for each in new.files]
    present = {*map(_who, work), *map(_who, new.review)} - {""}
    kept = [each for each in old.work if each.source in elsewhere and _who(each) not in present]
    review = [each for each in old.review if each.source in elsewhere and _who(each) not in present]
    if new.work and not kept and not any(each.student for each in review):
        # The whole class has been read again from another place.
        elsewhere, review = {}, []
    files += [
        _replaced(each) if each.student.casefold() in present and each.fate != "ignored" else each
        for each in old.files
        if each.source in elsewhere
    ]
    locations = elsewhere | {each.source: str(Path(each.source).resolve()) for each in new.files}
    return HandedIn(
        earlier.quiz, Intake((*work, *kept), (*new.review, *review), (*files,)), locations
    )


def _who(item: Work | Review) -> str:
    return item.student.id.casefold() if item.student else ""


def _replaced(file: FileFate) -> FileFate:
    return replace(file, fate="replaced", note="What came in another grading counts instead.")
