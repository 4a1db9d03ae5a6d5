"""Writing a variant out as a question: its prompt, its asks and its worked solution."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache, partial
from itertools import groupby
from string import ascii_lowercase
from typing import Any

from msgspec import Struct, structs

from statquiz.answers import kind_of
from statquiz.answers.form import Form
from statquiz.authoring.exercise import Exercise
from statquiz.keys.conventions import EXCLUDED, departures, statement
from statquiz.keys.plan import Plan
from statquiz.keys.solver import Solver
from statquiz.papers.data_file import make_dataset, reading_notes
from statquiz.papers.figure_maker import make_figure, place_figures, placeholders
from statquiz.papers.figures import Figure
from statquiz.papers.paper import Part, Question
from statquiz.papers.variant import Variant
from statquiz.prose.on_demand import OnDemand
from statquiz.prose.printing import Printer, with_numbers

#: A worked solution, and the figures that it shows.
_Solution = tuple[str, dict[str, Figure]]


class Unworded(Struct, frozen=True):
    """A variant with its keyed `parts`, which is to be question `number`.

    With `points`, the parts share that total in their own proportions.
    """

    variant: Variant
    solver: Solver
    parts: Sequence[Part]
    number: int
    points: float | None


def make_question(
    variant: Variant, solver: Solver, parts: Sequence[Part], number: int, points: float | None
) -> Question:
    """Fill in the prose of one variant."""
    return make_questions(solver.plan, [Unworded(variant, solver, parts, number, points)])[0]


def make_questions(plan: Plan, variants: Sequence[Unworded]) -> list[Question]:
    """Fill in the prose of one exercise's variants, one text after another, for speed."""
    values = [plan.for_prose | each.solver.values for each in variants]
    prompts = plan.exercise.prompt.fill_each(values, exact=True)
    parts = list(map(_worded_parts, variants, values))
    solutions = _solutions(plan, [each.solver for each in variants], parts)
    return list(map(_question, variants, values, prompts, parts, solutions))


def _worded_parts(given: Unworded, prose: Mapping[str, Any]) -> tuple[Part, ...]:
    plan, exercise = given.solver.plan, given.solver.plan.exercise
    total = exercise.points if given.points is None else given.points
    shares = apportion(tuple([part.points for part in given.parts]), total)
    labels, worded = _labels(exercise, given.number), []
    for rule, part, label, share in zip(
        exercise.parts.values(), given.parts, labels, shares, strict=True
    ):
        ask = rule.ask.fill(prose, exact=True)
        row = rule.row.fill(prose, exact=True).strip() if rule.row else ""
        form = _in_language(part.form, plan.language)
        worded.append(Part(label, part.name, ask, share, form, part.key, row))
    return tuple(worded)


def _question(
    given: Unworded,
    prose: Mapping[str, Any],
    prompt: str,
    parts: tuple[Part, ...],
    solution: _Solution,
) -> Question:
    plan, variant = given.solver.plan, given.variant
    exercise = plan.exercise
    data = tuple([make_dataset(rule, variant.values, given.number) for rule in exercise.data])
    return Question(
        number=given.number,
        exercise=exercise.id,
        title=exercise.title,
        story=variant.story,
        values=variant.values,
        prompt=prompt,
        notes=(*reading_notes(data, variant.values), *_notes(plan, parts)),
        data=data,
        parts=parts,
        solution=solution[0],
        solution_figures=solution[1],
        figures=tuple([make_figure(each, prose, plan.functions) for each in exercise.figures]),
    )


def _in_language(form: Form, language: str) -> Form:
    return structs.replace(form, language=language) if kind_of(form).runs_code else form


@lru_cache(maxsize=256)
def _labels(exercise: Exercise, number: int) -> tuple[str, ...]:
    groups = groupby(exercise.parts.values(), lambda rule: rule.table or rule.name)
    return tuple(
        f"{number}{letter}.{row}" if rule.table else f"{number}{letter}"
        for letter, (_, rules) in zip(ascii_lowercase, groups, strict=False)
        for row, rule in enumerate(rules, 1)
    )


@lru_cache(maxsize=256)
def apportion(weights: tuple[float, ...], total: float) -> tuple[float, ...]:
    """Share `total` in hundredths that add up to it exactly; finer where a share would be tiny."""
    whole = sum(weights)
    if not whole:
        return weights
    exact = [total * weight / whole for weight in weights]
    fine = round(total, 2) != total or any(0 < share < 0.05 for share in exact)
    scale = 10_000 if fine else 100
    units = [int(share * scale + 1e-6) for share in exact]
    by_remainder = sorted(range(len(units)), key=lambda i: round(units[i] - exact[i] * scale, 6))
    for index in by_remainder[: round(total * scale) - sum(units)]:
        units[index] += 1
    return tuple(unit / scale for unit in units)


def _notes(plan: Plan, parts: Sequence[Part]) -> tuple[str, ...]:
    """Each convention that is narrowed to one value, where another would change an answer."""
    excluded = [m for part in parts for m in part.key.mistakes if m.name.startswith(EXCLUDED)]
    if not excluded:
        return ()
    targets = (target for mistake in excluded for target in mistake.targets)
    decisive = {name for each in targets for name in departures(each.conventions, plan.accepted)}
    return tuple(
        statement(name, values[0])
        for name, values in plan.accepted.items()
        if name in decisive and len(values) == 1
    )


class _Ticked(dict[str, Any]):
    """A `multi`'s answer as a mapping, in which only the right options are `in`."""

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and bool(self.get(name))


def _solutions(
    plan: Plan, solvers: Sequence[Solver], parts: Sequence[Sequence[Part]]
) -> list[_Solution]:
    solution, figures = plan.exercise.solution, plan.exercise.solution_figures
    if solution is None:
        return [("", {}) for _ in solvers]
    drawn = [name for figure in figures.values() for name in figure.names]
    names = dict.fromkeys((*solution.names, *drawn))
    values = [_for_solution(*each, names) for each in zip(solvers, parts, strict=True)]
    texts = solution.fill_each([v | placeholders(figures) for v in values] if figures else values)
    filled = zip(texts, values, strict=True)
    return [place_figures(text, figures, own, plan.functions) for text, own in filled]


def _for_solution(solver: Solver, parts: Sequence[Part], names: Iterable[str]) -> dict[str, Any]:
    """What a worked solution may print, with the parts and the working that are among `names`."""
    exercise = solver.plan.exercise
    prose = solver.plan.for_prose | solver.values
    for name in names:
        if name in exercise.parts:
            value = solver.first(exercise.parts[name].answer)
            prose[name] = _Ticked(value) if isinstance(value, dict) else value
        elif name in exercise.working:
            prose[name] = solver.plainly(exercise.working[name])
    keys = {part.name: partial(_printed_key, part) for part in parts}
    for table in {rule.table for rule in exercise.parts.values()} - {""}:
        cells = [part for part in parts if exercise.parts[part.name].table == table]
        keys[table] = partial(_printed_keys, cells)
    prose["key"] = OnDemand(keys)
    prose["options"] = OnDemand({part.name: partial(_option_rows, part) for part in parts})
    return prose


def _printed_key(part: Part) -> str:
    is_numbers = part.form.precision and not (part.form.variables or part.runs_code)
    return with_numbers(part.answer) if is_numbers else part.shown_answer


def _printed_keys(cells: Sequence[Part]) -> str:
    return Printer(exact=False).join(map(_printed_key, cells), ", ")


def _option_rows(part: Part) -> list[dict[str, Any]]:
    right = part.key.accepted[0].options
    return [
        {"letter": o.letter, "text": o.text, "feedback": o.feedback, "right": o.name in right}
        for o in part.form.options
    ]
