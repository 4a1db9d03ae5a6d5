"""A simulated student, who slips now and then and carries on from the slip."""

from __future__ import annotations

import random

from msgspec import structs

from statquiz.answers import kind_of
from statquiz.answers.target import Band, Target
from statquiz.marking.follow_through import FollowThrough, Plans
from statquiz.marking.marker import mark_part
from statquiz.papers.paper import Paper, Part

# Of the parts that a student does not get right: the shares left blank and lost to a known mistake.
BLANK = 0.15
KNOWN = 0.65


def simulated_answers(
    paper: Paper, plans: Plans, ability: float, chance: random.Random
) -> dict[str, str]:
    """Typed answers by label. `ability` is the chance of doing a part right."""
    answers = {}
    for question in paper.questions:
        chain = FollowThrough(question, plans)
        for part in question.parts:
            target = _right(part, chain) if chance.random() < ability else _wrong(part, chance)
            answers[part.label] = kind_of(part.form).write(target, part.form) if target else ""
            mark_part(part, answers[part.label], chain)
    return answers


def _right(part: Part, chain: FollowThrough) -> Target:
    slipped = [substitution for substitution in chain.substitutions(part) if substitution.slips]
    return (*(chain.targets(part, slipped[-1]) if slipped else ()), *part.key.accepted)[0]


def _wrong(part: Part, chance: random.Random) -> Target | None:
    luck = chance.random()
    if luck < BLANK:
        return None
    if luck < BLANK + KNOWN and part.key.mistakes:
        return chance.choice(part.key.mistakes).targets[0]
    key, factor = part.key.accepted[0], chance.uniform(0.3, 0.9)
    if part.form.options:
        return Target(options=(chance.choice(part.form.options).name,))
    if part.form.kind == "word":
        return Target(text="no idea")
    bands = tuple(Band(*[band.value * factor] * 3) for band in key.bands)
    return structs.replace(key, bands=bands, text=key.text and f"{factor:.1f}*({key.text})")
