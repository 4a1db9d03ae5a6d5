"""The drawn values of one exercise, and the question that they make."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from itertools import groupby
from string import ascii_lowercase, ascii_uppercase
from typing import Any

from msgspec import Struct, structs

from statquiz.answers import kind_of
from statquiz.answers.form import Form, Option
from statquiz.authoring.exercise import Exercise, PartRule
from statquiz.errors import Place
from statquiz.keys.conventions import EXCLUDED, departures, statement
from statquiz.keys.maker import KeyedForm, KeyInputs, follow_targets, make_keys
from statquiz.keys.plan import Plan
from statquiz.keys.solver import Solver
from statquiz.keys.targets import TargetMaker
from statquiz.papers.data_file import make_dataset, reading_notes
from statquiz.papers.figure_maker import make_figure, place_figures, placeholders
from statquiz.papers.figures import Figure
from statquiz.papers.paper import Part, Question
from statquiz.prose.on_demand import OnDemand
from statquiz.prose.printing import Printer, with_numbers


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
    return keyed.parts, [flaw for rule in rules for flaw in add_part(rule, [keyed])[0]]


def make_question(
    variant: Variant, solver: Solver, parts: Sequence[Part], number: int, points: float | None
) -> Question:
    """Fill in the prose. With `points`, the parts share that total in their own proportions."""
    plan, exercise = solver.plan, solver.plan.exercise
    prose = plan.for_prose | solver.values
    total = exercise.points if points is None else points
    shares = apportion(tuple([part.points for part in parts]), total)
    prompt = exercise.prompt.fill(prose, exact=True)
    rules = exercise.parts.values()
    asks = [rule.ask.fill(prose, exact=True) for rule in rules]
    rows = [rule.row.fill(prose, exact=True).strip() if rule.row else "" for rule in rules]
    forms = [_in_language(part.form, plan.language) for part in parts]
    names, keys = [part.name for part in parts], [part.key for part in parts]
    finished = tuple(map(Part, _labels(exercise, number), names, asks, shares, forms, keys, rows))
    solution, solution_figures = _solution(solver, finished)
    data = tuple(make_dataset(rule, variant.values, number) for rule in exercise.data)
    return Question(
        number=number,
        exercise=exercise.id,
        title=exercise.title,
        story=variant.story,
        values=variant.values,
        prompt=prompt,
        notes=(*reading_notes(data, variant.values), *_notes(plan, parts)),
        data=data,
        parts=finished,
        solution=solution,
        solution_figures=solution_figures,
        figures=tuple(make_figure(each, prose, plan.functions) for each in exercise.figures),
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


class _Ticked(dict[str, Any]):
    """A `multi`'s answer as a mapping, in which only the right options are `in`."""

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and bool(self.get(name))


def _solution(solver: Solver, parts: Sequence[Part]) -> tuple[str, dict[str, Figure]]:
    """The worked solution, and the figures that it shows."""
    exercise = solver.plan.exercise
    if exercise.solution is None:
        return "", {}
    figures = exercise.solution_figures
    drawn = [name for figure in figures.values() for name in figure.names]
    prose = solver.plan.for_prose | solver.values
    for name in dict.fromkeys((*exercise.solution.names, *drawn)):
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
    text = exercise.solution.fill(prose | placeholders(figures) if figures else prose)
    return place_figures(text, figures, prose, solver.plan.functions)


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
