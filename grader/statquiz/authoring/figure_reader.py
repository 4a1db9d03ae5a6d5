"""Reading an exercise's `figures:`."""

from __future__ import annotations

import re
from collections.abc import Collection

from statquiz.authoring.document import Node
from statquiz.authoring.exercise import FigureRule
from statquiz.authoring.scope import Scope, identifier
from statquiz.authoring.source import Source

#: The formulas that each kind of figure needs, and those that it may have.
KINDS = {
    "histogram": (("values",), ("edges",)),
    "density": (("x", "y"), ("shade", "labels", "mark")),
    "pmf": (("x", "y"), ()),
    "scatter": (("x", "y"), ("line", "groups", "same_scale")),
    "intervals": (("low", "high"), ("labels", "mark", "estimates")),
    "box": ((), ("values", "summary", "labels", "mark")),
    "bars": (("labels", "y"), ("groups", "stacked")),
    "dots": (("values",), ("labels", "mark")),
    "stem": (("values",), ("leaf", "split")),
    "residuals": (("x", "y"), ("line",)),
    "normal": (("values",), ()),
    "tree": (("branches",), ()),
    "venn": (("labels",), ("regions", "shade")),
    "chain": (("labels", "matrix"), ()),
    "matplotlib": (("plot",), ()),
}
_WORDS = ("alt", "x_label", "y_label")
#: The words of those kinds that have fewer than two axes to label.
_FEWER_WORDS: dict[str, tuple[str, ...]] = dict.fromkeys(("box", "dots", "stem"), _WORDS[:2])
_FEWER_WORDS |= dict.fromkeys(("tree", "venn", "chain", "matplotlib"), _WORDS[:1])
_ANY = tuple(dict.fromkeys(key for keys in KINDS.values() for group in keys for key in group))


def read_figure(node: Node, scope: Scope, params: Collection[str]) -> FigureRule:
    """A figure sees what its text sees, so that a question cannot draw an answer by accident."""
    given = node.fields(("kind", *_WORDS, *_ANY), required=("kind",))
    kind = given["kind"].word(KINDS, "kind of figure")
    needed, optional = KINDS[kind]
    known = ("kind", *_FEWER_WORDS.get(kind, _WORDS), *needed, *optional)
    fields = node.fields(known, required=("alt", *needed))
    formulas = {
        key: scope.formula(
            value, [*params, "x"] if (kind, key) == ("density", "y") else params, working=False
        )
        for key, value in fields.items()
        if key in _ANY
    }
    words = {key: scope.prose(fields[key], params) for key in _WORDS if key in fields}
    return FigureRule(kind, node.place, formulas, words)


def read_solution_figures(
    node: Node | None, scope: Scope, visible: Collection[str], solution: Source | None
) -> dict[str, FigureRule]:
    """The figures that the worked solution places with `{{ figures.NAME }}`, by their names."""
    if node is None:
        return {}
    if "figures" in scope.defined:
        problem = f"`figures` is {scope.defined['figures']}, but the solution needs that name."
        raise node.error(problem, "Rename it.")
    rules = {}
    for key, value in node.entries():
        name = identifier(key)
        if solution and not re.search(rf"\bfigures\.{name}\b", solution.text):
            mend = f"Write `{{{{ figures.{name} }}}}` on a line of its own in {solution.name}."
            raise key.error(f"The worked solution does not show the figure `{name}`.", mend)
        rules[name] = read_figure(value, scope, visible)
    return rules
