"""From a part's formulas to targets, under each setting of the conventions."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from statquiz.answers import KINDS
from statquiz.answers.form import Precision
from statquiz.answers.kinds.kind import NumericKind, OptionKind, finite
from statquiz.answers.kinds.word import WordKind
from statquiz.answers.results.keyed import Results
from statquiz.answers.target import Target
from statquiz.authoring.exercise import PartRule
from statquiz.formulas.formula import Formula, FormulaError
from statquiz.keys.expression_text import expression_text
from statquiz.keys.plan import Step
from statquiz.keys.solver import NO_CONVENTIONS, Solver, Spread
from statquiz.keys.tolerance import Tolerance
from statref.conventions import Needed

#: What a formula comes to: numbers or option names, followed by their extremes if it is simulated.
Outcome = tuple[tuple[Any, ...], ...]

_NUMERIC = {name: kind for name, kind in KINDS.items() if isinstance(kind, NumericKind)}
_FEW_SETTINGS = 2
_tolerance = lru_cache(maxsize=256)(Tolerance)


def first_outcome(part: PartRule, solver: Solver, formula: Formula) -> Outcome:
    """The outcome under the course's first conventions."""
    (first,) = _outcomes(part, solver, [solver.first_way(formula)], True)
    return first


def outcomes(
    part: PartRule,
    solver: Solver,
    formula: Formula,
    *,
    excluded: bool = False,
    required: bool = False,
) -> dict[Outcome, Step]:
    """The distinct outcomes under the accepted settings, or under the `excluded` ones.

    A setting is left out where it has no value, as with n − 1 for a sample of one. If an outcome
    is `required`, the course's first setting must have one.
    """
    unsettled = NO_CONVENTIONS if excluded else solver.plan.seldom_needed
    while True:
        steps = solver.ways(formula, excluded=excluded, unsettled=unsettled)
        try:
            found = len(steps) > _FEW_SETTINGS and _plain_outcomes(part, solver, steps)
            return found or _outcomes(part, solver, steps, required)
        except Needed as needed:
            unsettled -= {needed.convention}


def _plain_outcomes(part: PartRule, solver: Solver, steps: Sequence[Step]) -> dict[Outcome, Step]:
    """The short way for a formula that gives plain numbers. For any other it finds nothing."""
    found: dict[Outcome, Step] = {}
    if (kind := _NUMERIC.get(part.kind)) and (values := solver.distinct_values(steps)):
        try:
            for value, step in values.items():
                found.setdefault((kind.numbers(value),), step)
        except ValueError:
            return {}  # The longer way says why, or leaves that setting out.
    return found


def _outcomes(
    part: PartRule, solver: Solver, steps: Iterable[Step], required: bool
) -> dict[Outcome, Step]:
    found: dict[Outcome, Step] = {}
    kind = _NUMERIC.get(part.kind)
    for step in steps:
        try:
            spread = solver.spread(step)
            try:
                if kind is None:
                    found.setdefault(_in_words(part, spread), step)
                elif len(spread) == 1:
                    found.setdefault((kind.numbers(spread[0]),), step)
                else:
                    found.setdefault(_corners(kind, spread), step)
            except ValueError as error:
                what = f"is no answer of the kind `{part.kind}`: {error}"
                by_chance = isinstance(spread[0], (float, int, tuple))
                raise step.formula.failure(what, solver.values, by_chance=by_chance) from None
        except FormulaError as error:
            if not error.by_chance or (required and not found):
                raise
    return found


def _in_words(part: PartRule, spread: Spread) -> Outcome:
    if isinstance(kind := KINDS[part.kind], WordKind):
        return (kind.spellings(spread[0]),)
    if len(spread) == 1:
        return (_option_names(part, spread[0]),)
    return tuple(dict.fromkeys([_option_names(part, each) for each in spread]))


def _corners(kind: NumericKind[Any], spread: Spread) -> Outcome:
    """A simulated value, and those of its extremes that are answers of this kind."""
    corners = [kind.numbers(kind.nearest(spread[0]))]
    for value in spread[1:]:
        try:
            corners.append(kind.numbers(kind.nearest(value)))
        except ValueError:
            continue
    return tuple(corners)


class TargetMaker:
    """Turns one part's outcomes into targets, with the tolerance of one variant."""

    __slots__ = ("_part", "_solver", "kind", "tolerance")

    def __init__(self, part: PartRule, solver: Solver) -> None:
        self.kind, self._part, self._solver = KINDS[part.kind], part, solver
        self.tolerance = None
        if numeric := _NUMERIC.get(part.kind):
            rule = part.tolerance
            try:
                self.tolerance = _tolerance(rule.rule, finite(solver.first(rule.amount)), numeric)
            except ValueError as error:
                what = f"is no tolerance: {error}"
                raise rule.amount.failure(what, solver.values, by_chance=False) from None

    def precision(self, keys: Sequence[Outcome]) -> Precision | None:
        """The digits that the paper asks for, or None if the answer is not rounded."""
        return self.tolerance.precision(keys) if self.tolerance else None

    def targets(self, found: dict[Outcome, Step], precision: Precision | None) -> list[Target]:
        """What a typed answer is compared with, for each of the outcomes."""
        if not (tolerance := self.tolerance):
            return [target for each, step in found.items() for target in self._worded(each, step)]
        targets, is_function = [], self._part.variables or self.kind.runs_code
        for each, step in found.items():
            simulated = len(each) > 1
            bands = tolerance.bands(each, precision, simulated and step.simulates)
            if is_function:
                targets.append(Target(bands, (), step.conventions, simulated, *self._beside(step)))
            else:
                targets.append(Target(bands, (), step.conventions, simulated))
        return targets

    def _beside(self, step: Step) -> tuple[str, tuple[Any, ...]]:
        """What numbers do not say: an expression's text, or the shapes of a function's results."""
        if self._part.variables:
            return expression_text(step.formula, solver=self._solver), ()
        results = self._solver.spread(step)[0]
        return "", results.shapes if isinstance(results, Results) else ()

    def _worded(self, outcome: Outcome, step: Step) -> list[Target]:
        if isinstance(self.kind, WordKind):
            return [Target(conventions=step.conventions, text=term) for term in outcome[0]]
        if not isinstance(self.kind, OptionKind):
            return []
        answers = outcome if self.kind.together else [(n,) for names in outcome for n in names]
        return [Target((), names, step.conventions, len(outcome) > 1) for names in answers]


def _option_names(part: PartRule, value: Any) -> tuple[str, ...]:
    if isinstance(value, dict):
        value = [name for name, applies in value.items() if applies]
    names = [value] if isinstance(value, str) or not hasattr(value, "__len__") else list(value)
    known = [option.name for option in part.options]
    for name in names:
        if not isinstance(name, str) or name not in known:
            raise ValueError(f"`{name}` is none of its options ({', '.join(known)})")
    return tuple(sorted(set(names)) if len(names) > 1 else names)
