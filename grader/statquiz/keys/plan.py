"""An exercise under a course's conventions: every way in which each formula is to be evaluated."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from statquiz.authoring.conventions import DEFAULTS
from statquiz.authoring.exercise import Conventions, Exercise
from statquiz.formulas.formula import Compiled, Formula
from statquiz.keys import conventions
from statquiz.keys.conventions import Setting
from statref.conventions import LATER_PERCENTILES, SELDOM_NEEDED


@dataclass(frozen=True, slots=True, eq=False)
class Step:
    """A formula under one setting of the conventions that can reach it, with the parts it names.

    A plan makes each step once, so steps are told apart by identity.
    """

    formula: Formula
    run: Compiled
    conventions: dict[str, str]
    functions: dict[str, Any]
    inputs: tuple[tuple[str, Step], ...]
    simulates: bool
    takes_lower_row: bool
    #: Whether its value may be asked for again, as an answer's is, or a function's results are.
    is_kept: bool

    @property
    def work(self) -> object:
        """What is computed. Settings share it where the formula overrules their difference."""
        functions = tuple(map(id, self.functions.values()))
        return self.formula, functions, tuple(each.work for _, each in self.inputs)


class Ways(dict[tuple[Formula, bool, frozenset[str]], list[Step]]):
    """A step for each setting that can change a formula's value, the course's first choice first.

    A key has the formula, whether to give the settings that the course excludes in place of those
    that it accepts, and the conventions to leave unsettled.
    """

    def __init__(self, find: Callable[[Formula, bool, frozenset[str]], list[Step]]) -> None:
        self._find = find

    def __missing__(self, key: tuple[Formula, bool, frozenset[str]]) -> list[Step]:
        return self.setdefault(key, self._find(*key))


class Plan:
    """How to evaluate an exercise's formulas under a course's conventions.

    It knows which parts and conventions each formula depends on. That is the same on every paper,
    so each step is worked out once, when it is first needed.
    """

    def __init__(self, exercise: Exercise, course: Conventions, language: str = "python") -> None:
        self.exercise = exercise
        self.language = language
        self.accepted = DEFAULTS | course | exercise.conventions
        self._declared = {
            name: names
            for name, function in exercise.functions.items()
            if (names := conventions.declared(function))
        }
        #: The conventions that are worth leaving unsettled. An author's own code needs a value.
        self.seldom_needed = frozenset(
            name
            for name in SELDOM_NEEDED
            if len(self.accepted[name]) > 1 and exercise.files.reference is None
        )
        self._bound: dict[tuple[str, Setting], Any] = {}
        self._reaching: dict[tuple[Formula, frozenset[str]], frozenset[str]] = {}
        self._steps: dict[tuple[Formula, Setting, frozenset[str]], Step] = {}
        self._ways: dict[frozenset[str], Ways] = {}
        self._given = {*exercise.params, *exercise.stories[0], *exercise.parts}
        #: What formulas see besides a variant's values. An option's name stands for itself.
        self.constants: dict[str, Any] = {
            **{o.name: o.name for part in exercise.parts.values() for o in part.options},
            **{name: np.array(points) for name, points in exercise.variables.items()},
        }
        first = tuple((name, values[0]) for name, values in self.accepted.items())
        #: The functions for params and worked solutions.
        self.functions = self._functions_for(exercise.functions, first)
        #: What prose sees besides a variant's values. No formula sees `language`, so no key does.
        self.for_prose: dict[str, Any] = {"language": language} | {
            name: self.functions[name] for name in self.functions.keys() & exercise.names_in_prose
        }

    def inputs(self, formula: Formula) -> tuple[str, ...]:
        """The parts that a formula names."""
        return tuple(name for name in formula.names if name in self.exercise.parts)

    def ways(self, replaced: frozenset[str]) -> Ways:
        """The steps of each formula, where the `replaced` parts are given, as a student's are."""
        if replaced not in self._ways:
            self._ways[replaced] = Ways(partial(self._distinct_steps, replaced))
        return self._ways[replaced]

    def _distinct_steps(
        self, replaced: frozenset[str], formula: Formula, excluded: bool, unsettled: frozenset[str]
    ) -> list[Step]:
        relevant = self._relevant(formula, replaced)
        allowed, ruled_out = conventions.combinations(relevant, self.accepted)
        distinct: dict[object, Step] = {}
        for setting in ruled_out if excluded else allowed:
            step = self._step(formula, conventions.without(setting, unsettled), replaced)
            is_later = step.conventions.get("percentile") in LATER_PERCENTILES
            distinct.setdefault((step.work, step.takes_lower_row, is_later), step)
        return list(distinct.values())

    def _step(self, formula: Formula, setting: Setting, replaced: frozenset[str]) -> Step:
        relevant = self._relevant(formula, replaced)
        setting = tuple(pair for pair in setting if pair[0] in relevant)
        key = formula, setting, replaced
        if key not in self._steps:
            inputs = tuple(
                (name, self._step(self.exercise.parts[name].answer, setting, replaced))
                for name in self.inputs(formula)
                if name not in replaced
            )
            functions = self._functions_for((*formula.calls, *formula.names), setting, formula)
            words = conventions.plain(setting, self.accepted)
            lower = conventions.takes_lower_row(relevant, setting)
            is_kept = any(p.answer is formula or p.inputs for p in self.exercise.parts.values())
            self._steps[key] = Step(
                formula, formula.run, words, functions, inputs, formula.simulates, lower, is_kept
            )
        return self._steps[key]

    def _functions_for(
        self, names: Iterable[str], setting: Setting, formula: Formula | None = None
    ) -> dict[str, Any]:
        """The functions of these names, with the setting built in where `formula` leaves it open.

        Settings that agree on what a function takes share one object, and so the working too.
        """
        known = self.exercise.functions
        functions = {name: known[name] for name in names if name in known}
        for name in functions.keys() & self._declared.keys():
            free = self._declared[name]
            if formula and formula.keywords:
                free -= formula.always_given(name)
            taken = tuple(pair for pair in setting if pair[0] in free)
            bound = partial(known[name], **dict(taken)) if taken else known[name]
            functions[name] = self._bound.setdefault((name, taken), bound)
        return functions

    def _relevant(self, formula: Formula, replaced: frozenset[str]) -> frozenset[str]:
        """The conventions that can reach a formula, when the `replaced` parts are given."""
        if (formula, replaced) not in self._reaching:
            used = [*formula.calls, *(name for name in formula.names if name not in self._given)]
            found = {each for name in used for each in self._declared.get(name, ())}
            for name in set(self.inputs(formula)) - replaced:
                found |= self._relevant(self.exercise.parts[name].answer, replaced)
            self._reaching[formula, replaced] = frozenset(found)
        return self._reaching[formula, replaced]
