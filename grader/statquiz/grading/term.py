"""A student's standing over a term, from their result in each quiz."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from statistics import fmean

from statquiz.authoring.course import Course, Group
from statquiz.grading.result import Result
from statquiz.papers.paper import Student


@dataclass(frozen=True, slots=True)
class Standing:
    """`points` are by quiz, and `groups` and `total` are percentages.

    A quiz or a group that does not count for the student has no entry. There is no `total` if
    nothing counts yet, or while any quiz is `held`. `dropped` are the quizzes that `drop_lowest`
    leaves out, and `awaited` those in which some or all of the work may still come.
    """

    student: Student
    section: str
    points: dict[str, float]
    groups: dict[str, float]
    total: float | None
    held: tuple[str, ...]
    dropped: tuple[str, ...]
    awaited: tuple[str, ...] = ()


def standing(
    course: Course, student: Student, section: str, results: Mapping[str, Result]
) -> Standing:
    """Missing work is 0 once it is overdue. Until then it is left out, as is what is excused."""
    points = {
        name: result.score or 0
        for name, result in results.items()
        if result.score is not None or result.is_overdue
    }
    held = tuple(name for name, result in results.items() if result.status == "review")
    shares = {n: points[n] / results[n].max_score for n in points if results[n].max_score}
    groups, dropped = course.groups or {"": Group()}, list[str]()
    percentages = {}
    for name, group in groups.items():
        own = sorted((n for n in shares if course.quizzes[n].group == name), key=shares.__getitem__)
        if own and all(course.quizzes[each].group != name for each in held):
            cut = min(group.drop_lowest, len(own) - 1)  # The last one left is never dropped.
            percentages[name] = 100 * fmean(shares[each] for each in own[cut:])
            dropped += own[:cut]
    weight, total = sum(groups[name].weight for name in percentages), None
    if weight and not held:
        total = sum(groups[name].weight * each for name, each in percentages.items()) / weight
    named = {name: each for name, each in percentages.items() if name}
    awaited = tuple(
        name
        for name, result in results.items()
        if result.may_rise or (result.status == "missing" and not result.is_overdue)
    )
    return Standing(student, section, points, named, total, held, tuple(dropped), awaited)
