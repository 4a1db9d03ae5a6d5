"""A figure that must be read exactly has every mark on a grid line or halfway between two."""

import re

import numpy as np
import pytest

from statquiz.authoring.exercise_reader import read_exercise
from statquiz.authoring.library import BANK, Library
from statquiz.formulas.draw import Draw
from statquiz.keys.plan import Plan
from statquiz.papers.blueprint import draw_question
from statquiz.render.figure import to_svg


def marks(figure):
    if chart := figure.bar_chart:
        return np.cumsum(chart.heights, axis=0) if chart.stacked else chart.heights
    return figure.boxes or figure.piles or [height for *_, height in figure.bars]


def grid_step(figure):
    """The gap between the numbers that are printed along the scale."""
    anchor = "middle" if figure.boxes or figure.piles else "end"
    first, second, *_ = re.findall(rf'text-anchor="{anchor}">([\d.]+)<', to_svg(figure))
    return float(second) - float(first)


@pytest.mark.parametrize(
    "id",
    [
        *("relative-frequencies", "bar-chart-shares", "compare-bar-charts", "segmented-bars"),
        *("histogram-counts", "histogram-density", "box-plot", "compare-box-plots"),
        *("dot-plot", "distribution-shape"),
    ],
)
def test_every_mark_can_be_read_from_the_grid(id):
    plan = Plan(read_exercise(Library(BANK).files(id)), {})
    for seed in range(40):
        figure = draw_question(plan, Draw(seed)).figures[0]
        halves = 2 * np.hstack(marks(figure)) / grid_step(figure)
        assert halves == pytest.approx(np.round(halves)), seed
