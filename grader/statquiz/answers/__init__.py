"""The kinds of answer. A new kind is one module, a line here and, if need be, a widget."""

from __future__ import annotations

from typing import Any

from statquiz.answers.choice import ChoiceKind
from statquiz.answers.count import CountKind
from statquiz.answers.form import Form
from statquiz.answers.interval import IntervalKind
from statquiz.answers.kind import Kind
from statquiz.answers.multi import MultiKind
from statquiz.answers.number import NumberKind
from statquiz.answers.probability import ProbabilityKind

KINDS: dict[str, Kind[Any]] = {
    "number": NumberKind(),
    "probability": ProbabilityKind(),
    "count": CountKind(),
    "interval": IntervalKind(),
    "choice": ChoiceKind(),
    "multi": MultiKind(),
}


def kind_of(form: Form) -> Kind[Any]:
    return KINDS[form.kind]
