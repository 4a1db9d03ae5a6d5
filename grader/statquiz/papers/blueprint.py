"""A quiz with its exercises: all that is needed to draw any student's paper."""

from __future__ import annotations

import math
import secrets
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from msgspec import Struct

from statquiz.authoring.exercise_reader import read_exercise
from statquiz.authoring.quiz import Quiz, Slot
from statquiz.authoring.source import ExerciseFiles, Source
from statquiz.errors import AuthorError
from statquiz.formulas.draw import Draw
from statquiz.keys.plan import Plan
from statquiz.papers.drawing import Drawn, draw_variant, draw_variants
from statquiz.papers.paper import Paper, Question, Student
from statquiz.papers.wording import Unworded, make_questions
from statquiz.prose.pictures import SCHEME

# Crockford's base 32 has no letter that looks like a digit. Ten of them are 50 bits.
_CODE_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
# Papers are drawn faster in larger groups, up to a point, but workers need several to share.
_SMALLEST_GROUP, _LARGEST_GROUP, _GROUPS = 36, 72, 16


@dataclass(frozen=True, slots=True)
class Seat:
    """Whom a paper is for: a student, or else a numbered version.

    `sitting` counts the papers that the student was issued before this one. `drawn_as` seeds
    the draws in place of the student's ID, where that ID has changed hands.
    """

    code: str
    student: Student | None = None
    version: int | None = None
    sitting: int = 0
    drawn_as: str = ""


class _Turn(Struct, frozen=True):
    """An exercise as question `number` of a group's `paper`, which had it `repeat` times before."""

    paper: int
    who: str
    repeat: int
    number: int
    slot: Slot


class Blueprint:
    """A quiz, the files of its exercises and a seed, which together decide every paper."""

    def __init__(self, quiz: Quiz, files: Mapping[str, ExerciseFiles], seed: str) -> None:
        self.quiz = quiz
        self.files = dict(files)
        self.seed = seed
        self._plans: dict[str, Plan] = {}

    @property
    def pictures(self) -> dict[str, str]:
        """The pictures of the quiz's instructions, by their addresses."""
        return _by_address(self.quiz.source.pictures.values())

    def plan(self, id: str) -> Plan:
        """An exercise under this quiz's conventions, read when it is first needed."""
        if id not in self._plans:
            exercise = read_exercise(self.files[id])
            self._plans[id] = Plan(exercise, self.quiz.conventions, self.quiz.language)
        return self._plans[id]

    def points(self, slot: Slot) -> float:
        """What each question of a slot is worth: the same whichever exercise is picked."""
        totals = {id: self.plan(id).exercise.points for id in slot.pool}
        points = max(totals.values()) if slot.points is None else slot.points
        if points and not min(totals.values()):
            problem = f"No part of `{min(totals, key=totals.__getitem__)}` has any points."
            raise AuthorError(problem, "Give one of them some.", slot.place)
        return points

    def lineup(self, who: str) -> list[tuple[str, Slot]]:
        """One person's exercises in order. A pick avoids repeats where it can."""
        slots = self.quiz.slots
        if self.quiz.has_one_order:
            return [(id, slot) for slot in slots for id in slot.pool]
        draw = Draw(self.seed, who)
        taken = {id for slot in slots if slot.pick == len(slot.pool) for id in slot.pool}
        lineup = []
        for slot in slots:
            picked = sorted(draw.shuffle(slot.pool), key=taken.__contains__)[: slot.pick]
            taken.update(picked)
            lineup += [(id, slot) for id in slot.pool if id in picked]
        return draw.shuffle(lineup) if self.quiz.shuffle else lineup

    def paper(self, seat: Seat) -> Paper:
        return self.papers([seat])[0]

    def papers(self, seats: Sequence[Seat]) -> list[Paper]:
        """The papers of these seats, in their order. No paper depends on the others."""
        turns: dict[str, list[_Turn]] = {}
        for index, who in enumerate(map(identity, seats)):
            earlier: Counter[str] = Counter()
            for number, (id, slot) in enumerate(self.lineup(who), 1):
                turns.setdefault(id, []).append(_Turn(index, who, earlier[id], number, slot))
                earlier[id] += 1
        drawn: list[dict[int, Question]] = [{} for _ in seats]
        for id, waiting in turns.items():
            for turn, question in zip(waiting, self._questions(id, waiting), strict=True):
                drawn[turn.paper][turn.number] = question
        return [
            self._paper(seat, tuple(questions[number] for number in sorted(questions)))
            for seat, questions in zip(seats, drawn, strict=True)
        ]

    def _questions(self, id: str, turns: Sequence[_Turn]) -> list[Question]:
        draws = [Draw(self.seed, each.who, id, each.repeat) for each in turns]
        with np.errstate(all="ignore"):
            variants = draw_variants(self.plan(id), draws)
            return as_questions(variants, [(each.number, self.points(each.slot)) for each in turns])

    def _paper(self, seat: Seat, questions: tuple[Question, ...]) -> Paper:
        whose = (seat.student, seat.version, seat.sitting)
        head = (seat.code, self.quiz.title, self.quiz.instructions)
        return Paper(*head, self.headed(questions), *whose, self.pictures, self.quiz.language)

    def headed(self, questions: Iterable[Question]) -> tuple[Question, ...]:
        """The questions with their titles shown or hidden, as the quiz says."""
        hides = self.quiz.hides_titles
        return tuple(
            q if q.hides_title == hides else replace(q, hides_title=hides) for q in questions
        )


def in_groups(seats: Sequence[Seat]) -> list[Sequence[Seat]]:
    """The seats in groups of the size that `Blueprint.papers` draws fastest."""
    size = min(max(math.ceil(len(seats) / _GROUPS), _SMALLEST_GROUP), _LARGEST_GROUP)
    return [seats[start : start + size] for start in range(0, len(seats), size)]


def draw_question(plan: Plan, draw: Draw, number: int = 1, points: float | None = None) -> Question:
    """Draw a usable variant of an exercise and write it out as question `number`."""
    with np.errstate(all="ignore"):
        return as_questions([draw_variant(plan, draw)], [(number, points)])[0]


def as_questions(
    drawn: Sequence[Drawn], places: Iterable[tuple[int, float | None]]
) -> list[Question]:
    """One exercise's drawn variants, each written out with its question's number and points."""
    plan, pairs = drawn[0].solver.plan, zip(drawn, places, strict=True)
    unworded = [Unworded(each.variant, each.solver, each.parts, *place) for each, place in pairs]
    return [illustrated(each, plan.exercise.files) for each in make_questions(plan, unworded)]


def illustrated(question: Question, files: ExerciseFiles) -> Question:
    """The question with its exercise's pictures."""
    return replace(question, pictures=_by_address(files.pictures)) if files.pictures else question


def _by_address(pictures: Iterable[Source]) -> dict[str, str]:
    return {SCHEME + each.digest: each.text for each in pictures}


def numbered_draw(id: str, variant: int) -> Draw:
    """The draw of an exercise's numbered variant, outside any quiz."""
    return Draw("variant", id, variant)


def identity(seat: Seat) -> str:
    """What a paper's draws are seeded with, besides the quiz's seed."""
    who = f"version {seat.version}"
    if seat.student:
        who = f"student {seat.drawn_as or seat.student.id}"
    return f"sitting {seat.sitting} of {who}" if seat.sitting else who


def new_code() -> str:
    """A paper code. It is random whatever the seed, so that none can be worked out."""
    letters = "".join([_CODE_LETTERS[byte % 32] for byte in secrets.token_bytes(10)])
    return f"{letters[:4]}-{letters[4:8]}-{letters[8:]}"
