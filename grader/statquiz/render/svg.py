"""The axes, lines and words that figures are drawn with, as pieces of SVG."""

from __future__ import annotations

import math
import textwrap
from collections.abc import Iterator, Sequence
from html import escape
from itertools import pairwise

from msgspec import Struct

from statquiz.papers.figures import Figure
from statquiz.render.markdown import to_text

WIDTH = 460
PLOT_HEIGHT = 190
TOP, BOTTOM, RIGHT = 14, 46, 18
LETTER = 7.4  # About the width of a digit.
LINE_HEIGHT = 15
INK, BLUE, FILL, GRID = "#1c1f24", "#1d4e89", "#b9cde6", "#e1e3e7"
_NUMBER_ROWS = 3
_FEWEST_TICKS = 3  # Two give a reader too little to go by.

#: The elements of a figure, and its height.
Drawing = tuple[list[str], float]


class Axis(Struct, frozen=True):
    """Values from `low` to `high`, drawn from `start` to `end`."""

    low: float
    high: float
    start: float
    end: float

    def __call__(self, value: float) -> float:
        share = (value - self.low) / (self.high - self.low)
        return round(self.start + share * (self.end - self.start), 1)


def x_axis(figure: Figure, x: Axis, level: float, ticks: Sequence[float]) -> Iterator[str]:
    """The axis with its label, and as many of the ticks as have room for their numbers."""
    for tick, row in _numbered(x, ticks).items():
        yield line(x(tick), level, x(tick), level + 4, INK)
        yield text(x(tick), level + 18 + LINE_HEIGHT * row, numeral(tick))
    yield line(x.start, level, x.end, level, INK)
    yield text((x.start + x.end) / 2, level + x_axis_depth(x, ticks) - 8, to_text(figure.x_label))


def x_axis_depth(x: Axis, ticks: Sequence[float]) -> float:
    """The height that the numbers and the label take below the axis."""
    return BOTTOM + LINE_HEIGHT * max(_numbered(x, ticks).values())


def _numbered(x: Axis, ticks: Sequence[float]) -> dict[float, int]:
    """The ticks that get a number, each with its row below the axis.

    A reader can count along even ticks, so those are thinned. An uneven one that is crowded
    moves down a row, and is left out only if no row has room.
    """
    ticks = sorted(ticks)
    gaps = [b - a for a, b in pairwise(ticks)]
    if all(math.isclose(gap, gaps[0], rel_tol=1e-3) for gap in gaps):
        room = LETTER * (max(len(numeral(tick)) for tick in ticks) + 1)
        return dict.fromkeys(ticks[:: math.ceil(len(ticks) * room / (x.end - x.start))], 0)
    rows, ends = {}, [-math.inf] * _NUMBER_ROWS
    for tick in ticks:
        half = LETTER * (len(numeral(tick)) + 0.5) / 2
        row = next((row for row, end in enumerate(ends) if end <= x(tick) - half), None)
        if row is not None:
            rows[tick], ends[row] = row, x(tick) + half
    return rows


def y_axis(figure: Figure, x: Axis, y: Axis, ticks: dict[float, str]) -> Iterator[str]:
    """A grid line and words for each tick, and the axis's label."""
    for value, label in ticks.items():
        yield line(x.start, y(value), x.end, y(value), GRID)
        yield text(x.start - 6, y(value) + 4, label, "end")
    upright = text(-(y.start + y.end) / 2, 14, to_text(figure.y_label))
    yield f'<g transform="rotate(-90)">{upright}</g>'


def y_axis_width(figure: Figure, ticks: dict[float, str]) -> float:
    """The width that the ticks' words and the label take to the left of the plot."""
    return (32 if figure.y_label else 14) + LETTER * max(map(len, ticks.values()))


def wrapped(words: str, room: float) -> list[str]:
    """The words in lines that fit this width."""
    return textwrap.wrap(words, max(int(room / LETTER + 1e-6), 1))


def paragraph(x: float, y: float, lines: Sequence[str], anchor: str = "middle") -> str:
    """Lines of text whose middle is at the height `y`."""
    first = y + 4 - LINE_HEIGHT * (len(lines) - 1) / 2
    return "".join(text(x, first + i * LINE_HEIGHT, each, anchor) for i, each in enumerate(lines))


def rectangle(x1: float, y1: float, x2: float, y2: float, fill: str, stroke: str = INK) -> str:
    place = f'x="{min(x1, x2):g}" y="{min(y1, y2):g}"'
    size = f'width="{abs(x2 - x1):g}" height="{abs(y2 - y1):g}"'
    return f'<rect {place} {size} fill="{fill}" stroke="{stroke}"/>'


def circle(x: float, y: float, radius: float, fill: str, stroke: str = "none") -> str:
    return f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" fill="{fill}" stroke="{stroke}"/>'


def line(x1: float, y1: float, x2: float, y2: float, colour: str, more: str = "") -> str:
    return f'<path d="M{x1:g},{y1:g} {x2:g},{y2:g}" stroke="{colour}" {more}/>'


def text(x: float, y: float, words: str, anchor: str = "middle") -> str:
    return f'<text x="{x:g}" y="{y:g}" text-anchor="{anchor}">{escape(words)}</text>'


def padded(values: Sequence[float], share: float) -> tuple[float, float]:
    low, high = min(values), max(values)
    margin = share * (high - low) if high > low else abs(low) / 2 or 1
    return low - margin, high + margin


def round_ticks(low: float, high: float, most: int, *, whole: bool = False) -> Sequence[float]:
    """Multiples of 1, 2 or 5 times a power of ten: about `most`, or more if that gives too few."""
    power = 10.0 ** math.floor(math.log10((high - low) / most))
    steps = [k * power for k in (0.5, 1, 2, 5, 10, 20)]
    widest = next(at for at, step in enumerate(steps) if step * most >= high - low)
    for step in steps[widest::-1]:
        step = max(step, 1) if whole else step
        first, last = math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9)
        if last - first + 1 >= _FEWEST_TICKS:
            break
    return [k * step for k in range(first, last + 1)]


def numeral(value: float) -> str:
    return f"{value + 0:.10g}".replace("-", "−")
