"""The parts that much of a class missed, and the ways in which they missed them."""

from __future__ import annotations

from collections import defaultdict

import numpy as np
from msgspec import Struct

from statquiz.marking.marks import Verdict
from statquiz.reports.observations import Column, Item, Observations, Slip

# The shares of its students who must lose points in a part, or make a slip, for it to be listed.
_MISSED, _SLIPPED = 0.3, 0.1
# What one student did says nothing of the class.
_FEWEST = 2
_SLIPS_SHOWN = 3


class Missed(Struct, frozen=True):
    """Of a part's `students`, so many `missed` some points. `slips` come with their counts.

    `example` is the place in the class of a student who made the commonest slip, if any did.
    """

    item: Item
    students: int
    missed: int
    blank: int
    slips: tuple[tuple[Slip, int], ...]
    example: int


def missed_parts(seen: Observations) -> list[Missed]:
    """The part that the largest share missed comes first."""
    parts = (_missed(item, column) for item, column in seen.columns.items())
    listed = (each for each in parts if each.missed >= max(_FEWEST, _MISSED * each.students))
    return sorted(listed, key=lambda each: -each.missed / each.students)


def _missed(item: Item, column: Column) -> Missed:
    marked, made = column.marked(), defaultdict(list)
    for student, slips in zip(column.students, column.slips, strict=True):
        for slip in slips:
            made[slip.how, slip.name].append((slip, student))
    fewest = max(_FEWEST, _SLIPPED * marked.sum())
    common = sorted((each for each in made.values() if len(each) >= fewest), key=len, reverse=True)
    return Missed(
        item,
        int(marked.sum()),
        int(np.sum(marked & (np.array(column.scores) < np.array(column.points) - 1e-4))),
        column.verdicts.count(Verdict.BLANK),
        tuple((each[0][0], len(each)) for each in common[:_SLIPS_SHOWN]),
        common[0][0][1] if common else column.students[0],
    )
