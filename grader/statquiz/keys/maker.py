"""Making the key of one part on one paper."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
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
# Mistakes use the law that the answer's simulation found, and `statref` keeps only the latest few.
_SIMULATED_TOGETHER = 8


class KeyInputs(Struct, frozen=True):
    """A variant's `solver`, a part's `options` on the paper, and what its `prose` may print."""

    solver: Solver
    options: tuple[Option, ...]
    prose: Mapping[str, Any]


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


def make_keys(
    part: PartRule, variants: Sequence[KeyInputs], *, until_blurred: bool = False
) -> list[KeyedForm]:
    """Work out a part's form, its accepted answers and its known mistakes on each variant.

    With `until_blurred`, the work on a variant stops at the first mistake that could pass as
    right. All are taken through one mistake after another, since a processor runs one formula
    many times over much faster than it runs different ones in turn.
    """
    if KINDS[part.kind].by_hand:
        return [_by_hand(part, each.prose) for each in variants]
    if len(variants) > _SIMULATED_TOGETHER and any(each.answer.simulates for each in part.mistakes):
        starts = range(0, len(variants), _SIMULATED_TOGETHER)
        few = (variants[start : start + _SIMULATED_TOGETHER] for start in starts)
        return [key for each in few for key in make_keys(part, each, until_blurred=until_blurred)]
    right = [
        [outcomes(part, each.solver, formula, required=True) for formula in part.answers]
        for each in variants
    ]
    drafts = going = [_Draft(part, *each) for each in zip(variants, right, strict=True)]
    for rule in part.mistakes:
        for draft in going:
            draft.add_mistake(rule)
        going = [draft for draft in going if not (until_blurred and draft.blurred)]
    for draft in going:
        draft.add_other_mistakes()
    return [draft.keyed_form() for draft in drafts]


def _by_hand(part: PartRule, prose: Mapping[str, Any]) -> KeyedForm:
    model = " ".join(part.model.fill(prose).split()) if part.model else NO_MODEL_ANSWER
    return KeyedForm(Form(part.kind), Key((Target(text=model),)), ())


class _Draft:
    """One part's key on one variant. It starts from the outcomes of each `right` answer."""

    def __init__(self, part: PartRule, inputs: KeyInputs, right: list[dict[Outcome, Step]]) -> None:
        self.part, self.solver, self.prose = part, inputs.solver, inputs.prose
        self.maker = maker = TargetMaker(part, self.solver)
        self.keys = [*chain(*right)]
        precision = maker.precision(self.keys)
        calls = _calls(part.inputs, self.solver) if part.inputs else ()
        form = Form(
            part.kind, part.unit, inputs.options, precision, part.variables, part.signature, calls
        )
        accepted = _shown(chain(*[maker.targets(found, precision) for found in right]), form)
        if accepted and is_one_sided(accepted[0]):
            form = structs.replace(form, one_sided=True)
        if calls:
            takes_tables = any(each.shapes for each in accepted)
            form = structs.replace(form, takes_tables=takes_tables, takes_dicts=True)
        self.form, self.accepted = form, accepted
        self.mistakes: list[KnownMistake] = []
        self.blurred: tuple[str, ...] = ()

    def add_mistake(self, rule: MistakeRule) -> None:
        """Add one that the author named, unless it does not apply here or could pass as right."""
        part, solver, form = self.part, self.solver, self.form
        if rule.when is not None and not solver.first(rule.when):
            return
        found = outcomes(part, solver, rule.answer)
        if not (targets := _shown(self.maker.targets(found, form.precision), form)):
            return
        if not self.maker.kind.could_pass(targets, self.accepted):
            feedback = rule.feedback.fill(self.prose)
            self.mistakes.append(KnownMistake(rule.name, targets, feedback, rule.credit))
        elif not _is_a_convention(part, solver, rule, found, self.keys):
            self.blurred += (rule.name,)

    def add_other_mistakes(self) -> None:
        """Add the conventions that the course rules out, and the wrong options."""
        part, form, accepted = self.part, self.form, self.accepted
        excluded = _excluded(part, self.solver, self.maker, form, self.keys, accepted)
        if form.options:
            # An option that another course would accept hears that first, not that it is wrong.
            self.mistakes = [*excluded, *self.mistakes, *_option_mistakes(part, form, accepted)]
        else:
            self.mistakes += excluded

    def keyed_form(self) -> KeyedForm:
        follows, mistakes = self.part.follows, tuple(self.mistakes)
        does = bool(follows)
        key = Key(self.accepted, mistakes, follows, lower_rows=does, all_percentiles=does)
        return KeyedForm(self.form, key, self.blurred)


def _calls(formula: Formula, solver: Solver) -> tuple[tuple[Any, ...], ...]:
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
    part: PartRule,
    solver: Solver,
    rule: MistakeRule,
    found: Collection[Outcome],
    keys: Collection[Outcome],
) -> bool:
    """Whether what a "mistake" has `found` is just the answer under another accepted convention."""
    mistaken = _printed(found, _SAME)
    if not mistaken <= _printed(keys, _SAME):
        return False
    if not rule.answer.keywords.isdisjoint(CONVENTIONS):
        return True
    everywhere = [*keys, *outcomes(part, solver, part.answer, excluded=True)]
    no_accident = mistaken != _printed(found, _SHORT)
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
