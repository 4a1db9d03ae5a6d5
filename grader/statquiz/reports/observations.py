"""What a class did on each part, kept as columns of numbers so that any class fits in memory."""

from __future__ import annotations

import math
from array import array
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from statquiz.answers import kind_of
from statquiz.marking.marker import worded_form
from statquiz.marking.marks import Mark, Marks, Verdict
from statquiz.papers.paper import Paper, Part, Question, Student
from statquiz.render.markdown import to_text

Floats = NDArray[np.float64]
_NOT_READ = (Verdict.BLANK, Verdict.UNREADABLE, Verdict.UNMARKED)
_NUMBER_COLUMNS = 5


class Item(NamedTuple):
    """A part of an exercise. `repeat` counts the earlier questions with the same exercise."""

    exercise: str
    repeat: int
    part: str


class Seen(NamedTuple):
    """One answer. `numbers` has five for each number in it, as `Column.numbers` lists them."""

    item: Item
    score: float
    points: float
    verdict: Verdict
    mistake: str
    numbers: tuple[float, ...]


@dataclass(frozen=True, slots=True)
class Sample:
    """A part as one paper has it, to stand for all of them in a report."""

    label: str
    title: str
    ask: str
    feedback: dict[str, str]


def observe(paper: Paper, marks: Marks) -> list[Seen]:
    """What the reports need to know of each answer on a marked paper."""
    seen, remaining = [], iter(marks.parts)
    repeats: Counter[str] = Counter()
    for question in paper.questions:
        for part, mark in zip(question.parts, remaining, strict=False):
            item = Item(question.exercise, repeats[question.exercise], part.name)
            numbers = _numbers(question, part, mark)
            seen.append(Seen(item, mark.score, part.points, mark.verdict, mark.mistake, numbers))
        repeats[question.exercise] += 1
    return seen


def with_keys_of(answer: Seen, other: Seen) -> Seen:
    """What was typed in one answer, beside the key of another to the same part."""
    pairs = enumerate(zip(answer.numbers, other.numbers, strict=True))
    return answer._replace(numbers=tuple(pair[i % _NUMBER_COLUMNS >= 2] for i, pair in pairs))


def _numbers(question: Question, part: Part, mark: Mark) -> tuple[float, ...]:
    kind, key = kind_of(part.form), part.key.accepted[0]
    if not kind.portable or not key.bands:
        return ()
    typed = [(math.nan, 0.0)] * len(key.bands)
    if mark.verdict not in _NOT_READ and mark.verdict is not Verdict.OVERRIDDEN:
        typed = kind.typed_numbers(kind.read(mark.typed, worded_form(question, part)))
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
    mistakes: Counter[str] = field(default_factory=Counter)
    raw: array[float] = field(default_factory=lambda: array("d"))

    def numbers(self) -> Floats:
        """Indexed by what (typed, its last digit's unit, key, low, high), number and student."""
        if not self.raw:
            return np.empty((_NUMBER_COLUMNS, 0, len(self.students)))
        return np.array(self.raw).reshape(len(self.students), -1, _NUMBER_COLUMNS).T

    def having(self, *verdicts: Verdict) -> NDArray[np.bool_]:
        return np.array([each in verdicts for each in self.verdicts])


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
            if seen.mistake:
                column.mistakes[seen.mistake] += 1
        self.students.append(student)
        self.papers.append(paper)


def sample(item: Item, paper: Paper) -> Sample:
    """The wording of an item on one paper, and the feedback for its known mistakes."""
    question = [each for each in paper.questions if each.exercise == item.exercise][item.repeat]
    part = next(each for each in question.parts if each.name == item.part)
    feedback = {each.name: to_text(each.feedback) for each in part.key.mistakes}
    return Sample(part.label, question.title, part.without_grid().wording, feedback)
