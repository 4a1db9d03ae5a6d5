"""What one learner may practise. The pages are the same whichever shelf they are given."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol

from statquiz.formulas.draw import Draw
from statquiz.keys.plan import Plan
from statquiz.papers.blueprint import draw_question, numbered_draw
from statquiz.papers.paper import Question
from statquiz.web.homework_desk import DRAWING
from statquiz.web.practice.progress import Progress


@dataclass(frozen=True, slots=True)
class Offer:
    """An exercise to practise. `name` is its address, and `heading` is its `topic` in words."""

    name: str
    title: str
    skills: tuple[str, ...]
    topic: str
    heading: str


class Shelf(Protocol):
    progress: Progress
    is_in_course: bool

    def offers(self) -> list[Offer]: ...

    def plan(self, name: str) -> Plan:
        """Raises `Refusal` unless the learner may practise this exercise now."""

    def question(self, name: str, variant: int) -> Question | None:
        """A variant of an exercise that `plan` has allowed, unless it must not be shown."""


@lru_cache(maxsize=128)
def drawn(plan: Plan, id: str, variant: int, seed: str = "") -> Question:
    """A numbered variant, which is needed again at every save. A `seed` makes it a quiz's own."""
    with DRAWING:
        draw = Draw(seed, "practice", id, variant) if seed else numbered_draw(id, variant)
        return draw_question(plan, draw)
