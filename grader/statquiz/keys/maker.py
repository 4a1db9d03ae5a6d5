"""Making the key of one part on one paper."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import chain
from typing import Any

from msgspec import Struct, structs

from statquiz.answers import KINDS
from statquiz.answers.form import Form, Option
from statquiz.answers.kinds.interval import is_one_sided
from statquiz.answers.target import Target
from statquiz.authoring.exercise import MistakeRule, PartRule
from statquiz.errors import AuthorError
from statquiz.formulas.drawn_values import stored
from statquiz.formulas.formula import Formula
from statquiz.keys.conventions import objection
from statquiz.keys.key import NO_MODEL_ANSWER, Key, KnownMistake
from statquiz.keys.plan import Step
from statquiz.keys.solver import Solver
from statquiz.keys.targets import Outcome, TargetMaker, first_outcome, outcomes
from statref.conventions import CONVENTIONS

# Two numbers that agree to nine digits, and have more than six, are not alike by chance.
_SAME = "{:.9g}"
_SHORT = "{:.6g}"


class KeyedForm(Struct, frozen=True):
    """A part's form and key.

    `blurred` names the mistakes that the key leaves out because they could pass as right.
    """

    form: Form
    key: Key
    blurred: tuple[str, ...]


def right_options(part: PartRule, solver: Solver) -> tuple[str, ...]:
    """The options of the whole pool that the part's `answer` names."""
    return first_outcome(part, solver, part.answer)[0]


def make_key(
    part: PartRule,
    solver: Solver,
    options: tuple[Option, ...],
    prose: Mapping[str, Any],
    *,
    until_blurred: bool = False,
) -> KeyedForm:
    """Work out a part's form, its accepted answers and its known mistakes on one variant.

    `options` are those on the paper, and `prose` holds the values that feedback may print. With
    `until_blurred`, the work stops at the first mistake that could pass as right.
    """
    kind = KINDS[part.kind]
    if kind.by_hand:
        model = " ".join(part.model.fill(prose).split()) if part.model else NO_MODEL_ANSWER
        return KeyedForm(Form(part.kind), Key((Target(text=model),)), ())
    maker = TargetMaker(part, solver)
    right = [outcomes(part, solver, formula, required=True) for formula in part.answers]
    keys = [*chain(*right)]
    precision = maker.precision(keys)
    inputs = _inputs(part.inputs, solver) if part.inputs else ()
    form = Form(part.kind, part.unit, options, precision, part.variables, part.signature, inputs)
    accepted = _shown(chain(*[maker.targets(found, precision) for found in right]), form)
    if accepted and is_one_sided(accepted[0]):
        form = structs.replace(form, one_sided=True)
    if inputs:
        form = structs.replace(
            form, takes_tables=any(each.shapes for each in accepted), takes_dicts=True
        )
    mistakes, blurred = [], []
    for rule in part.mistakes:
        if rule.when is not None and not solver.first(rule.when):
            continue
        targets = _shown(maker.targets(outcomes(part, solver, rule.answer), precision), form)
        if not targets:
            continue
        if not kind.could_pass(targets, accepted):
            mistakes.append(
                KnownMistake(rule.name, targets, rule.feedback.fill(prose), rule.credit)
            )
        elif not _is_a_convention(part, solver, rule, keys):
            blurred.append(rule.name)
            if until_blurred:
                return KeyedForm(form, Key(accepted), tuple(blurred))
    excluded = _excluded(part, solver, maker, form, keys, accepted)
    if options:
        # An option that another course would accept hears that first, not that it is wrong.
        mistakes = [*excluded, *mistakes, *_option_mistakes(part, form, accepted)]
    else:
        mistakes += excluded
    follows = bool(part.follows)
    key = Key(accepted, tuple(mistakes), part.follows, lower_rows=follows, all_percentiles=follows)
    return KeyedForm(form, key, tuple(blurred))


def _inputs(formula: Formula, solver: Solver) -> tuple[tuple[Any, ...], ...]:
    """The arguments of each call of a function, as the ledger stores them."""
    try:
        return tuple(map(tuple, stored(solver.first(formula))))
    except ValueError as error:
        mend = "An input is a number, text, a list without gaps, or a frame."
        raise AuthorError(f"One of these inputs {error}.", mend, formula.place) from None


def follow_targets(
    part: PartRule, maker: TargetMaker, solver: Solver, form: Form
) -> tuple[Target, ...]:
    """The answers that are right given the student's own earlier ones, which `solver` holds."""
    targets: list[Target] = []
    for formula in part.answers:
        targets += maker.targets(_attempt(part, solver, formula), form.precision)
    return _shown(targets, form)


def follow_mistakes(
    part: PartRule, maker: TargetMaker, solver: Solver, form: Form, key: Key
) -> Iterator[KnownMistake]:
    """The key's known mistakes, worked out again from the student's own earlier answers."""
    rules = {rule.name: rule for rule in part.mistakes}
    for mistake in key.mistakes:
        if rule := rules.get(mistake.name):
            found = _attempt(part, solver, rule.answer)
            targets = _shown(maker.targets(found, form.precision), form)
            yield structs.replace(mistake, targets=targets)
    keys = {each for formula in part.answers for each in _attempt(part, solver, formula)}
    yield from _excluded(part, solver, maker, form, keys, ())


def _attempt(
    part: PartRule, solver: Solver, formula: Formula, *, excluded: bool = False
) -> dict[Outcome, Step]:
    """The formula's outcomes, or none if it fails, as it may on a student's own values."""
    try:
        return outcomes(part, solver, formula, excluded=excluded)
    except AuthorError:
        return {}


def _shown(targets: Iterable[Target], form: Form) -> tuple[Target, ...]:
    """The targets cut down to the options on the paper, less any that is all or none of them."""
    if not form.options:
        return tuple(targets)
    names = {option.name for option in form.options}
    kept: dict[tuple[str, ...], Target] = {}
    for target in targets:
        options = tuple(name for name in target.options if name in names)
        if 0 < len(options) < len(names):
            kept.setdefault(options, Target((), options, target.conventions, target.simulated))
    return tuple(kept.values())


def _is_a_convention(
    part: PartRule, solver: Solver, rule: MistakeRule, keys: Collection[Outcome]
) -> bool:
    """Whether a "mistake" is just the answer under another convention that the course accepts."""
    mistaken = _printed(outcomes(part, solver, rule.answer), _SAME)
    if not mistaken <= _printed(keys, _SAME):
        return False
    if not rule.answer.keywords.isdisjoint(CONVENTIONS):
        return True
    everywhere = [*keys, *outcomes(part, solver, part.answer, excluded=True)]
    no_accident = mistaken != _printed(outcomes(part, solver, rule.answer), _SHORT)
    also_mistaken = _printed(outcomes(part, solver, rule.answer, excluded=True), _SAME)
    return no_accident and _printed(everywhere, _SAME) != mistaken | also_mistaken


def _printed(found: Iterable[Outcome], style: str) -> set[tuple[str, ...]]:
    return {tuple(n if isinstance(n, str) else style.format(n) for n in each[0]) for each in found}


def _option_mistakes(
    part: PartRule, form: Form, accepted: Collection[Target]
) -> Iterator[KnownMistake]:
    """Where one option is the answer, a wrong one with feedback or credit is a named mistake."""
    if KINDS[part.kind].together:
        return
    credits = {rule.name: rule.credit for rule in part.options}
    right = [target.options for target in accepted]
    for option in form.options:
        name = option.name
        if (option.feedback or credits[name]) and (name,) not in right:
            yield KnownMistake(name, (Target((), (name,)),), option.feedback, credits[name])


def _excluded(
    part: PartRule,
    solver: Solver,
    maker: TargetMaker,
    form: Form,
    keys: Collection[Outcome],
    accepted: Collection[Target],
) -> list[KnownMistake]:
    """Answers that are right only under conventions that the course rules out."""
    reasons: dict[tuple[str, str], list[Target]] = {}
    for formula in part.answers:
        if not solver.ways(formula, excluded=True):
            continue
        found = _attempt(part, solver, formula, excluded=True)
        found = {each: step for each, step in found.items() if each not in keys}
        for target in _shown(maker.targets(found, form.precision), form):
            if target.bands or not any(map(target.meets, accepted)):
                reason = objection(target.conventions, solver.plan.accepted)
                reasons.setdefault(reason, []).append(target)
    return [KnownMistake(name, tuple(ts), feedback) for (name, feedback), ts in reasons.items()]
