"""Running an exercise's `examples`: known cases that its formulas must reproduce."""

from __future__ import annotations

import re
from collections.abc import Iterator

from statquiz.answers import KINDS
from statquiz.answers.parsing import Unreadable
from statquiz.authoring.exercise import Example, Exercise, PartRule
from statquiz.checks.findings import Finding
from statquiz.errors import AuthorError
from statquiz.formulas.draw import Draw
from statquiz.formulas.drawn_values import stored
from statquiz.keys.maker import KeyInputs, make_keys, right_options
from statquiz.keys.plan import Plan
from statquiz.keys.solver import Solver
from statquiz.papers.params import Params

_MEND = "Mend the formula or the example. A param that an example leaves out is drawn at random."


def example_faults(exercise: Exercise) -> Iterator[Finding]:
    """A fault for each answer in the exercise's `examples` that its key does not reproduce."""
    for example in exercise.examples:
        try:
            yield from _faults(exercise, example)
        except AuthorError as error:
            problem = f"This example cannot be run. {error.place}: {error.problem}"
            yield Finding(problem, error.mend, example.place, fault=True)


def _faults(exercise: Exercise, example: Example) -> Iterator[Finding]:
    plan = Plan(exercise, example.conventions)
    given = {name: stored(f.evaluate({}, plan.functions)) for name, f in example.params.items()}
    story = max(
        range(len(exercise.stories)),
        key=lambda i: sum(exercise.stories[i].get(name) == given[name] for name in given),
    )
    params = Params(plan, story, Draw("example", exercise.id), given)
    for name in exercise.params:
        params.draw(name)
    solver = params.solver
    for name, (expected, place) in example.answers.items():
        part = exercise.parts[name]
        differing = _other_options if part.options else _other_answer
        try:
            if found := differing(part, solver, expected):
                problem = f"The example has {expected} for `{name}`, but its formula gives {found}."
                yield Finding(problem, _MEND, place, fault=True)
        except Unreadable as error:
            yield Finding(f"`{expected}` cannot be read.", error.cause, place, fault=True)


def _other_options(part: PartRule, solver: Solver, expected: str) -> str:
    """The right options, unless they are those expected."""
    right, names = set(right_options(part, solver)), set(re.findall(r"\w+", expected))
    if KINDS[part.kind].together:
        right &= {o.name for o in part.options if o.when is None or solver.first(o.when)}
        agrees = names == right
    else:
        agrees = bool(names) and names <= right
    return "" if agrees else ", ".join(sorted(right)) or "no option"


def _other_answer(part: PartRule, solver: Solver, expected: str) -> str:
    """The key, unless the expected answer passes or is the key with a digit fewer than asked."""
    kind = KINDS[part.kind]
    (keyed,) = make_keys(part, [KeyInputs(solver, (), solver.plan.for_prose | solver.values)])
    reading = kind.read(expected, keyed.form)
    agrees = any(
        kind.matches(reading, target) or kind.is_rounding(reading, target, close=True)
        for target in keyed.key.accepted
    )
    return "" if agrees else kind.write(keyed.key.accepted[0], keyed.form)
