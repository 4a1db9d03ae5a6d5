"""New numbers for one question of an issued paper, where a quiz says `retry: fresh`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from statquiz.formulas.draw import Draw
from statquiz.papers.blueprint import Blueprint, Seat, draw_question, identity
from statquiz.papers.paper import Paper, Question

# If so many draws give nothing new, the student has had nearly all that the exercise can ask.
_MOST_DRAWS = 40


class Try(NamedTuple):
    """One try at a question of the paper with the code `paper`. Try 1 is the question as issued."""

    paper: str
    question: int
    number: int

    @property
    def name(self) -> str:
        """What its draft and its numbers go by, in the place of a paper's code."""
        return f"{self.paper}/{self.question}/{self.number}"


def alone(paper: Paper, question: Question) -> Paper:
    """The paper with only this question on it, which is how a try is stored, shown and marked."""
    return replace(paper, instructions="", pictures={}, questions=(question,))


def fresh_question(
    blueprint: Blueprint, seat: Seat, earlier: Sequence[Question]
) -> Question | None:
    """The try that follows the `earlier` ones at a question, or None if nothing new can be drawn.

    The student has seen their solutions, so it neither asks the same as one of them nor has the
    same numbers for its answers. Options in another order are nothing new.
    """
    first, who = earlier[0], identity(seat)
    plan, (_, slot) = blueprint.plan(first.exercise), blueprint.lineup(who)[first.number - 1]
    asked, answers = [_asked(q) for q in earlier], {_numbers(q) for q in earlier} - {()}
    draw = Draw(blueprint.seed, who, "question", first.number, "try", len(earlier) + 1)
    for _ in range(_MOST_DRAWS):
        question = draw_question(plan, draw, first.number, blueprint.points(slot))
        if _asked(question) not in asked and _numbers(question) not in answers:
            return blueprint.headed([question])[0]
    return None


def _asked(question: Question) -> object:
    parts = [(p.wording, {option.text for option in p.form.options}) for p in question.parts]
    return question.prompt, question.data, question.figures, parts


def _numbers(question: Question) -> tuple[str, ...]:
    numeric = (p for p in question.parts if p.key.accepted[0].bands and not p.runs_code)
    return tuple(part.answer for part in numeric)
