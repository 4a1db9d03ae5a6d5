"""Which of a course's quizzes each file is for. A sheet's paper code decides."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from statquiz.causes import Cause, Why
from statquiz.errors import InputError, Place
from statquiz.files.shell import quoted
from statquiz.files.writing import printable
from statquiz.grading.owners import Owners
from statquiz.grading.sorting import NOBODYS_WORK, bundle_of
from statquiz.papers.paper import Student
from statquiz.roster.class_list import ClassList
from statquiz.roster.mistyped_codes import MistypedCodes
from statquiz.submissions.formats.scans import ScanReader
from statquiz.submissions.hand_in import Arrival, HandIn
from statquiz.submissions.reading import read_submissions


@dataclass(slots=True)
class Share:
    """The files that go to one quiz: the `paths` given, and the sources of its hand-ins there.

    Those that are `unsure` may be for another quiz. `sheets` are the sources of the plain answer
    sheets for all the quizzes, which have no bearing on how any other file is read.
    """

    sheets: set[str]
    paths: list[Path] = field(default_factory=list)
    sure: set[str] = field(default_factory=set)
    unsure: set[str] = field(default_factory=set)

    def needs(self, source: str) -> bool:
        """Whether a file must be read again for this quiz."""
        return source not in self.sheets or source in self.sure or source in self.unsure

    def sift(self, arrivals: Iterable[Arrival]) -> Iterator[Arrival]:
        for each in arrivals:
            if each.source in self.sure:
                yield each
            elif each.source in self.unsure:
                yield replace(each, hand_in=replace(each.hand_in, may_be_elsewhere=True))


@dataclass(frozen=True, slots=True)
class _Found:
    """The little that decides where a hand-in goes, since a whole term's may not fit in memory.

    If it names its `quiz`, it speaks for its `groups`. If not, it follows the first that has any.
    `download` is the folder or zip of a system's download, and `key` its submission there.
    """

    source: str
    quiz: str
    groups: tuple[Hashable, ...]
    fault: Cause | None
    download: tuple[str, ...]
    key: str

    @classmethod
    def of(cls, arrival: Arrival, quiz: str) -> _Found:
        hand_in = arrival.hand_in
        key, download = hand_in.origin.key, ("download", hand_in.origin.platform)
        # A sheet that only lies in the same folder as another may be for any week.
        is_companion = key or not (hand_in.sheet and hand_in.sheet.answers)
        groups = (
            (quiz or is_companion) and bundle_of(hand_in),
            (quiz or key) and download,
            *_stacks_of(hand_in),
        )
        kept = tuple(filter(None, groups))
        return cls(
            arrival.source,
            quiz,
            kept,
            hand_in.fault,
            arrival.download,
            key if hand_in.names else "",
        )


class _Codes:
    """Finds the quiz of a paper code, even if a character or two are wrong."""

    def __init__(self, classes: Mapping[str, ClassList]) -> None:
        self._quizzes = {c: name for name in reversed([*classes]) for c in classes[name].by_code}
        self._order, self._mistyped = list(classes), MistypedCodes(self._quizzes)

    def quiz_of(self, hand_in: HandIn) -> str:
        typed = hand_in.sheet.paper if hand_in.sheet else ""
        if not typed or typed in self._quizzes:
            return self._quizzes.get(typed, "")
        near = (self._quizzes[code] for code in self._mistyped.meant_by(typed))
        return min(near, key=self._order.index, default="")


def share_out(
    paths: Sequence[Path], classes: Mapping[str, ClassList], scans: ScanReader | None = None
) -> dict[str, Share]:
    """Each quiz's share of the files. Raises `InputError` if none of them names its quiz.

    A file with no paper code goes with the sheet that it came with, or with the rest of a
    system's download. Failing that it goes to every quiz, where it waits for the instructor.
    A student who sent only another week's sheet is held in the quiz that the download is for.
    """
    sheets: set[str] = set()
    shares = {name: Share(sheets) for name in classes}
    owners, codes = [Owners(each) for each in classes.values()], _Codes(classes)

    def is_enrolled(sender: Student) -> bool:
        return any(each.is_enrolled(sender) for each in owners)

    read: dict[Path, list[_Found]] = {path: [] for path in paths}
    for path, found in read.items():
        for arrival in read_submissions([path], is_enrolled, scans=scans):
            found.append(_Found.of(arrival, quiz := codes.quiz_of(hand_in := arrival.hand_in)))
            if quiz and hand_in.sheet and not (hand_in.is_program or hand_in.scan):
                sheets.add(arrival.source)
    if paths and not any(each.quiz for found in read.values() for each in found):
        for each in (each for found in read.values() for each in found):
            if each.fault and each.fault.why is Why.NEEDS_SCAN_EXTRA:
                problem = "If this is a scan of printed papers, it needs the `scan` extra."
                raise InputError(problem, each.fault.details[0], Place(each.source))
        raise InputError(
            "Nothing here has the paper code of one of this course's quizzes.",
            f"Say which quiz it is for, with `statquiz grade QUIZ {quoted(printable(paths[0]))}`."
            f" The quizzes are {', '.join(classes)}.",
            Place(", ".join(map(printable, paths))),
        )
    strays = _sent_by_mistake(read)
    for path, found in read.items():
        for source, names, is_sure in _routes(found, list(classes)):
            for share in (shares[name] for name in (*names, *strays.get(source, ()))):
                (share.sure if is_sure else share.unsure).add(source)
                if path not in share.paths:
                    share.paths.append(path)
    return shares


def _routes(found: list[_Found], every_quiz: list[str]) -> Iterator[tuple[str, list[str], bool]]:
    """Each source under one path, the quizzes that it goes to, and whether it is surely theirs."""
    beside: dict[Hashable, dict[str, None]] = {}
    for each in found:
        for group in each.groups if each.quiz else ():
            beside.setdefault(group, {})[each.quiz] = None
    first = [each.quiz for each in found if each.quiz][:1]
    for each in found:
        near = (list(beside[group]) for group in each.groups if group in beside)
        names = [each.quiz] if each.quiz else next(near, every_quiz)
        if each.fault and each.fault.why in NOBODYS_WORK:
            yield each.source, first, True
        else:
            yield each.source, names, len(names) == 1


def _sent_by_mistake(read: Mapping[Path, list[_Found]]) -> dict[str, list[str]]:
    """The files of those who sent no sheet for the quiz that most of a download is for.

    Each source has that quiz. Files that were given one by one are taken by their folder.
    """
    downloads: dict[Hashable, list[_Found]] = {}
    for path, found in read.items():
        for each in found:
            if each.key:
                place = (path, each.download) if each.download else path.parent
                downloads.setdefault(place, []).append(each)
    strays: dict[str, list[str]] = {}
    for files in downloads.values():
        counts = Counter(each.quiz for each in files if each.quiz)
        for quiz in (name for name, count in counts.items() if 2 * count > counts.total()):
            mistaken = {f.key for f in files if f.quiz} - {f.key for f in files if f.quiz == quiz}
            strays |= {each.source: [quiz] for each in files if each.key in mistaken}
    return strays


def _stacks_of(hand_in: HandIn) -> list[Hashable]:
    """What a scanned page shares with the others of its file or folder, and with all the rest."""
    return [("scans", hand_in.names[:-1]), "scans"] if hand_in.scan else []
