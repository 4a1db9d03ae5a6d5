"""How each skill is going, and so what to ask next."""

from __future__ import annotations

import random
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

# The weight of the latest try in a skill's level.
_RECENT = 0.5
# A new skill is as pressing as one at this level, and a mastered one still comes up now and then.
_UNTRIED, _LEAST_NEED = 0.5, 0.01


@dataclass(frozen=True, slots=True)
class Level:
    """`share` is a running average, over variants, of what a skill's parts earned at first try."""

    tries: int = 0
    share: float = _UNTRIED


def levels_after(tries: Iterable[tuple[str, float]]) -> dict[str, Level]:
    """Each skill's level, from the skill and the share of points of every try, the oldest first."""
    levels: dict[str, Level] = {}
    for skill, share in tries:
        was = levels.get(skill, Level(0, share))
        levels[skill] = Level(was.tries + 1, was.share + _RECENT * (share - was.share))
    return levels


def choose(
    skills: Mapping[str, Sequence[str]], levels: Mapping[str, Level], chance: random.Random
) -> str:
    """An exercise, from those with these `skills`. The weaker its weakest, the likelier it is."""
    needs = [max(1 - levels.get(s, Level()).share for s in each) for each in skills.values()]
    return chance.choices(list(skills), [need**4 + _LEAST_NEED for need in needs])[0]
