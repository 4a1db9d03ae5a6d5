"""Drawing a variant, again and again until it tells right answers from wrong ones."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct

from statquiz.answers import KINDS
from statquiz.authoring.exercise import PartRule
from statquiz.errors import AuthorError
from statquiz.formulas.draw import Draw
from statquiz.keys.maker import right_options
from statquiz.keys.plan import Plan
from statquiz.keys.solver import Solver
from statquiz.papers.independence import independent_parts
from statquiz.papers.paper import Part
from statquiz.papers.params import Params, draw_params
from statquiz.papers.variant import Flaw, KeyedParts, Variant, add_part

# With one draw in fifty usable, a class of 100,000 still has under a 1e-12 chance of running out.
MOST_DRAWS = 2_000
# For so many draws, a replacement must have the same right choice as the draw that it replaces.
# Otherwise the options whose variants are flawed more often would become rare, and so guessable.
LOYAL_DRAWS = 300
# After so many, variants are sought one at a time, so that a hopeless story is soon reported.
_DRAWS_TOGETHER = 50


class Drawn(Struct, frozen=True):
    """A variant that is fit to issue, and the flaws of the draws that were rejected before it."""

    variant: Variant
    solver: Solver
    parts: list[Part]
    rejected: list[Flaw]


def draw_variant(plan: Plan, draw: Draw) -> Drawn:
    """Draw until a variant meets its requirements and no known mistake could pass as right.

    Raises an `AuthorError` that names the commonest flaw if no draw will do.
    """
    return draw_variants(plan, [draw])[0]


def draw_variants(plan: Plan, draws: Sequence[Draw]) -> list[Drawn]:
    """What `draw_variant` gives for each of the draws.

    They are taken through one part after another together, which `make_keys` does fastest.
    """
    with_options = [part for part in plan.exercise.parts.values() if part.options]
    # Those that follow from other parts come last, as they may need a simulation.
    choices = [part for part in with_options if not KINDS[part.kind].together]
    choices.sort(key=lambda part: bool(part.follows))
    free = independent_parts(plan.exercise).intersection(part.name for part in choices)
    options = _Options(with_options, choices, free)
    searches = [_Search(plan, draw, options) for draw in draws]
    waiting = searches
    while waiting:
        candidates = _candidates(plan, _next_to_try(waiting))
        for rule in plan.exercise.parts.values():
            flaws = add_part(rule, [keyed for _, keyed in candidates], until_flawed=True)
            candidates = [
                (search, keyed)
                for (search, keyed), found in zip(candidates, flaws, strict=True)
                if search.accepts(keyed, rule, found)
            ]
        for search, keyed in candidates:
            search.found = Drawn(keyed.variant, keyed.solver, keyed.parts, search.rejected)
        waiting = [each for each in waiting if not each.found]
    return [each.found for each in searches if each.found]


def _next_to_try(searches: list[_Search]) -> list[_Search]:
    return searches if searches[0].attempts < _DRAWS_TOGETHER else searches[:1]


def _candidates(plan: Plan, searches: list[_Search]) -> list[tuple[_Search, KeyedParts]]:
    """Each search with its next variant that meets the requirements."""
    found: dict[_Search, KeyedParts] = {}
    while lacking := [each for each in searches if each not in found]:
        attempts = {each: each.next_params() for each in _next_to_try(lacking)}
        draw_params(plan, [*attempts.values()])
        for search, params in attempts.items():
            if keyed := search.candidate(params):
                found[search] = keyed
    return [*found.items()]


class _Options(NamedTuple):
    """The parts with options, the `choices` of one option among them, and those that are `free`.

    A free choice shares no drawn value with another part.
    """

    parts: list[PartRule]
    choices: list[PartRule]
    free: frozenset[str]


class _Search:
    """The attempts at one usable variant."""

    def __init__(self, plan: Plan, draw: Draw, options: _Options) -> None:
        self._plan, self._draw = plan, draw
        self._with_options, self._choices, self._free = options
        self._story = int(draw.integer(0, len(plan.exercise.stories) - 1))
        self._first_choices: dict[str, tuple[str, ...]] = {}
        self.attempts = 0
        self.rejected: list[Flaw] = []
        self.found: Drawn | None = None

    def next_params(self) -> Params:
        """Begin another attempt, or raise an `AuthorError` if there have been too many."""
        if self.attempts < MOST_DRAWS:
            self.attempts += 1
            return Params(self._plan, self._story, self._draw)
        flaw, count = Counter(self.rejected).most_common(1)[0]
        which = f" of story {self._story + 1}" if len(self._plan.exercise.stories) > 1 else ""
        problem = f"None of {MOST_DRAWS:,} draws{which} could be used; {count:,} times"
        raise AuthorError(f"{problem} {flaw.problem}.", flaw.mend, flaw.place)

    def candidate(self, params: Params) -> KeyedParts | None:
        """The variant of these params, with no part worked out yet, unless they are no use."""
        if flaw := params.flaw:
            self.rejected.append(flaw)
            return None
        solver = params.solver
        if not (self._is_loyal(solver) or self.attempts > LOYAL_DRAWS):
            return None
        right = {part.name: right_options(part, solver) for part in self._with_options}
        options = _all_options(right, solver, self._draw)
        return KeyedParts(Variant(self._story, params.values, options), solver)

    def accepts(self, keyed: KeyedParts, rule: PartRule, flaws: list[Flaw]) -> bool:
        """Take note of a candidate's newest part, and say whether it has no flaw."""
        if rule.name in self._free:
            self._first_choices.setdefault(rule.name, right_options(rule, keyed.solver))
        if flaws:
            self.rejected.append(flaws[0])
        return not flaws

    def _is_loyal(self, solver: Solver) -> bool:
        """Whether each choice has the same right option as in the first draw that got so far.

        A free choice has no bearing on another part's flaw, so it may change until a draw gets as
        far as that choice itself.
        """
        for part in self._choices:
            if part.name in self._first_choices or part.name not in self._free:
                right = right_options(part, solver)
                if self._first_choices.setdefault(part.name, right) != right:
                    return False
        return True


def _all_options(
    right: Mapping[str, tuple[str, ...]], solver: Solver, draw: Draw
) -> dict[str, tuple[str, ...]]:
    """Each part's options in order, given its `right` ones. The rows of a match share one list."""
    options, shared = {}, {}
    for name in right:
        part = solver.plan.exercise.parts[name]
        if part.table and part.table not in shared:
            names = [option.name for option in part.options]
            shared[part.table] = tuple(draw.shuffle(names) if part.shuffle else names)
        options[name] = shared.get(part.table) or pick_options(part, right[name], solver, draw)
    return options


def pick_options(
    part: PartRule, right: tuple[str, ...], solver: Solver, draw: Draw
) -> tuple[str, ...]:
    """The options to show, in order: a right one, a wrong one, then any others that fit."""
    pool = [each for each in part.options if each.when is None or solver.first(each.when)]
    shuffled = draw.shuffle(pool)
    rights = [option for option in shuffled if option.name in right]
    wrongs = [option for option in shuffled if option.name not in right]
    others = shuffled if KINDS[part.kind].together else wrongs
    shown: dict[str, str] = {}
    for candidates, most in ((rights, 1), (wrongs, 2), (others, part.show or len(pool))):
        for option in candidates:
            if len(shown) < most:
                shown.setdefault(
                    f"group {option.group}" if option.group else option.name, option.name
                )
    order = draw.shuffle(pool) if part.shuffle else pool
    return tuple(option.name for option in order if option.name in shown.values())
