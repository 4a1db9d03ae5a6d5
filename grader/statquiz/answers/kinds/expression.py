"""The kind `expression`: a formula in some variables, compared with the key at several points."""

from __future__ import annotations

from collections.abc import Iterable
from statistics import median
from typing import Any, ClassVar

from msgspec.structs import replace

from statquiz.answers.form import Form
from statquiz.answers.kinds.kind import NumericKind, finite
from statquiz.answers.kinds.number import NOISE
from statquiz.answers.parsing.commas import read_either_way
from statquiz.answers.parsing.expressions import read_expression, understood
from statquiz.answers.parsing.guesses import formula_guesses
from statquiz.answers.parsing.readings import Expression
from statquiz.answers.target import Target

#: One point in each of so many slices of a variable's range.
POINTS = 12


class ExpressionKind(NumericKind[Expression]):
    """A formula in some variables, compared with the key at several points."""

    settings: ClassVar[tuple[str, ...]] = ("variables", "tolerance")
    # Room for constants that are given to five digits, and little else.
    default_tolerance: ClassVar[str] = "0.001"
    portable: ClassVar[bool] = False

    def read(self, typed: str, form: Form) -> Expression:
        def read(text: str) -> Expression:
            tree, values = read_expression(text, form.variables)
            return Expression(understood(tree), values)

        return read_either_way(read, typed, form.decimal_mark)

    def restate(self, reading: Expression, form: Form) -> str:
        return " or ".join(each.text for each in self.alternatives(reading))

    def alternatives(self, reading: Expression) -> list[Expression]:
        return [replace(reading, other=None), reading.other] if reading.other else [reading]

    def guesses(self, typed: str, form: Form) -> Iterable[str]:
        return formula_guesses(typed)

    def value(self, reading: Expression, form: Form) -> Any:
        import numpy as np

        return np.array(reading.values)

    def sound(self, reading: Expression) -> bool:
        return len(set(reading.values)) > 1

    def numbers(self, value: Any) -> tuple[float, ...]:
        values = list(value) if hasattr(value, "__len__") else [value] * POINTS
        if len(values) != POINTS:
            raise ValueError("it is a list, where a formula in the variables is needed")
        return tuple(0.0 if abs(number) < NOISE else number for number in map(finite, values))

    def relative_widths(self, numbers: tuple[float, ...], share: float) -> list[float]:
        """Near a root, the room is that of a typical value."""
        typical = median(map(abs, numbers))
        return [share * max(abs(number), typical) for number in numbers]

    def significant_digits(self, share: float) -> int | None:
        return 12

    def matches(self, reading: Expression, target: Target) -> bool:
        return all(band.holds(x) for band, x in zip(target.bands, reading.values, strict=True))

    def instruction(self, form: Form) -> str:
        return (
            f"Give a formula in {' and '.join(form.variables)}, with ^ for powers and sqrt(\xa0)"
            " for roots. Write constants exactly, or to 6 significant digits."
        )

    def write(self, target: Target, form: Form) -> str:
        return target.text

    def describe(self, target: Target, form: Form) -> str:
        return f"any formula equal to {target.text}"
