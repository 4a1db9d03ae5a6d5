"""What a part should come to, given the student's own earlier answers."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any

from msgspec import Struct

from statquiz.answers.target import Target
from statquiz.authoring.exercise import PartRule
from statquiz.formulas.formula import FormulaError
from statquiz.keys.key import KnownMistake
from statquiz.keys.maker import follow_mistakes, follow_targets
from statquiz.keys.plan import Plan
from statquiz.keys.solver import Solver, solver_for
from statquiz.keys.targets import TargetMaker
from statquiz.marking.marks import Verdict
from statquiz.papers.paper import Part, Question

#: Gives an exercise by its id. It is called only when an answer may follow from an earlier one.
Plans = Callable[[str], Plan]

# Every subset is tried unless a part draws on over eight answers at once; then the fullest are.
MOST_SUBSETS = 256


class EarlierAnswer(Struct, frozen=True):
    """A student's readable answer to an earlier part.

    It is `sound` unless it is degenerate, and `faithful` if it is accepted or only lacks a digit.
    """

    label: str
    value: Any
    verdict: Verdict
    sound: bool
    faithful: bool


class Substitution(Struct, frozen=True):
    """A solver that uses some of a student's own earlier answers in place of the key's.

    `slips` holds the labels of those answers that were not correct.
    """

    solver: Solver
    slips: tuple[str, ...]


class FollowThrough:
    """Works out what later parts of a question come to, from the answers marked so far.

    Where an answer's two readings earn the same, later parts follow the first, or with
    `takes_second` the second.
    """

    def __init__(self, question: Question, plans: Plans, *, takes_second: bool = False) -> None:
        self.takes_second = takes_second
        self.question = question
        self.plans = plans
        self.earlier: dict[str, EarlierAnswer] = {}

    @cached_property
    def _key(self) -> Solver:
        return solver_for(self.plans(self.question.exercise), self.question.values)

    def substitutions(self, part: Part) -> list[Substitution]:
        """Each way to use the student's earlier answers, those with fewest wrong ones first."""
        names = [name for name in part.key.follows if name in self.earlier]
        if not names:
            return []
        rule = self._rule(part)
        usable = frozenset(name for name in names if self._usable(name, rule))
        subsets = {self._reached(rule, usable): usable}
        queue = list(subsets)
        for reached in queue:
            for name in sorted(reached):
                fewer = subsets[reached] - {name}
                if len(queue) < MOST_SUBSETS and (key := self._reached(rule, fewer)) not in subsets:
                    subsets[key] = fewer
                    queue.append(key)
        substitutions = [
            self._substitution(part, [name for name in names if name in each])
            for each in queue
            if each
        ]
        return sorted(substitutions, key=lambda substitution: len(substitution.slips))

    def targets(self, part: Part, substitution: Substitution) -> tuple[Target, ...]:
        """The answers to the part that are right under this substitution."""
        rule = self._rule(part)
        return follow_targets(rule, TargetMaker(rule, self._key), substitution.solver, part.form)

    def mistakes(self, part: Part, substitution: Substitution) -> Iterator[KnownMistake]:
        """The part's known mistakes under this substitution."""
        rule = self._rule(part)
        return follow_mistakes(
            rule, TargetMaker(rule, self._key), substitution.solver, part.form, part.key
        )

    def _rule(self, part: Part) -> PartRule:
        return self._key.plan.exercise.parts[part.name]

    def _substitution(self, part: Part, names: list[str]) -> Substitution:
        own = {name: self.earlier[name] for name in names}
        slips = tuple(each.label for each in own.values() if each.verdict is not Verdict.CORRECT)
        values = {name: each.value for name, each in own.items()}
        solver = Solver(
            self._key.plan,
            self._key.values,
            values,
            lower_rows=part.key.lower_rows,
            all_percentiles=part.key.all_percentiles,
        )
        return Substitution(solver, slips)

    def _usable(self, name: str, later: PartRule) -> bool:
        answer = self.earlier[name]
        if answer.faithful:
            return True
        if not later.follow_through or not answer.sound:
            return False
        plan = self._key.plan
        possible = plan.exercise.parts[name].possible
        try:
            values = {**self._key.values, name: answer.value}
            return possible is None or bool(possible.evaluate(values, plan.functions))
        except FormulaError:
            return False

    def _reached(self, rule: PartRule, subset: frozenset[str]) -> frozenset[str]:
        """The members of a subset that are not hidden behind other members."""
        plan = self._key.plan
        named = {name for formula in rule.answers for name in plan.inputs(formula)}
        for name in reversed(rule.follows):
            if name in named and name not in subset:
                named.update(plan.inputs(plan.exercise.parts[name].answer))
        return subset & named
