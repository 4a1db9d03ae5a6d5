"""Which of a course's quizzes each file is for. A sheet's paper code decides."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from statquiz.causes import Why
from statquiz.errors import InputError, Place
from statquiz.files.shell import quoted
from statquiz.files.writing import printable
from statquiz.grading.owners import Owners, is_mistyped
from statquiz.grading.sorting import NOBODYS_WORK, bundle_of
from statquiz.papers.paper import Student
from statquiz.roster.class_list import ClassList
from statquiz.submissions.formats.scans import ScanReader
from statquiz.submissions.hand_in import Arrival, HandIn
from statquiz.submissions.reading import read_submissions


@dataclass(slots=True)
class Share:
    """The files that go to one quiz: the `paths` given, and the sources of its hand-ins there.

    Those that are `unsure` may be for another quiz.
    """

    paths: list[Path] = field(default_factory=list)
    sure: set[str] = field(default_factory=set)
    unsure: set[str] = field(default_factory=set)

    def sift(self, arrivals: Iterable[Arrival]) -> Iterator[Arrival]:
        for each in arrivals:
            if each.source in self.sure:
                yield each
            elif each.source in self.unsure:
                yield replace(each, hand_in=replace(each.hand_in, may_be_elsewhere=True))


def share_out(
    paths: Sequence[Path], classes: Mapping[str, ClassList], scans: ScanReader | None = None
) -> dict[str, Share]:
    """Each quiz's share of the files. Raises `InputError` if none of them names its quiz.

    A file with no paper code goes with the sheet that it came with, or with the rest of a
    system's download. Failing that it goes to every quiz, where it waits for the instructor.
    """
    shares = {name: Share() for name in classes}
    owners = [Owners(each) for each in classes.values()]

    def is_enrolled(sender: Student) -> bool:
        return any(each.is_enrolled(sender) for each in owners)

    read = {
        path: [
            (each.source, each.hand_in, _quiz_of(each.hand_in, classes))
            for each in read_submissions([path], is_enrolled, scans=scans)
        ]
        for path in paths
    }
    if paths and not any(quiz for found in read.values() for *_, quiz in found):
        for source, hand_in, _ in (each for found in read.values() for each in found):
            if (fault := hand_in.fault) and fault.why is Why.NEEDS_SCAN_EXTRA:
                problem = "If this is a scan of printed papers, it needs the `scan` extra."
                raise InputError(problem, fault.details[0], Place(source))
        raise InputError(
            "Nothing here has the paper code of one of this course's quizzes.",
            f"Say which quiz it is for, with `statquiz grade QUIZ {quoted(printable(paths[0]))}`."
            f" The quizzes are {', '.join(classes)}.",
            Place(", ".join(map(printable, paths))),
        )
    for path, found in read.items():
        for source, names, is_sure in _routes(found, list(classes)):
            for share in (shares[name] for name in names):
                (share.sure if is_sure else share.unsure).add(source)
                if path not in share.paths:
                    share.paths.append(path)
    return shares


def _routes(
    found: list[tuple[str, HandIn, str]], every_quiz: list[str]
) -> Iterator[tuple[str, list[str], bool]]:
    """Each source under one path, the quizzes that it goes to, and whether it is surely theirs."""
    beside: dict[Hashable, dict[str, None]] = {}
    for _, hand_in, quiz in found:
        if quiz:
            download = ("download", hand_in.origin.platform)
            for group in (bundle_of(hand_in), download, *_stacks_of(hand_in)):
                beside.setdefault(group, {})[quiz] = None
    for source, hand_in, quiz in found:
        # A sheet that only lies in the same folder as another may be for any week.
        is_companion = hand_in.origin.key or not (hand_in.sheet and hand_in.sheet.answers)
        groups = (
            is_companion and bundle_of(hand_in),
            hand_in.origin.key and ("download", hand_in.origin.platform),
            *_stacks_of(hand_in),
        )
        near = [quiz] if quiz else next((list(beside[g]) for g in groups if g and g in beside), [])
        if hand_in.fault and hand_in.fault.why in NOBODYS_WORK:
            yield source, [name for each in beside.values() for name in each][:1], True
        else:
            yield source, near or every_quiz, len(near or every_quiz) == 1


def _stacks_of(hand_in: HandIn) -> list[Hashable]:
    """What a scanned page shares with the others of its file or folder, and with all the rest."""
    return [("scans", hand_in.names[:-1]), "scans"] if hand_in.scan else []


def _quiz_of(hand_in: HandIn, classes: Mapping[str, ClassList]) -> str:
    if not (typed := hand_in.sheet.paper if hand_in.sheet else ""):
        return ""
    exact = (name for name, listed in classes.items() if typed in listed.by_code)
    near = (n for n, c in classes.items() if any(is_mistyped(typed, code) for code in c.by_code))
    return next(exact, "") or next(near, "")
