"""Item statistics: how much of each part was earned, and what it told apart."""

from __future__ import annotations

import numpy as np
from msgspec import Struct

from statquiz.marking.marks import Verdict
from statquiz.reports.observations import Floats, Item, Observations

# With fewer students, a correlation's standard error is over 0.2.
FEWEST_STUDENTS = 20


class ItemStatistics(Struct, frozen=True):
    """`earned` is the mean share of the points, among the `students` whose answer is marked.

    `discrimination` is the correlation of the part's score with the score on the other questions.
    """

    item: Item
    students: int
    earned: float | None
    discrimination: float | None
    blank: int


def totals(seen: Observations) -> Floats:
    """Each student's total score."""
    return sum(_by_exercise(seen).values(), np.zeros(len(seen.students)))


def item_statistics(seen: Observations) -> list[ItemStatistics]:
    """Parts of one question follow from each other, so each is set against the other questions."""
    questions, total = _by_exercise(seen), totals(seen)
    found = []
    for item, column in seen.columns.items():
        scores, points = np.array(column.scores), np.array(column.points)
        rest = (total - questions[item[:2]])[column.students]
        if len(questions) == 1:
            rest = total[column.students] - scores
        marked = column.marked()
        scores, points, rest = scores[marked], points[marked], rest[marked]
        found.append(
            ItemStatistics(
                item,
                len(scores),
                float(np.mean(scores / points)) if len(points) and points.all() else None,
                _correlation(scores, rest),
                column.verdicts.count(Verdict.BLANK),
            )
        )
    return found


def reliability(seen: Observations) -> float | None:
    """Cronbach's alpha over whole questions, if every student had the same two or more."""
    size, total = len(seen.students), totals(seen)
    questions = _by_exercise(seen).values()
    alike = all(len(column.students) == size for column in seen.columns.values())
    if size < FEWEST_STUDENTS or not alike or len(questions) < 2 or np.ptp(total) < 1e-9:
        return None
    share = sum(scores.var() for scores in questions) / total.var()
    return float(len(questions) / (len(questions) - 1) * (1 - share))


def _by_exercise(seen: Observations) -> dict[tuple[str, int], Floats]:
    scores: dict[tuple[str, int], Floats] = {}
    for item, column in seen.columns.items():
        scores.setdefault(item[:2], np.zeros(len(seen.students)))[column.students] += column.scores
    return scores


def _correlation(x: Floats, y: Floats) -> float | None:
    if len(x) < FEWEST_STUDENTS or np.ptp(x) < 1e-9 or np.ptp(y) < 1e-9:
        return None
    return float(np.corrcoef(x, y)[0, 1])
