"""Making an exercise's figures from the values of one variant, for its question or its solution."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from types import SimpleNamespace
from typing import Any

from statquiz.authoring.exercise import FigureRule
from statquiz.errors import AuthorError
from statquiz.papers import figure_diagrams as diagrams
from statquiz.papers import figure_plots as plots
from statquiz.papers.figure_inputs import Value
from statquiz.papers.figure_matplotlib import drawn
from statquiz.papers.figures import Figure
from statquiz.prose.pictures import SCHEME

_LISTS = "Its formulas give lists of finite numbers, of one length where they belong together."
_SAMPLES = "Give one list of numbers, or a list of such lists with one of the `labels` for each."
#: What makes each kind of figure, and the mend for when that fails.
_MAKERS: dict[str, tuple[Callable[[Value], Figure], str]] = {
    "histogram": (plots.histogram, _LISTS),
    "density": (plots.density, _LISTS),
    "pmf": (plots.pmf, _LISTS),
    "scatter": (plots.scatter, _LISTS),
    "intervals": (plots.intervals, _LISTS),
    "residuals": (plots.residuals, _LISTS),
    "normal": (plots.normal_plot, "Give one list of numbers."),
    "box": (plots.box_plot, _SAMPLES),
    "dots": (plots.dot_plot, _SAMPLES),
    "stem": (plots.stem_plot, "Give one list of numbers. With `leaf: 0.1`, 4.27 is 4 | 2."),
    "bars": (
        plots.bar_chart,
        "`y` has a height for each of the `labels`, or is one such list for each of the `groups`.",
    ),
    "tree": (
        diagrams.tree,
        "A branch is `['Rain', 0.3]`, or `['Rain', 0.3, [...]]` with the branches that follow it.",
    ),
    "venn": (
        diagrams.venn,
        "Write `labels: ['Tea', 'Milk']`, `regions: {'a': 5, 'ab': 2}` and `shade: ['ab']`.",
    ),
    "chain": (
        diagrams.chain,
        "`matrix` has a row for each of the `labels`, with the chance of moving to each of them.",
    ),
    "matplotlib": (drawn, "Call a function of `reference.py` that ends with `return figure`."),
}
# Filled text escapes a value's punctuation, so a figure holds its place with letters and digits.
_PLACE = "statquizfigure{}here"


def make_figure(rule: FigureRule, values: Mapping[str, Any], functions: dict[str, Any]) -> Figure:
    """Evaluate an exercise's figure on one variant's `values`, as its prose has them."""

    def value(key: str, **more: Any) -> Any:
        formula = rule.formulas.get(key)
        return formula.evaluate({**values, **more}, functions) if formula else None

    make, mend = _MAKERS[rule.kind]
    try:
        figure = make(value)
        if not figure.labels and (labels := value("labels")) is not None:
            figure = replace(figure, labels=tuple(map(str, labels)))
    except (TypeError, ValueError, IndexError, OverflowError) as error:
        raise AuthorError(f"This figure cannot be drawn: {error}.", mend, rule.place) from None
    words = {key: text.fill(values).strip() for key, text in rule.words.items()}
    return replace(
        figure,
        alt=words["alt"],
        x_label=words.get("x_label", figure.x_label),
        y_label=words.get("y_label", figure.y_label),
    )


def placeholders(rules: Mapping[str, FigureRule]) -> dict[str, Any]:
    """The value `figures` for a worked solution, if it has any. See `place_figures`."""
    places = {name: _PLACE.format(index) for index, name in enumerate(rules)}
    return {"figures": SimpleNamespace(**places)} if rules else {}


def place_figures(
    text: str, rules: Mapping[str, FigureRule], values: Mapping[str, Any], functions: dict[str, Any]
) -> tuple[str, dict[str, Figure]]:
    """The filled text with a picture for each placeholder, and the figures by their addresses.

    A figure that this variant's text does not show is not made.
    """
    figures = {}
    for index, rule in enumerate(rules.values()):
        if _PLACE.format(index) in text:
            figure = make_figure(rule, values, functions)
            address = SCHEME + hashlib.sha256(repr(figure).encode()).hexdigest()[:32]
            figures[address] = figure
            alt = re.sub(r"(\\.|\$[^$]+\$)|[\[\]]", _escaped, " ".join(figure.alt.split()))
            text = text.replace(_PLACE.format(index), f"![{alt}]({address})")
    return text, figures


def _escaped(found: re.Match[str]) -> str:
    """A bare bracket, as in `[0, 5)`, would end the alt text early."""
    return found[1] or "\\" + found[0]
