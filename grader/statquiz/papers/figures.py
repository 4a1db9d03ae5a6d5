"""A figure as marks in the data's own units, which every output can draw."""

from __future__ import annotations

from dataclasses import dataclass

Points = tuple[tuple[float, float], ...]
Rows = tuple[tuple[float, ...], ...]
#: Each region of a Venn diagram is named for the sets that it lies in, by their places in order.
VENN_REGIONS = ("none", "a", "b", "c", "ab", "ac", "bc", "abc")


@dataclass(frozen=True, slots=True)
class BarChart:
    """`heights` has a row for each of the `groups`, and a column for each category."""

    heights: Rows
    groups: tuple[str, ...] = ()
    stacked: bool = False


@dataclass(frozen=True, slots=True)
class StemPlot:
    """Each stem with its leaves, and the line that says how to read them."""

    rows: tuple[tuple[str, str], ...]
    key: str


@dataclass(frozen=True, slots=True)
class Branch:
    """A branch of a tree. It ends in further `branches`, or else may end in a `note`."""

    label: str
    chance: str
    branches: tuple[Branch, ...] = ()
    note: str = ""


@dataclass(frozen=True, slots=True)
class Venn:
    """What is written in each region, and the regions that are shaded."""

    texts: dict[str, str]
    shaded: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Figure:
    """`bars` are (left, right, height) and `spans` are (low, high), one below the other.

    `labels` name the curves or the spans. `mark` is a place on the x axis to draw a line at.
    `alt` and the axes' labels are Markdown; all other words are plain text.
    `dot_groups` names the group of each of the `dots`. With `same_scale`, a unit is as long on
    the x axis as on the y axis. `estimates` has a place for a dot on each of the `spans`.

    The fields from `boxes` to `png` each make a figure of their own, whose rows, categories, sets
    or states the `labels` name. Each of the `boxes` is five numbers and then any outliers. `piles`
    are the samples of a dot plot. `chain` holds the text on the arrow from each state to each, if
    there is one. `png` is a finished image in base 64.
    """

    alt: str = ""
    x_label: str = ""
    y_label: str = ""
    bars: tuple[tuple[float, float, float], ...] = ()
    curves: tuple[Points, ...] = ()
    shade: Points = ()
    dots: Points = ()
    spans: Points = ()
    labels: tuple[str, ...] = ()
    mark: float | None = None
    x_ticks: tuple[float, ...] = ()
    boxes: Rows = ()
    piles: Rows = ()
    bar_chart: BarChart | None = None
    stem_plot: StemPlot | None = None
    tree: tuple[Branch, ...] = ()
    venn: Venn | None = None
    chain: tuple[tuple[str, ...], ...] = ()
    png: str = ""
    dot_groups: tuple[str, ...] = ()
    same_scale: bool = False
    estimates: tuple[float, ...] = ()
