"""Which parts of an exercise share no drawn value with any other part."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from statquiz.authoring.exercise import Exercise, PartRule


@lru_cache(maxsize=256)
def independent_parts(exercise: Exercise) -> frozenset[str]:
    """The parts whose keys and options say nothing of any other part's, within one story.

    Two values are tied if a param, a requirement or a part uses both, and so on from those.
    """
    uses = [
        *({name, *formula.names} for name, formula in exercise.params.items()),
        *(set(formula.names) for formula in exercise.require),
        *({name, *_names(part)} for name, part in exercise.parts.items()),
    ]
    groups: list[set[str]] = []
    for names in uses:
        tied = names & {*exercise.params, *exercise.parts}
        apart = [group for group in groups if group.isdisjoint(tied)]
        groups = [*apart, tied.union(*(group for group in groups if group not in apart))]
    in_groups = (group & exercise.parts.keys() for group in groups)
    return frozenset(name for parts in in_groups if len(parts) == 1 for name in parts)


def _names(part: PartRule) -> Iterator[str]:
    """All that can decide whether a variant of this part is fit to issue."""
    for each in (
        *part.answers,
        part.tolerance.amount,
        part.inputs,
        *(formula for rule in part.mistakes for formula in (rule.answer, rule.when)),
        *(piece for option in part.options for piece in (option.when, option.text)),
    ):
        yield from each.names if each else ()
