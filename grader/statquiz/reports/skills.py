"""The points that each student earned in each skill of one quiz."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass

from statquiz.authoring.syllabus import skill_title
from statquiz.marking.follow_through import Plans
from statquiz.reports.observations import Floats, Observations


@dataclass(frozen=True, slots=True)
class SkillPoints:
    """By each skill's title, two rows: the points earned and possible. `places` are by ID."""

    places: dict[str, int]
    points: dict[str, Floats]


def skill_points(seen: Observations, plans: Plans) -> SkillPoints:
    """A part counts towards each of its skills or, with none, towards its exercise's title."""
    items = defaultdict(list)
    for item in seen.columns:
        exercise = plans(item.exercise).exercise
        skills = (exercise.parts.get(item.part) or exercise).skills
        for title in dict.fromkeys(map(skill_title, skills)) or [exercise.title]:
            items[title].append(item)
    places = {student.id: place for place, student in enumerate(seen.students)}
    return SkillPoints(places, {title: seen.points_in(own) for title, own in items.items()})
