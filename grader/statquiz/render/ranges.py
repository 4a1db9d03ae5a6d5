"""Targets in words, for the pages that show a key."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct

from statquiz.answers import kind_of, reading_of
from statquiz.answers.form import Form
from statquiz.answers.kinds.kind import NumericKind
from statquiz.answers.parsing import Unreadable
from statquiz.answers.target import Band, Target
from statquiz.keys.key import Key, KnownMistake
from statref.conventions import VALUES

#: Each convention as a student would know it.
METHODS: dict[str, dict[str, str]] = {
    name: {word: value.method for word, value in values.items()} for name, values in VALUES.items()
}


class Range(Struct, frozen=True):
    """What matches one or more targets.

    `conventions` has the values that lead here, for each convention that changes the answer.
    `method` says in a student's words what sets this range apart from the others, if anything
    does. `holds_answer` says that it is the one, among several, that the typed answer is in.
    `is_one_value` adds that it is no more than that answer, as a count may be.
    """

    text: str
    conventions: dict[str, tuple[str, ...]]
    method: str
    simulated: bool
    holds_answer: bool
    is_one_value: bool = False

    @property
    def settings(self) -> str:
        """The conventions in the words of a quiz file: `lookup: software or table, z95: 2`."""
        return ", ".join(f"{name}: {' or '.join(each)}" for name, each in self.conventions.items())


def ranges(targets: Iterable[Target], form: Form, typed: str = "") -> list[Range]:
    """The targets in order, with those that read alike or overlap joined.

    Nothing is joined into a range that would seem to hold `typed` though no target matches it.
    """
    kind = kind_of(form)
    described: dict[str, Target] = {}
    every = tuple(targets)
    if len(every) == 1:
        return [Range(kind.describe(every[0], form), {}, "", every[0].simulated, False)]
    for target in every:
        described.setdefault(kind.describe(target, form), target)
    if len(described) == 1:
        (text,) = described
        return [Range(text, {}, "", any(each.simulated for each in every), False)]
    groups = [[target] for target in described.values()]
    held = None
    if isinstance(kind, NumericKind) and kind.portable:
        joined = _overlapping(list(described.values()))
        # Two ends may each be right by some method, and yet not by the same one.
        merged = [group for group in joined if len(group) > 1 and len(group[0].bands) > 1]
        held = _first_matched(every, form, typed) if merged or len(joined) > 1 else None
        if held or not _first_matched(list(map(_span, merged)), form, typed):
            groups = joined
    in_all = _values(described.values())
    changing = [name for name in METHODS if len(in_all.get(name, ())) > 1]
    if len(groups) == 1:
        way = {name: tuple(in_all[name]) for name in changing}
        simulated = any(target.simulated for target in groups[0])
        return [Range(_text(groups[0], form), way, "", simulated, False)]
    own = described[kind.describe(held, form)] if held else None
    ways = [{name: tuple(way.get(name, ())) for name in changing} for way in map(_values, groups)]
    found = []
    for group, way in zip(groups, ways, strict=True):
        text, is_own = _text(group, form), any(target is own for target in group)
        found.append(
            Range(
                text,
                {name: values for name, values in way.items() if values},
                _method(way, ways),
                any(target.simulated for target in group),
                is_own,
                is_own and text == kind.write(group[0], form),
            )
        )
    return found


def reachable_mistakes(key: Key, form: Form) -> Iterator[tuple[str, KnownMistake]]:
    """Each known mistake with its value, unless the marker would take that value for another.

    The marker tries what is accepted, and then the mistakes in their order.
    """
    kind, earlier, shown = kind_of(form), list(key.accepted), set()
    for mistake in key.mistakes:
        first = mistake.targets[0]
        value, rivals = kind.show(first, form), [each for each in earlier if first.meets(each)]
        if value not in shown and not _first_matched(rivals, form, value):
            yield value, mistake
        shown.add(value)
        earlier += mistake.targets


def _first_matched(targets: Sequence[Target], form: Form, typed: str) -> Target | None:
    """The first of the targets that the typed answer matches."""
    if not (typed and targets):
        return None
    kind = kind_of(form)
    try:
        reading = reading_of(typed, form)
    except Unreadable:
        return None
    return next((target for target in targets if kind.matches(reading, target)), None)


def _overlapping(targets: list[Target]) -> list[list[Target]]:
    """The targets in groups with no gap inside, in the order of each group's first."""
    groups: list[list[Target]] = []
    for target in targets:
        met = [group for group in groups if any(map(target.meets, group))]
        if not met:
            groups.append([target])
            continue
        for group in met[1:]:
            met[0] += group
            groups.remove(group)
        met[0].append(target)
    return groups


def _span(group: list[Target]) -> Target:
    """One target that reaches as far as any in the group."""
    bands = [
        Band(same[0].value, min([band.low for band in same]), max([band.high for band in same]))
        for same in zip(*[target.bands for target in group], strict=True)
    ]
    first = group[0]
    return Target(tuple(bands), first.options, first.conventions, first.simulated, first.text)


def _text(group: list[Target], form: Form) -> str:
    if len(group) == 1:
        return kind_of(form).describe(group[0], form)
    text = kind_of(form).describe(_span(group), form)
    return f"{text}, both by one method" if len(group[0].bands) > 1 else text


def _values(targets: Iterable[Target]) -> dict[str, list[str]]:
    """By convention, the values that the targets have for it, each once."""
    found: dict[str, list[str]] = {}
    for name, value in dict.fromkeys([pair for t in targets for pair in t.conventions.items()]):
        found.setdefault(name, []).append(value)
    return found


def _method(way: dict[str, tuple[str, ...]], ways: list[dict[str, tuple[str, ...]]]) -> str:
    """The conventions of one range, less those whose value every range has."""
    return ", ".join(
        " or ".join(METHODS[name][value] for value in values)
        for name, values in way.items()
        if 0 < len(values) < len(METHODS[name])
        and not all(set(values) <= set(other[name]) for other in ways)
    )
