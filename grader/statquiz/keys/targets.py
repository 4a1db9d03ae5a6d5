"""From a part's formulas to targets, under each setting of the conventions."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import statref
from statquiz.answers import KINDS
from statquiz.answers.form import Precision
from statquiz.answers.kind import NumericKind, OptionKind, finite
from statquiz.answers.target import Target
from statquiz.authoring.exercise import PartRule
from statquiz.authoring.formula import Formula, FormulaError
from statquiz.keys.conventions import Setting, plain
from statquiz.keys.solver import Solver
from statquiz.keys.spelling import spelled
from statquiz.keys.tolerance import Tolerance

#: What a formula comes to: numbers or option names, followed by their extremes if it is simulated.
Outcome = tuple[tuple[Any, ...], ...]


def outcome(part: PartRule, solver: Solver, formula: Formula, setting: Setting) -> Outcome:
    kind = KINDS[part.kind]
    first, *extremes = solver.spread(formula, setting)
    try:
        if not isinstance(kind, NumericKind):
            return tuple(dict.fromkeys(_option_names(part, each) for each in (first, *extremes)))
        corners = [kind.numbers(kind.nearest(first) if extremes else first)]
    except ValueError as error:
        what = f"is no answer of the kind `{part.kind}`: {error}"
        by_chance = isinstance(first, float | int | tuple)
        raise formula.failure(what, solver.values, by_chance=by_chance) from None
    for value in extremes:
        with suppress(ValueError):
            corners.append(kind.numbers(kind.nearest(value)))
    return tuple(corners)


def outcomes(
    part: PartRule, solver: Solver, formula: Formula, *, excluded: bool = False
) -> dict[Outcome, Setting]:
    """The distinct outcomes under the accepted settings, or under the `excluded` ones.

    A setting is left out where it has no value, as with n − 1 for a sample of one.
    """
    found: dict[Outcome, Setting] = {}
    for setting in solver.plan.settings(solver.plan.relevant(formula, solver.replaced))[excluded]:
        try:
            found.setdefault(outcome(part, solver, formula, setting), setting)
        except FormulaError as error:
            if not error.by_chance:
                raise
    return found


class Aim:
    """Turns one part's outcomes into targets, with the tolerance of one variant."""

    def __init__(self, part: PartRule, solver: Solver) -> None:
        self.kind = KINDS[part.kind]
        self.tolerance = None
        self._spelled = partial(spelled, solver=solver) if part.variables else None
        if isinstance(self.kind, NumericKind):
            rule = part.tolerance
            try:
                self.tolerance = Tolerance(rule.rule, finite(solver.first(rule.amount)), self.kind)
            except ValueError as error:
                what = f"is no tolerance: {error}"
                raise rule.amount.failure(what, solver.values, by_chance=False) from None

    def precision(self, keys: Sequence[Outcome]) -> Precision | None:
        return self.tolerance.precision(keys) if self.tolerance else None

    def targets(
        self, formula: Formula, found: dict[Outcome, Setting], precision: Precision | None
    ) -> Iterator[Target]:
        region = not statref.SIMULATORS.isdisjoint(formula.calls)
        for each, setting in found.items():
            conventions, simulated = plain(setting), len(each) > 1
            if self.tolerance:
                bands = self.tolerance.bands(each, precision, region=region and simulated)
                text = self._spelled(formula) if self._spelled else ""
                yield Target(bands, (), conventions, simulated, text)
            elif isinstance(self.kind, OptionKind):
                for names in each:
                    for options in [names] if self.kind.together else [(n,) for n in names]:
                        yield Target((), options, conventions, simulated)


def _option_names(part: PartRule, value: Any) -> tuple[str, ...]:
    if isinstance(value, dict):
        value = [name for name, applies in value.items() if applies]
    names = [value] if isinstance(value, str) or not hasattr(value, "__len__") else list(value)
    known = [option.name for option in part.options]
    for name in names:
        if not isinstance(name, str) or name not in known:
            raise ValueError(f"`{name}` is none of its options ({', '.join(known)})")
    return tuple(sorted(set(names)))
