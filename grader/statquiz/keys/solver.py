"""The values of an exercise's formulas on one variant."""

from __future__ import annotations

import itertools
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

import statref
from statquiz.errors import AuthorError
from statquiz.formulas.drawn_values import live
from statquiz.formulas.formula import Formula, FormulaError, Worked
from statquiz.keys.plan import Plan, Step
from statref.conventions import LATER_PERCENTILES

#: A value, followed by the extremes that it takes when it rests on a simulation.
Spread = tuple[Any, ...]
NO_CONVENTIONS: frozenset[str] = frozenset()

_PLAIN = frozenset((float, int, bool, str))
_FLOATS = frozenset((float, np.float64))
_SEQUENCES = frozenset((tuple, list))


class Solver:
    """Evaluates formulas on one variant, with the `own` answers of a student for some parts.

    Without `lower_rows`, a printed table is taken to have a row for any degrees of freedom.
    Without `all_percentiles`, the rules of MATLAB and Minitab are left out.
    """

    def __init__(
        self,
        plan: Plan,
        values: Mapping[str, Any],
        own: Mapping[str, Any] | None = None,
        *,
        lower_rows: bool = True,
        all_percentiles: bool = True,
    ) -> None:
        self.plan, self.lower_rows, self.all_percentiles = plan, lower_rows, all_percentiles
        self.replaced = frozenset(own or ())
        self._ways = plan.ways(self.replaced)
        self.values = {**plan.constants, **values, **(own or {})}
        self._solved: dict[Step, Spread] = {}
        self._worked: Worked = {}

    def ways(
        self, formula: Formula, *, excluded: bool, unsettled: frozenset[str] = NO_CONVENTIONS
    ) -> list[Step]:
        """A step for each accepted (or else `excluded`) setting that this solver allows.

        Settings that differ only in the `unsettled` conventions share a step, which raises
        `Needed` if they turn out to matter.
        """
        steps = self._ways[formula, excluded, unsettled]
        if not self.lower_rows:
            steps = [step for step in steps if not step.takes_lower_row]
        if not self.all_percentiles:
            steps = [s for s in steps if s.conventions.get("percentile") not in LATER_PERCENTILES]
        return steps

    def first_way(self, formula: Formula) -> Step:
        """The step that evaluates a formula under the course's first choice of conventions."""
        return self._ways[formula, False, NO_CONVENTIONS][0]

    def first(self, formula: Formula) -> Any:
        """The formula's value under the course's first choice of conventions."""
        return self.spread(self._ways[formula, False, NO_CONVENTIONS][0])[0]

    def plainly(self, formula: Formula) -> Any:
        """The formula's value for printing. Unlike a key, it may compute with a simulated value."""
        parts = self.plan.exercise.parts
        inputs = {name: self.first(parts[name].answer) for name in self.plan.inputs(formula)}
        return formula.evaluate(self.values | inputs, self.plan.functions, self._worked)

    def spread(self, step: Step) -> Spread:
        """The step's value, followed by its extremes if it rests on a simulation."""
        solved, values = self._solved, self.values
        if step in solved:
            return solved[step]
        is_simulated = False
        for name, earlier in step.inputs:
            if earlier not in solved:
                # Solving one input writes into `values`, so none is put there before all are.
                for _, each in step.inputs:
                    self.spread(each)
                return self.spread(step)
            found = solved[earlier]
            values[name] = found[0]
            if len(found) > 1:
                is_simulated = True
        try:
            value = step.run(values, step.functions, self._worked)
        except Exception as error:
            raise step.formula.explained(error, values, step.functions) from None
        lead = value[0] if type(value) in _SEQUENCES and value else value
        is_plain = type(lead) in _PLAIN and not step.simulates
        spread = (value,) if is_plain else _region(step, value)
        if is_simulated:
            spread += self._extremes(step)
        if step.is_kept or not is_plain:
            solved[step] = spread
        return spread

    def distinct_values(self, steps: Sequence[Step]) -> dict[Any, Step] | None:
        """Each value of one formula's steps with the first that gives it, where most agree.

        This is the short way for the usual formula, which gives a number or a list of them under
        every setting. For any other it gives None, and `spread` must be asked step by step.
        """
        solved, values, worked = self._solved, self.values, self._worked
        run, is_kept, found = steps[0].run, steps[0].is_kept, dict[Any, Step]()
        if steps[0].simulates:
            return None
        try:
            for step in steps:
                for name, earlier in step.inputs:
                    (values[name],) = solved.get(earlier) or self.spread(earlier)
                value = run(values, step.functions, worked)
                if type(value) is not float and type(value[0]) not in _FLOATS:
                    return None
                if is_kept:
                    solved[step] = (value,)
                found.setdefault(tuple(value) if type(value) is list else value, step)
        except Exception:
            return None
        return found

    def _extremes(self, step: Step) -> Spread:
        """What the step comes to at each corner of its inputs' regions."""
        names = [name for name, _ in step.inputs]
        corners = itertools.product(*[self._solved[earlier] for _, earlier in step.inputs])
        extremes: Spread = ()
        for corner in itertools.islice(corners, 1, None):
            self.values.update(zip(names, corner, strict=True))
            try:
                value = step.formula.evaluate(self.values, step.functions, self._worked)
            except FormulaError:
                continue
            extremes += _region(step, value)
        return extremes


def solver_for(plan: Plan, values: Mapping[str, Any]) -> Solver:
    """A solver for a variant whose values are as the ledger stores them."""
    return Solver(plan, {name: live(value) for name, value in values.items()})


def _region(step: Step, value: Any) -> Spread:
    if isinstance(value, statref.Simulated):
        return (float(value), value.low, value.high)
    if isinstance(value, (tuple, list)) and value and isinstance(value[0], statref.Simulated):
        if all(isinstance(each, statref.Simulated) for each in value):
            ends = [(each.low, each.high) for each in value]
            # Later parts compute with an interval's ends; a function's results only need bands.
            corners = itertools.product(*ends) if len(ends) <= 2 else zip(*ends, strict=True)
            return (tuple(map(float, value)), *corners)
    elif not step.simulates or step.formula.outermost == "observed":
        return (value,)
    raise AuthorError(
        f"`{step.formula.text}` computes with a simulated value, and so loses its region.",
        "Make the simulated value a part of its own, and name that part here.",
        step.formula.place,
    )
