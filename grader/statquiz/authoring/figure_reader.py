"""Reading an exercise's `figures:`."""

from __future__ import annotations

from collections.abc import Collection

from statquiz.authoring.document import Node
from statquiz.authoring.exercise import FigureRule
from statquiz.authoring.scope import Scope

#: The formulas that each kind of figure needs, and those that it may have.
KINDS = {
    "histogram": (("values",), ("edges",)),
    "density": (("x", "y"), ("shade", "labels")),
    "pmf": (("x", "y"), ()),
    "scatter": (("x", "y"), ("line",)),
    "intervals": (("low", "high"), ("labels", "mark")),
}
_WORDS = ("alt", "x_label", "y_label")
_ANY = tuple(dict.fromkeys(key for keys in KINDS.values() for group in keys for key in group))


def read_figure(node: Node, scope: Scope, params: Collection[str]) -> FigureRule:
    """A figure sees what the prompt sees, so that it cannot draw an answer by accident."""
    given = node.fields(("kind", *_WORDS, *_ANY), required=("kind",))
    kind = given["kind"].word(KINDS, "kind of figure")
    needed, optional = KINDS[kind]
    fields = node.fields(("kind", *_WORDS, *needed, *optional), required=("alt", *needed))
    formulas = {
        key: scope.formula(
            value, [*params, "x"] if (kind, key) == ("density", "y") else params, working=False
        )
        for key, value in fields.items()
        if key in _ANY
    }
    words = {key: scope.prose(fields[key], params) for key in _WORDS if key in fields}
    return FigureRule(kind, node.place, formulas, words)
