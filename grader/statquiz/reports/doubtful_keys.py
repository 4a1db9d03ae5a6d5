"""Keys that a class's answers put in doubt.

A hard part and a wrong key both leave most of a class without the points. They differ in who that
is: a right key is matched by the students who do well elsewhere, and a wrong key by those who slip.
So each group of students who depart from a key alike is weighed against those who match it: by how
much stronger they are, in standard errors, plus the logarithm of how many times as many they are.
`benchmarks/doubtful_keys.py` measures how often that errs.
"""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from enum import Enum, auto

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from statquiz.marking.marks import Verdict
from statquiz.reports.observations import DEPARTING, Column, Floats, Item, Observations, Slip

Mask = NDArray[np.bool_]

# So many students must depart from a key in the same way, or twice as many in any way. In a large
# class they must also be this share of it, since a few will be strong by chance.
_FEWEST, _LEAST_SHARE = 5, 0.05
# Answers that are rounded to three digits and stand in one ratio to their keys agree this well.
_AGREEMENT = 0.01
# The weight that raises a doubt, and what one gap or ratio to the key adds. Both were chosen on
# simulated classes, with other seeds than the benchmark's.
_ENOUGH, _EXACT = 2.25, 1.0
# A more particular description of a group is preferred while it fits this share of them.
_FITS_MOST = 0.6
_MATCHING = (Verdict.CORRECT, Verdict.FOLLOW_THROUGH, Verdict.IMPRECISE)


class Way(Enum):
    """What the students who depart from a key have in common."""

    SAME_SLIPS = auto()
    GAP = auto()
    RATIO = auto()
    ABOVE = auto()
    BELOW = auto()
    UNEXPLAINED = auto()
    ANY = auto()


class Departure(Struct, frozen=True):
    """A group who depart from the key in one way, `among` those whose key is alike.

    `amount` is the gap or the ratio, which for an interval is that of its width.
    """

    way: Way
    group: Mask
    among: Mask
    amount: float = 0
    slips: tuple[Slip, ...] = ()


class Doubt(Struct, frozen=True):
    """How many depart from a key and how many match it, and the same for the stronger half."""

    departure: Departure
    weight: float
    is_interval: bool
    departing: int
    matching: int
    strong_departing: int
    strong_matching: int


def key_doubts(seen: Observations) -> dict[Item, Doubt]:
    """The parts whose key is in doubt, each with the most telling evidence.

    A wrong key makes strong students look weak, which could put a right key in doubt. So the
    weightiest doubt is taken first, and the others are weighed again without its part.
    """
    found, suspects = dict[Item, Doubt](), list(seen.columns)
    while doubts := _weighed(seen, suspects, found):
        surest = max(doubts, key=lambda item: max(each.weight for each in doubts[item]))
        own = doubts.pop(surest)
        fewest = _FITS_MOST * max(each.departing for each in own)
        found[surest] = next(each for each in own if each.departing >= fewest)
        suspects = list(doubts)
    return {item: found[item] for item in seen.columns if item in found}


def _weighed(
    seen: Observations, suspects: Iterable[Item], doubted: Container[Item]
) -> dict[Item, list[Doubt]]:
    questions = {
        key: seen.points_in(each for each in items if each not in doubted)
        for key, items in seen.questions().items()
    }
    total, found = sum(questions.values(), np.zeros((2, len(seen.students)))), {}
    for item in suspects:
        # Parts of one question follow from each other, so strength is judged on the others.
        own = questions[item[:2]] if len(questions) > 1 else seen.points_in([item])
        column = seen.columns[item]
        earned, possible = (total - own)[:, column.students]
        if doubts := list(_doubts(column, np.round(earned / np.maximum(possible, 1e-9), 6))):
            found[item] = doubts
    return found


def _doubts(column: Column, strength: Floats) -> Iterator[Doubt]:
    """`strength` is each student's share of the points elsewhere."""
    matches, strong = column.having(*_MATCHING), strength >= np.median(strength)
    numbers = column.numbers()
    for departure in _departures(column, numbers):
        group, matching = departure.group, matches & departure.among
        size, right = int(group.sum()), int(matching.sum())
        strong_size, strong_right = int((group & strong).sum()), int((matching & strong).sum())
        is_exact = departure.way in (Way.GAP, Way.RATIO)
        fewest = _FEWEST * (1 if is_exact or departure.way is Way.SAME_SLIPS else 2)
        if size < max(fewest, _LEAST_SHARE * len(group)) or strong_size <= strong_right:
            continue
        weight = _lead(strength, group, matching) + math.log((size + 1) / (right + 1))
        if is_exact:
            weight += _EXACT
        if weight >= _ENOUGH:
            counts = size, right, strong_size, strong_right
            yield Doubt(departure, weight, numbers.shape[1] == 2, *counts)


def _lead(strength: Floats, group: Mask, others: Mask) -> float:
    """By how many standard errors a group is stronger than the others. With no others, 0."""
    own, rest, spread = strength[group], strength[others], strength[group | others].std()
    if not len(rest) or spread < 1e-9:
        return 0.0
    return float((own.mean() - rest.mean()) / (spread * math.sqrt(1 / len(own) + 1 / len(rest))))


def _departures(column: Column, numbers: Floats) -> Iterator[Departure]:
    """Each way in which a group departs from the key, the most particular first."""
    everyone, departing = np.ones(len(column.students), bool), column.having(*DEPARTING)
    unexplained = departing & np.array([not each for each in column.slips])
    yield from _same_slips(column, departing)
    if numbers.size:
        yield from _same_numbers(numbers, unexplained, everyone)
    yield Departure(Way.UNEXPLAINED, unexplained, everyone)
    yield Departure(Way.ANY, departing, everyone)


def _same_slips(column: Column, departing: Mask) -> Iterator[Departure]:
    """Where the right option differs between papers, the key may be wrong on only some."""
    places = np.arange(len(departing))
    by_slips, by_key = defaultdict(list), defaultdict(list)
    for row, (slips, wanted) in enumerate(zip(column.slips, column.wanted, strict=True)):
        by_key[wanted].append(row)
        if slips and departing[row]:
            by_slips[wanted, tuple(each[:2] for each in slips)].append(row)
    for (wanted, _), rows in sorted(by_slips.items(), key=lambda each: -len(each[1])):
        if len(rows) >= _FEWEST:
            group, among = np.isin(places, rows), np.isin(places, by_key[wanted])
            yield Departure(Way.SAME_SLIPS, group, among, slips=column.slips[rows[0]])


def _same_numbers(numbers: Floats, unexplained: Mask, everyone: Mask) -> Iterator[Departure]:
    typed, _, key, low, high = numbers
    with np.errstate(all="ignore"):
        if len(typed) == 2:
            typed, key = np.diff(typed, axis=0), np.diff(key, axis=0)
        typed, key, room = np.where(unexplained, typed[0], np.nan), key[0], (high - low)[0] / 2
        gaps, ratios = typed - key, typed / key
        gap, by_gap = _commonest(gaps, room + 1e-9 * np.abs(key))
        ratio, by_ratio = _commonest(ratios, _AGREEMENT * np.abs(ratios))
    alike = [Departure(Way.GAP, by_gap, everyone, gap)]
    if abs(ratio - 1) > _AGREEMENT:
        alike.append(Departure(Way.RATIO, by_ratio, everyone, ratio))
    yield from sorted(alike, key=lambda each: -each.group.sum())
    # A bound that is off by one moves the key by a different amount on each paper, but one way.
    for way, side in ((Way.ABOVE, gaps > 0), (Way.BELOW, gaps < 0)):
        if side.sum() >= 0.75 * unexplained.sum():
            yield Departure(way, side, everyone)


def _commonest(values: Floats, widths: Floats) -> tuple[float, Mask]:
    """The value that has most others within its width, and which those are."""
    finite = np.isfinite(values) & np.isfinite(widths)
    if not finite.any():
        return 0.0, finite
    ordered = np.sort(values[finite])
    lows, highs = (values - widths)[finite], (values + widths)[finite]
    best = np.argmax(np.searchsorted(ordered, highs, "right") - np.searchsorted(ordered, lows))
    group = finite & (values >= lows[best]) & (values <= highs[best])
    return float(np.median(values[group])), group
