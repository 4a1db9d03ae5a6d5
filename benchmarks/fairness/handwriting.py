"""What a student types for a value, knowing only the words beside the answer box."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import cache
from typing import Any

from statquiz.answers import kind_of
from statquiz.answers.form import USUAL_DIGITS
from statquiz.answers.returned import Answer, Returned
from statquiz.papers.paper import Part

_SCHOOL = Context(prec=60, rounding=ROUND_HALF_UP)


def to_places(value: float, places: int) -> Decimal:
    """Round as in school: a half goes up, whatever float noise lies behind it."""
    return Decimal(f"{value:.13g}").quantize(Decimal(1).scaleb(-places), context=_SCHOOL)


def to_digits(value: float, digits: int) -> Decimal:
    return to_places(value, digits - 1 - Decimal(f"{value:.13g}").adjusted())


@dataclass(frozen=True, slots=True)
class Instruction:
    """The fewest digits that the paper allows in the answer, and enough for the working."""

    digits: int
    significant: bool
    working: int | None

    def rounded(self, value: Any) -> Decimal:
        return (to_digits if self.significant else to_places)(float(value), self.digits)


@cache
def read_instruction(text: str, working: int | None = None) -> Instruction | None:
    """`None` where no number is asked for."""
    if asked := re.search(r"at least (\d+) (significant|decimal)", text):
        return Instruction(int(asked[1]), asked[2] == "significant", working)
    return Instruction(0, False, working) if "whole number" in text else None


def asked_of(part: Part) -> Instruction | None:
    """What the box asks for or, if it is silent on digits, the head of the paper."""
    if not (part.form.precision and kind_of(part.form).takes_units):
        return read_instruction(part.instruction)
    working = part.form.precision.working
    return read_instruction(part.instruction, working) or Instruction(USUAL_DIGITS, True, working)


@dataclass(frozen=True, slots=True)
class Bracket:
    """The two columns of a printed table between which a p-value lies, or 0 or 1 past its edge."""

    low: float
    high: float

    def __str__(self) -> str:
        if not self.low:
            return f"p < {self.high:g}"
        return f"p > {self.low:g}" if self.high == 1 else f"{self.low:g} < p < {self.high:g}"


@dataclass(frozen=True, slots=True)
class Written:
    """Typed text, and the numbers or option names that it stands for."""

    text: Answer = field(hash=False)  # A function may return lists.
    meaning: tuple[Any, ...]


def write(part: Part, value: Any, *, margin: bool = False) -> Written:
    """A number, a pair (with `margin`, as centre ± margin), option names or an expression."""
    if part.form.options:
        if isinstance(value, dict):
            value = [name for name, applies in value.items() if applies]
        names = tuple(sorted([value] if isinstance(value, str) else value))
        shown = {each.name: each.letter for each in part.form.options if each.name in names}
        return Written(", ".join(shown.values()), tuple(sorted(shown)))
    asked = asked_of(part)
    if asked is None or isinstance(value, Bracket):
        return Written(value if isinstance(value, Returned) else str(value), ())
    if not hasattr(value, "__len__"):
        number = asked.rounded(value)
        return Written(f"{number:f}", (float(number),))
    low, high = value
    if margin:
        centre, half = asked.rounded((low + high) / 2), asked.rounded((high - low) / 2)
        return Written(f"{centre:f} ± {half:f}", (float(centre - half), float(centre + half)))
    low, high = asked.rounded(low), asked.rounded(high)
    return Written(f"({low:f}, {high:f})", (float(low), float(high)))
