"""An exercise, as its author wrote it and after every check that needs no drawn values."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from typing import Any, Protocol

from msgspec import Struct

from statquiz.authoring.source import ExerciseFiles
from statquiz.errors import Place
from statquiz.formulas.formula import Formula

#: The accepted values of each convention that is set, the one for worked solutions first.
Conventions = dict[str, tuple[str, ...]]


class Text(Protocol):
    """An author's text with gaps for values. Keys and papers need nothing of how it is compiled.

    `place` is where it begins. `names` are the values it needs, each with where it is first used.
    """

    source: str
    place: Place
    names: dict[str, Place]

    def fill(self, values: Mapping[str, Any], *, exact: bool = False) -> str:
        """The text as Markdown. With `exact`, it is an error to round a number in it."""

    def fill_each(self, values: Sequence[Mapping[str, Any]], *, exact: bool = False) -> list[str]:
        """What `fill` gives for each set of values."""


class ToleranceRule(Struct, frozen=True):
    """`relative`, `absolute`, `decimals` or `sigfigs`, and how much."""

    rule: str
    amount: Formula


class MistakeRule(Struct, frozen=True):
    name: str
    answer: Formula
    feedback: Text
    credit: float
    when: Formula | None


class OptionRule(Struct, frozen=True):
    """An option. A paper shows at most one of a `group`, and none whose `when` is false."""

    name: str
    text: Text
    feedback: Text | None = None
    credit: float = 0.0
    when: Formula | None = None
    group: str = ""


@dataclass(frozen=True, slots=True)
class PartRule:
    """One part. `follows` names the earlier parts that its answers need, directly or not.

    A table is a part for each box, with its label as `row` and its position as `cell`.
    `model` is the answer to a part that is marked by hand. `skills` are those of the exercise
    that this part tests.
    """

    name: str
    place: Place
    kind: str
    ask: Text
    answer: Formula
    also: tuple[Formula, ...]
    points: float
    unit: str
    tolerance: ToleranceRule
    mistakes: tuple[MistakeRule, ...]
    options: tuple[OptionRule, ...]
    show: int | None
    shuffle: bool
    follow_through: bool
    possible: Formula | None
    follows: tuple[str, ...]
    table: str = ""
    cell: tuple[int, ...] = ()
    row: Text | None = None
    variables: dict[str, tuple[float, ...]] = field(default_factory=dict)
    signature: str = ""
    inputs: Formula | None = None
    model: Text | None = None
    skills: tuple[str, ...] = ()

    @property
    def answers(self) -> tuple[Formula, ...]:
        return (self.answer, *self.also)


class DataRule(Struct, frozen=True):
    """The params that are the columns of one table of data."""

    names: tuple[str, ...]
    place: Place


class FigureRule(Struct, frozen=True):
    kind: str
    place: Place
    formulas: dict[str, Formula]
    words: Mapping[str, Text]

    @property
    def names(self) -> list[str]:
        """The values that its formulas and its words use."""
        named = [each.names for each in self.formulas.values()]
        return [*chain(*named, *(each.names for each in self.words.values()))]


class Example(Struct, frozen=True):
    """A known case: values for some params, and answers as a student would type them."""

    place: Place
    params: dict[str, Formula]
    answers: dict[str, tuple[str, Place]]
    conventions: Conventions


@dataclass(frozen=True, eq=False)
class Exercise:
    """An exercise as it was read, from which any number of questions can be drawn.

    `pools` are fixed lists to draw from; `data` is shown below the prompt, to download.
    """

    files: ExerciseFiles
    title: str
    skills: tuple[str, ...]
    conventions: Conventions
    stories: tuple[dict[str, Any], ...]
    pools: dict[str, Any]
    params: dict[str, Formula]
    require: tuple[Formula, ...]
    working: dict[str, Formula]
    prompt: Text
    data: tuple[DataRule, ...]
    parts: dict[str, PartRule]
    solution: Text | None
    examples: tuple[Example, ...]
    functions: dict[str, Any]
    figures: tuple[FigureRule, ...]
    solution_figures: dict[str, FigureRule]
    variables: dict[str, tuple[float, ...]]

    def by_part(self, answers: Mapping[str, Any]) -> dict[str, Any]:
        """The answers with each table's list spread over its cells."""
        spread: dict[str, Any] = {}
        for name, answer in answers.items():
            cells = [part for part in self.parts.values() if part.table == name]
            if cells and len(cells[0].cell) == 2:
                spread |= {part.name: answer[part.cell[0]][part.cell[1]] for part in cells}
            elif cells:
                spread |= dict(zip((part.name for part in cells), answer, strict=True))
            else:
                spread[name] = answer
        return spread

    @property
    def names_in_prose(self) -> set[str]:
        """The values and functions that its texts print, those of its figures included."""
        texts = [self.prompt, self.solution]
        for part in self.parts.values():
            texts += (part.ask, part.row, part.model, *(each.feedback for each in part.mistakes))
            texts += (text for each in part.options for text in (each.text, each.feedback))
        for figure in (*self.figures, *self.solution_figures.values()):
            texts += figure.words.values()
        return {name for text in texts if text for name in text.names}

    @property
    def id(self) -> str:
        return self.files.id

    @cached_property
    def points(self) -> float:
        return round(sum(part.points for part in self.parts.values()), 4)
