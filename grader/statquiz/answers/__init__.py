"""The kinds of answer. A new kind is one module, a line here and, if need be, a widget."""

from __future__ import annotations

from typing import Any

from statquiz.answers.choice import ChoiceKind
from statquiz.answers.code import CodeKind
from statquiz.answers.count import CountKind
from statquiz.answers.expression import ExpressionKind
from statquiz.answers.form import Form
from statquiz.answers.interval import IntervalKind
from statquiz.answers.kind import Kind
from statquiz.answers.multi import MultiKind
from statquiz.answers.number import NumberKind
from statquiz.answers.probability import ProbabilityKind
from statquiz.answers.text import TextKind

KINDS: dict[str, Kind[Any]] = {
    "number": NumberKind(),
    "probability": ProbabilityKind(),
    "count": CountKind(),
    "interval": IntervalKind(),
    "choice": ChoiceKind(),
    "multi": MultiKind(),
    "expression": ExpressionKind(),
    "code": CodeKind(),
    "text": TextKind(),
}


def kind_of(form: Form) -> Kind[Any]:
    return KINDS[form.kind]
