"""The values of an exercise's parts, under a setting of the conventions."""

from __future__ import annotations

import itertools
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import numpy as np

import statref
from statquiz.authoring.conventions import DEFAULTS
from statquiz.authoring.exercise import Conventions, Exercise
from statquiz.authoring.formula import Formula, FormulaError
from statquiz.errors import AuthorError
from statquiz.keys import conventions
from statquiz.keys.conventions import Setting

#: A value, followed by the extremes that it takes when it rests on a simulation.
Spread = tuple[Any, ...]


class Plan:
    """What is the same on every paper: which parts and conventions each formula depends on."""

    def __init__(self, exercise: Exercise, course: Conventions) -> None:
        self.exercise = exercise
        self.accepted = DEFAULTS | course | exercise.conventions
        self._declared = {
            name: names
            for name, function in exercise.functions.items()
            if (names := conventions.declared(function))
        }
        self._functions: dict[Setting, dict[str, Any]] = {}
        self._inputs: dict[Formula, tuple[str, ...]] = {}
        self._relevant: dict[tuple[Formula, frozenset[str]], frozenset[str]] = {}
        self._settings: dict[frozenset[str], tuple[list[Setting], list[Setting]]] = {}
        self._given = {*exercise.params, *exercise.stories[0], *exercise.parts}
        #: What formulas see besides a variant's values. An option's name stands for itself.
        self.constants: dict[str, Any] = {
            **{o.name: o.name for part in exercise.parts.values() for o in part.options},
            **{name: np.array(points) for name, points in exercise.variables.items()},
        }
        self.first: Setting = tuple((name, values[0]) for name, values in self.accepted.items())
        #: The functions for params and worked solutions.
        self.functions = self.functions_for(self.first)

    def functions_for(self, setting: Setting) -> dict[str, Any]:
        """The functions with the setting built in."""
        if setting not in self._functions:
            functions = self.exercise.functions
            self._functions[setting] = functions | {
                name: conventions.bound(functions[name], setting) for name in self._declared
            }
        return self._functions[setting]

    def inputs(self, formula: Formula) -> tuple[str, ...]:
        """The parts that a formula names."""
        if formula not in self._inputs:
            self._inputs[formula] = tuple(n for n in formula.names if n in self.exercise.parts)
        return self._inputs[formula]

    def relevant(self, formula: Formula, replaced: frozenset[str] = frozenset()) -> frozenset[str]:
        """The conventions that can reach a formula, when the `replaced` parts are given."""
        if (formula, replaced) not in self._relevant:
            used = [*formula.calls, *(name for name in formula.names if name not in self._given)]
            found = {each for name in used for each in self._declared.get(name, ())}
            for name in set(self.inputs(formula)) - replaced:
                found |= self.relevant(self.exercise.parts[name].answer, replaced)
            self._relevant[formula, replaced] = frozenset(found)
        return self._relevant[formula, replaced]

    def settings(self, names: frozenset[str]) -> tuple[list[Setting], list[Setting]]:
        """The accepted and the excluded settings of these conventions."""
        if names not in self._settings:
            self._settings[names] = conventions.combinations(names, self.accepted)
        return self._settings[names]


class Solver:
    """Evaluates formulas on one variant, with the `own` answers of a student for some parts."""

    def __init__(
        self, plan: Plan, values: Mapping[str, Any], own: Mapping[str, Any] | None = None
    ) -> None:
        self.plan = plan
        self.own = own or {}
        self.replaced = frozenset(self.own)
        self.values = {**plan.constants, **values}
        self._solved: dict[tuple[Formula, Setting], Spread] = {}

    def first(self, formula: Formula) -> Any:
        """The value under the course's first conventions."""
        return self.spread(formula, self.plan.first)[0]

    def plainly(self, formula: Formula) -> Any:
        """The same, only to be printed: a simulated value is not held to its region."""
        parts = self.plan.exercise.parts
        inputs = {name: self.first(parts[name].answer) for name in self.plan.inputs(formula)}
        return formula.evaluate(self.values | inputs, self.plan.functions)

    def spread(self, formula: Formula, setting: Setting) -> Spread:
        if setting:
            relevant = self.plan.relevant(formula, self.replaced)
            if len(relevant) < len(setting):
                setting = tuple(pair for pair in setting if pair[0] in relevant)
        if (formula, setting) not in self._solved:
            self._solved[formula, setting] = self._solve(formula, setting)
        return self._solved[formula, setting]

    def _solve(self, formula: Formula, setting: Setting) -> Spread:
        names = self.plan.inputs(formula)
        parts = self.plan.exercise.parts
        inputs = [
            (self.own[name],) if name in self.own else self.spread(parts[name].answer, setting)
            for name in names
        ]
        functions = self.plan.functions_for(setting)
        corners = itertools.product(*inputs)
        self.values.update(zip(names, next(corners), strict=True))
        spread = _with_region(formula, formula.evaluate(self.values, functions))
        for corner in corners:
            self.values.update(zip(names, corner, strict=True))
            with suppress(FormulaError):
                spread += _with_region(formula, formula.evaluate(self.values, functions))
        return spread


def _with_region(formula: Formula, value: Any) -> Spread:
    if isinstance(value, statref.Simulated):
        return (float(value), value.low, value.high)
    if isinstance(value, tuple | list) and value and isinstance(value[0], statref.Simulated):
        if all(isinstance(each, statref.Simulated) for each in value):
            ends = [(each.low, each.high) for each in value]
            # Later parts compute with an interval's ends; a function's results only need bands.
            corners = itertools.product(*ends) if len(ends) <= 2 else zip(*ends, strict=True)
            return (tuple(map(float, value)), *corners)
    elif statref.SIMULATORS.isdisjoint(formula.calls) or formula.outermost == "observed":
        return (value,)
    raise AuthorError(
        f"`{formula.text}` computes with a simulated value, and so loses its region.",
        "Make the simulated value a part of its own, and name that part here.",
        formula.place,
    )
