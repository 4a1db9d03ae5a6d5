"""The drawn values of one exercise, with the keys and the flaws of its parts."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from string import ascii_uppercase
from typing import Any

from msgspec import Struct

from statquiz.answers import kind_of
from statquiz.answers.form import Option
from statquiz.authoring.exercise import PartRule
from statquiz.errors import Place
from statquiz.keys.maker import KeyedForm, KeyInputs, follow_targets, make_keys
from statquiz.keys.solver import Solver
from statquiz.keys.targets import TargetMaker
from statquiz.papers.paper import Part


class Variant(Struct, frozen=True):
    """All that chance decides: the story, the params, and each part's options in their order."""

    story: int
    values: dict[str, Any]
    options: dict[str, tuple[str, ...]]


class Flaw(Struct, frozen=True):
    """Why a variant should not be issued. `fatal` if it could not even be marked."""

    problem: str
    mend: str
    place: Place
    fatal: bool = False


class KeyedParts:
    """A variant's parts with their keys, as they are worked out one by one.

    The parts have no labels or asks yet.
    """

    def __init__(self, variant: Variant, solver: Solver) -> None:
        self.variant, self.solver = variant, solver
        self.parts: list[Part] = []
        self._prose = solver.plan.for_prose | solver.values

    def inputs(self, rule: PartRule) -> KeyInputs:
        names = self.variant.options.get(rule.name)
        options = _options(rule, names, self._prose) if names else ()
        return KeyInputs(self.solver, options, self._prose)

    def add(self, rule: PartRule, keyed: KeyedForm) -> list[Flaw]:
        """Add the next part, and give the flaws that should keep it from being issued."""
        self.parts.append(part := Part("", rule.name, "", rule.points, keyed.form, keyed.key))
        flaws = []
        if rule.options:
            flaws = _option_flaws(rule, part) or _conclusion_flaws(rule, self.parts, self.solver)
        return flaws + _blur_flaws(rule, keyed.blurred) if keyed.blurred else flaws


def add_part(
    rule: PartRule, variants: Sequence[KeyedParts], *, until_flawed: bool = False
) -> list[list[Flaw]]:
    """Work out the next part of each variant, and give its flaws on each."""
    keys = make_keys(rule, [each.inputs(rule) for each in variants], until_blurred=until_flawed)
    return [each.add(rule, keyed) for each, keyed in zip(variants, keys, strict=True)]


def keyed_parts(variant: Variant, solver: Solver) -> tuple[list[Part], list[Flaw]]:
    """All the variant's parts with their keys, and all their flaws."""
    keyed, rules = KeyedParts(variant, solver), solver.plan.exercise.parts.values()
    flaws = [flaw for rule in rules for flaw in add_part(rule, [keyed])[0]]
    return keyed.parts, flaws


def _options(rule: PartRule, names: Sequence[str], prose: Mapping[str, Any]) -> tuple[Option, ...]:
    by_name = {option.name: option for option in rule.options}
    return tuple(
        Option(
            option.name,
            letter,
            option.text.fill(prose).strip(),
            option.feedback.fill(prose).strip() if option.feedback else "",
        )
        for option, letter in zip(map(by_name.__getitem__, names), ascii_uppercase, strict=False)
    )


def _blur_flaws(rule: PartRule, blurred: Sequence[str]) -> list[Flaw]:
    return [
        Flaw(
            f"in `{rule.name}`, {mistake.name} (`{mistake.answer.text}`) could pass as right",
            "Draw values that set it apart, tighten the tolerance, or give it a `when:`.",
            mistake.answer.place,
        )
        for mistake in rule.mistakes
        if mistake.name in blurred
    ]


def _option_flaws(rule: PartRule, part: Part) -> list[Flaw]:
    options, accepted = part.form.options, part.key.accepted
    mend = "Check the options, their `when:` and the part's `answer`."
    if not accepted:
        problem = f"`{rule.name}` does not have both a right and a wrong option"
        return [Flaw(problem, mend, rule.place, fatal=True)]
    if len({" ".join(option.text.split()) for option in options}) < len(options):
        return [Flaw(f"two options of `{rule.name}` print alike", mend, rule.place)]
    if {(option.name,) for option in options} <= {target.options for target in accepted}:
        return [Flaw(f"every option of `{rule.name}` is accepted", mend, rule.place)]
    if any(target.simulated for target in accepted):
        problem = f"the answer to `{rule.name}` depends on the luck of the simulation"
        return [Flaw(problem, "Draw values further from the cutoff.", rule.place)]
    return []


def _conclusion_flaws(rule: PartRule, parts: Sequence[Part], solver: Solver) -> list[Flaw]:
    """A flaw if the last part's right options depend on which accepted p-value a student has."""
    for earlier in parts:
        if earlier.name not in rule.follows:
            continue
        kind, conclusions = kind_of(earlier.form), set()
        for value in {x for target in earlier.key.accepted for x in kind.honest_extremes(target)}:
            own = Solver(solver.plan, solver.values, {earlier.name: value})
            targets = follow_targets(rule, TargetMaker(rule, solver), own, parts[-1].form)
            conclusions.add(frozenset(target.options for target in targets))
        if len(conclusions) > 1:
            problem = (
                f"honest values of `{earlier.name}` lead to different answers to `{rule.name}`"
            )
            return [Flaw(problem, "Draw values further from the cutoff.", rule.place)]
    return []
