"""The kinds of answer. A new kind is one module, a line here and, if need be, a widget."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from statquiz.answers.form import Form
from statquiz.answers.kinds.choice import ChoiceKind
from statquiz.answers.kinds.code import CodeKind
from statquiz.answers.kinds.count import CountKind
from statquiz.answers.kinds.expression import ExpressionKind
from statquiz.answers.kinds.interval import IntervalKind
from statquiz.answers.kinds.kind import Kind
from statquiz.answers.kinds.match import MatchKind
from statquiz.answers.kinds.multi import MultiKind
from statquiz.answers.kinds.number import NumberKind
from statquiz.answers.kinds.p_value import PValueKind
from statquiz.answers.kinds.probability import ProbabilityKind
from statquiz.answers.kinds.text import TextKind
from statquiz.answers.kinds.word import WordKind

KINDS: dict[str, Kind[Any]] = {
    "number": NumberKind(),
    "probability": ProbabilityKind(),
    "p_value": PValueKind(),
    "count": CountKind(),
    "interval": IntervalKind(),
    "choice": ChoiceKind(),
    "multi": MultiKind(),
    "match": MatchKind(),
    "word": WordKind(),
    "expression": ExpressionKind(),
    "code": CodeKind(),
    "text": TextKind(),
}


def kind_of(form: Form) -> Kind[Any]:
    """The kind of answer that a box asks for."""
    return KINDS[form.kind]


def reading_of(typed: str, form: Form) -> Any:
    """What its kind reads in an answer, which the marker, the feedback and the report all need."""
    return _reading(typed, form, form.wording)  # Equal forms may differ in their words.


@lru_cache(maxsize=64)
def _reading(typed: str, form: Form, wording: str) -> Any:
    return kind_of(form).read(typed, form)
