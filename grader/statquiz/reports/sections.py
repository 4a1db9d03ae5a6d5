"""A class by its sections, and shares of points within each."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

import numpy as np
from msgspec import Struct

from statquiz.reports.observations import Floats

NO_SECTION = "No section"


class Shares(Struct, frozen=True):
    """The share of a question's or a skill's points that the class earned, and each section."""

    title: str
    students: int
    whole: float | None
    by_section: tuple[float | None, ...]


def section_names(sections: Iterable[str]) -> list[str]:
    """In order, with 2 before 10. A class that is not divided has none."""
    names = {each or NO_SECTION for each in sections}
    ordered = sorted(names, key=lambda n: (n == NO_SECTION, re.sub(r"\d+", _padded, n.lower()), n))
    return ordered if len(names) > 1 else []


def places_by_section(names: Sequence[str], sections: Sequence[str]) -> list[list[int]]:
    """For each named section, the places of its students. `sections` has each student's."""
    places: dict[str, list[int]] = {}
    for place, section in enumerate(sections):
        places.setdefault(section or NO_SECTION, []).append(place)
    return [places.get(name, []) for name in names]


def shares(title: str, points: Floats, sections: Sequence[list[int]]) -> Shares:
    """`points` has a row of those earned and a row of those possible."""
    by_section = tuple(_share(points[:, places]) for places in sections)
    return Shares(title, int(np.count_nonzero(points[1])), _share(points), by_section)


def _share(points: Floats) -> float | None:
    earned, possible = points.sum(axis=1)
    return float(earned / possible) if possible else None


def _padded(number: re.Match[str]) -> str:
    return number[0].zfill(12)
