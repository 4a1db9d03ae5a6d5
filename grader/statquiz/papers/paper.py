"""A student's paper, as the ledger stores it. Prose here is Markdown with `$math$`, filled in."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from msgspec import Struct, structs

from statquiz.answers import kind_of
from statquiz.answers.form import USUAL_DIGITS, Form
from statquiz.answers.returned import Answer
from statquiz.errors import InputError
from statquiz.keys.key import NO_MODEL_ANSWER, Key
from statquiz.papers.figures import Figure


@dataclass(frozen=True, slots=True)
class Student:
    """A person on the roster, in plain text. `id` is the roster's ID, or else the email.

    `lms_id` is the learning system's own number for the person, such as Canvas's `ID`.
    """

    id: str
    name: str = ""
    email: str = ""
    login: str = ""
    lms_id: str = ""


@dataclass(frozen=True, slots=True)
class Dataset:
    """Columns of equal length to copy or download, with each cell as it is printed.

    `frame` names the param that they all come from, if it is a frame. `gap` is its missing value.
    """

    file: str
    columns: dict[str, tuple[str, ...]]
    frame: str = ""
    gap: str = "NA"

    @property
    def rows(self) -> list[tuple[str, ...]]:
        return list(zip(*self.columns.values(), strict=True))


class Part(Struct, frozen=True, omit_defaults=True, gc=False):
    """One answer box. `label` is `1a`; `name` is the author's name for the part.

    The cells of a table, `2a.1`, `2a.2` and so on, share their `ask` and each have a `row`.
    """

    label: str
    name: str
    ask: str
    points: float
    form: Form
    key: Key
    row: str = ""

    @property
    def wording(self) -> str:
        """The ask in full, for where a part stands alone."""
        return f"{self.ask.rstrip()}\n\n{self.row}" if self.row else self.ask

    @property
    def caption(self) -> str:
        """The wording among the other parts, where only a table's first cell repeats the ask."""
        return self.wording if self.row and self.label.endswith(".1") else self.row or self.ask

    def without_grid(self) -> Part:
        """The part for a list of parts, without the grid that a table prints below its ask."""
        if not self.row:
            return self
        lines = self.ask.splitlines(keepends=True)
        return structs.replace(
            self, ask="".join(line for line in lines if not line.startswith("|"))
        )

    @property
    def instruction(self) -> str:
        """What to type and to how many digits, in plain text."""
        return kind_of(self.form).instruction(self.form)

    @property
    def answer(self) -> str:
        """The key as a student would type it. For code, it says what the function returns."""
        return kind_of(self.form).write(self.key.accepted[0], self.form)

    @property
    def right_answer(self) -> Answer:
        """What the marker gives full marks."""
        return kind_of(self.form).answer_for(self.key.accepted[0], self.form)

    @property
    def runs_code(self) -> bool:
        return kind_of(self.form).runs_code

    @property
    def has_answer(self) -> bool:
        """False for a part that is marked by hand and has no model answer."""
        return self.answer != NO_MODEL_ANSWER

    @property
    def shown_answer(self) -> str:
        return kind_of(self.form).show(self.key.accepted[0], self.form)


@dataclass(frozen=True)
class Question:
    """One variant of an exercise. `notes` state the course's conventions that matter in it.

    `values`, `solution` and the parts' keys are private until the work is marked. `pictures`
    holds each picture of the exercise as a `data:` address, under the address that the prose uses.
    `solution_figures` are under the addresses that the solution uses, and are private too.
    """

    number: int
    exercise: str
    title: str
    story: int
    values: dict[str, Any]
    prompt: str
    notes: tuple[str, ...]
    data: tuple[Dataset, ...]
    parts: tuple[Part, ...]
    solution: str
    figures: tuple[Figure, ...] = ()
    pictures: dict[str, str] = field(default_factory=dict, repr=False)
    solution_figures: dict[str, Figure] = field(default_factory=dict, repr=False)
    hides_title: bool = False

    @property
    def heading(self) -> str:
        """What stands above the question on a student's paper."""
        return f"Question {self.number}" if self.hides_title else f"{self.number}. {self.title}"

    def worded_form(self, part: Part) -> Form:
        """A part's form with the words of this question, which may follow a number as its unit."""
        form = part.form
        if not kind_of(form).takes_units:
            return form
        words = f"{self._words} {form.unit}" if form.unit else self._words
        return structs.replace(form, wording=words)

    @cached_property
    def _words(self) -> str:
        return " ".join([self.prompt, *[part.wording for part in self.parts]])

    def groups(self) -> list[tuple[str, tuple[Part, ...]]]:
        """Each lettered part with its boxes: one, or the cells of a table."""
        lettered: dict[str, tuple[Part, ...]] = {}
        for part in self.parts:
            label = part.label.partition(".")[0]
            lettered[label] = (*lettered.get(label, ()), part)
        return list(lettered.items())

    @cached_property
    def points(self) -> float:
        return total_points(self.parts)


@dataclass(frozen=True, slots=True)
class Paper:
    """The questions given to one student or, with no student, a numbered version for a hall.

    `title` is plain text. `pictures` are those of the instructions. `language` is that of its
    notebook, its code parts and the code in its worked solutions.
    """

    code: str
    title: str
    instructions: str
    questions: tuple[Question, ...]
    student: Student | None = None
    version: int | None = None
    sitting: int = 0
    pictures: dict[str, str] = field(default_factory=dict, repr=False)
    language: str = "python"

    @property
    def digits_rule(self) -> str:
        """The paper's one rule for rounding, or nothing if no box takes a rounded number."""
        if not any(p.form.precision and kind_of(p.form).takes_units for p in self.parts()):
            return ""
        return (
            "Round only your final answers. Unless a box says otherwise, give at least"
            f" {USUAL_DIGITS} significant digits, or an exact value such as 0.5 or 2/3."
        )

    @property
    def all_pictures(self) -> dict[str, str]:
        """Every picture by its address, with those of the feedback and the worked solutions."""
        return self.pictures | {k: v for each in self.questions for k, v in each.pictures.items()}

    @property
    def points(self) -> float:
        return total_points(self.questions)

    def parts(self) -> Iterator[Part]:
        for question in self.questions:
            yield from question.parts

    def part(self, label: str) -> tuple[Question, Part]:
        """The part with this label, and its question. Raises `InputError` if there is none."""
        for question in self.questions:
            for part in question.parts:
                if part.label == label:
                    return question, part
        mend = f"Its labels are {', '.join(part.label for part in self.parts())}."
        raise InputError(f"This paper has no part `{label}`.", mend)


def total_points(pieces: Iterable[Part | Question]) -> float:
    return round(sum([each.points for each in pieces]), 4)
