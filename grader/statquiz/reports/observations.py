"""What a class did on each part, kept as columns of numbers so that any class fits in memory."""

from __future__ import annotations

import math
from array import array
from collections import Counter
from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from itertools import compress
from typing import Literal, NamedTuple

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from statquiz.answers import kind_of, reading_of
from statquiz.answers.kinds.kind import OptionKind
from statquiz.marking.marks import Mark, Marks, Verdict
from statquiz.papers.paper import Paper, Part, Question, Student

Floats = NDArray[np.float64]
_NOT_READ = (Verdict.BLANK, Verdict.UNREADABLE, Verdict.UNMARKED, Verdict.UNCONFIRMED)
# Each number of an answer has two columns for what was typed, and then three for its key.
_NUMBER_COLUMNS, _TYPED_COLUMNS = 5, 2
#: The verdicts on an answer that was read, and is not the key's.
DEPARTING = (Verdict.MISTAKE, Verdict.PARTIAL, Verdict.WRONG)


class Item(NamedTuple):
    """A part of an exercise. `repeat` counts the earlier questions with the same exercise."""

    exercise: str
    repeat: int
    part: str


class Slip(NamedTuple):
    """One way in which an answer is wrong. `name` is that of a known mistake or of an option.

    `words` are the mistake's feedback or the option's text, in Markdown, as one paper has them.
    """

    how: Literal["mistake", "chose", "ticked", "left out"]
    name: str
    words: str


class Seen(NamedTuple):
    """One answer. `numbers` has five for each number in it, as `Column.numbers` lists them.

    `wanted` names the options that the key has.
    """

    item: Item
    score: float
    points: float
    verdict: Verdict
    slips: tuple[Slip, ...]
    numbers: tuple[float, ...]
    wanted: tuple[str, ...]


class Sample(Struct, frozen=True):
    """A part as one paper has it, to stand for all of them in a report.

    `name` is as in `2b (Boxes)`, or `Boxes, part b` where papers differ in their order.
    """

    name: str
    ask: str


def observe(paper: Paper, marks: Marks) -> list[Seen]:
    """What the reports need to know of each answer on a marked paper."""
    seen, remaining = [], iter(marks.parts)
    repeats: Counter[str] = Counter()
    for question in paper.questions:
        for part, mark in zip(question.parts, remaining, strict=False):
            item = Item(question.exercise, repeats[question.exercise], part.name)
            slips, numbers = _slips(part, mark), _numbers(question, part, mark)
            wanted = part.key.accepted[0].options
            seen.append(Seen(item, mark.score, part.points, mark.verdict, slips, numbers, wanted))
        repeats[question.exercise] += 1
    return seen


def with_keys_of(answer: Seen, other: Seen) -> Seen:
    """What was typed in one answer, beside the key of another to the same part."""
    numbers = (
        own if place % _NUMBER_COLUMNS < _TYPED_COLUMNS else others
        for place, (own, others) in enumerate(zip(answer.numbers, other.numbers, strict=True))
    )
    return answer._replace(numbers=tuple(numbers))


def _slips(part: Part, mark: Mark) -> tuple[Slip, ...]:
    kind = kind_of(part.form)
    if mark.verdict not in DEPARTING or not isinstance(kind, OptionKind):
        return (Slip("mistake", mark.mistake, mark.feedback),) if mark.mistake else ()
    chosen, wanted = reading_of(mark.typed, part.form), part.key.accepted[0].options
    options = sorted(part.form.options, key=lambda each: each.name)
    if not kind.together:
        return tuple(Slip("chose", each.name, each.text) for each in options if each.name in chosen)
    return tuple(
        Slip("ticked" if each.name in chosen else "left out", each.name, each.text)
        for each in options
        if (each.name in chosen) != (each.name in wanted)
    )


def _numbers(question: Question, part: Part, mark: Mark) -> tuple[float, ...]:
    kind, key = kind_of(part.form), part.key.accepted[0]
    if not kind.portable or not key.bands:
        return ()
    typed = [(math.nan, 0.0)] * len(key.bands)
    if mark.verdict not in _NOT_READ and mark.verdict is not Verdict.OVERRIDDEN:
        typed = kind.typed_numbers(reading_of(mark.typed, question.worded_form(part)))
    return tuple(
        number if math.isfinite(number) else math.nan
        for (value, step), band in zip(typed, key.bands, strict=True)
        for number in (value, step, band.value, band.low, band.high)
    )


@dataclass(slots=True)
class Column:
    """One part, for the students who had it. `students` are their places in the class."""

    students: array[int] = field(default_factory=lambda: array("l"))
    scores: array[float] = field(default_factory=lambda: array("d"))
    points: array[float] = field(default_factory=lambda: array("d"))
    verdicts: list[Verdict] = field(default_factory=list)
    slips: list[tuple[Slip, ...]] = field(default_factory=list)
    wanted: list[tuple[str, ...]] = field(default_factory=list)
    raw: array[float] = field(default_factory=lambda: array("d"))

    def numbers(self) -> Floats:
        """Indexed by what (typed, its last digit's unit, key, low, high), number and student."""
        if not self.raw:
            return np.empty((_NUMBER_COLUMNS, 0, len(self.students)))
        return np.array(self.raw).reshape(len(self.students), -1, _NUMBER_COLUMNS).T

    def having(self, *verdicts: Verdict) -> NDArray[np.bool_]:
        return np.array([each in verdicts for each in self.verdicts])

    def marked(self) -> NDArray[np.bool_]:
        """Whose answer has a score. An essay that is still to be marked is not a 0."""
        return ~self.having(Verdict.UNMARKED, Verdict.NOT_RUN, Verdict.UNCONFIRMED)


@dataclass(slots=True)
class Observations:
    """The students who were marked, each with the code of their paper, and their answers."""

    students: list[Student] = field(default_factory=list)
    papers: list[str] = field(default_factory=list)
    columns: dict[Item, Column] = field(default_factory=dict)

    def add(self, student: Student, paper: str, answers: list[Seen]) -> None:
        for seen in answers:
            if (column := self.columns.get(seen.item)) is None:
                column = self.columns[seen.item] = Column()
            column.students.append(len(self.students))
            column.scores.append(seen.score)
            column.points.append(seen.points)
            column.verdicts.append(seen.verdict)
            column.raw.extend(seen.numbers)
            column.slips.append(seen.slips)
            column.wanted.append(seen.wanted)
        self.students.append(student)
        self.papers.append(paper)

    def only(self, ids: Container[str]) -> Observations:
        """The same, without the students whose IDs are not among these."""
        kept = np.array([each.id in ids for each in self.students])
        if kept.all():
            return self
        found = Observations([*compress(self.students, kept)], [*compress(self.papers, kept)])
        places = np.cumsum(kept) - 1
        for item, column in self.columns.items():
            if (rows := kept[column.students]).any():
                found.columns[item] = Column(
                    array("l", places[column.students][rows]),
                    array("d", compress(column.scores, rows)),
                    array("d", compress(column.points, rows)),
                    [*compress(column.verdicts, rows)],
                    [*compress(column.slips, rows)],
                    [*compress(column.wanted, rows)],
                    array("d", column.numbers().T[rows].flat),
                )
        return found

    def points_in(self, items: Iterable[Item]) -> Floats:
        """Two rows: what each student earned in these parts, and could have, as far as marked."""
        found = np.zeros((2, len(self.students)))
        for column in map(self.columns.__getitem__, items):
            found[:, column.students] += np.array([column.scores, column.points]) * column.marked()
        return found

    def questions(self) -> dict[tuple[str, int], list[Item]]:
        """The parts of each question, by its exercise and repeat."""
        found: dict[tuple[str, int], list[Item]] = {}
        for item in self.columns:
            found.setdefault(item[:2], []).append(item)
        return found


def sample(item: Item, paper: Paper, *, same_labels: bool) -> Sample:
    """The name and the wording of an item on one paper."""
    question = question_of(item, paper)
    part = next(each for each in question.parts if each.name == item.part)
    name = f"{part.label} ({question.title})"
    if not same_labels:
        letter = part.label.removeprefix(str(question.number))
        name = question.title
        if item.repeat:
            name += f" (no. {item.repeat + 1})"
        if letter:
            name += f", part {letter}"
    return Sample(name, part.without_grid().wording)


def question_of(item: Item, paper: Paper) -> Question:
    return [each for each in paper.questions if each.exercise == item.exercise][item.repeat]
