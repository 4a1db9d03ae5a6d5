"""Drawing an exercise's params, and checking them against its requirements."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from statquiz.formulas.draw import Draw
from statquiz.formulas.drawn_values import live, stored
from statquiz.formulas.formula import Formula, FormulaError
from statquiz.keys.plan import Plan
from statquiz.keys.solver import Solver
from statquiz.papers.variant import Flaw


class Params:
    """One draw of a story's params, apart from those that are `given`.

    `values` are as the ledger stores them. `solver` has them too. A `flaw` rules them out.
    """

    def __init__(
        self, plan: Plan, story: int, draw: Draw, given: Mapping[str, Any] | None = None
    ) -> None:
        self.values = {**plan.exercise.stories[story], **(given or {})}
        known = {name: live(value) for name, value in self.values.items()}
        self.solver = Solver(plan, known)
        self.flaw: Flaw | None = None
        self._scope = {**plan.exercise.pools, **known, "draw": draw}

    def draw(self, name: str) -> None:
        """Evaluate the next param, unless it was given."""
        if name not in self.values:
            value = self.values[name] = param_value(self.solver.plan, name, self._scope)
            self.solver.values[name] = self._scope[name] = live(value)


def draw_params(plan: Plan, draws: Sequence[Params]) -> None:
    """Fill in each draw's values, or give it a flaw. All go through one formula after another.

    A param that fails by chance, as a root of a negative number does, is such a flaw: `require`
    comes too late to guard it.
    """
    for name in plan.exercise.params:
        for each in draws:
            try:
                each.draw(name)
            except FormulaError as error:
                if not error.by_chance or error.place is None:
                    raise
                mend = "Mend the formula or its inputs."
                each.flaw = Flaw(error.problem.rstrip("."), mend, error.place)
                draws = [other for other in draws if other is not each]
    for condition in plan.exercise.require:
        mend = "Widen the ranges under `params`, or relax this condition."
        unmet = Flaw(f"`{condition.text}` did not hold", mend, condition.place)
        for each in draws:
            if not (each.flaw or _holds(condition, each.solver)):
                each.flaw = unmet


def param_value(plan: Plan, name: str, scope: Mapping[str, Any]) -> Any:
    """Evaluate one param, as plain data that the ledger can store."""
    formula = plan.exercise.params[name]
    value = formula.evaluate(scope, plan.functions)
    try:
        return stored(value)
    except ValueError as error:
        raise formula.failure(str(error), scope, by_chance=isinstance(value, float)) from None


def _holds(condition: Formula, solver: Solver) -> bool:
    value = solver.first(condition)
    if hasattr(value, "__len__"):
        what = "gives a list, not true or false; put it in `all(...)` or `any(...)`"
        raise condition.failure(what, {}, by_chance=False)
    return bool(value)
