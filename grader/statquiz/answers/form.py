"""What an answer box asks for: all that is needed to show it and to read what was typed."""

from __future__ import annotations

import math
from typing import Any

from msgspec import Struct, field

from statquiz.answers.frames import is_frame
from statquiz.answers.languages import first_line
from statquiz.phrases import counted

#: The significant digits that the head of a paper asks for.
USUAL_DIGITS = 4


class Option(Struct, frozen=True, omit_defaults=True, gc=False):
    """One option as lettered on a paper. `name` and `feedback` are never shown beforehand."""

    name: str
    letter: str
    text: str
    feedback: str = ""


class Precision(Struct, frozen=True, omit_defaults=True, gc=False):
    """How many digits to give (significant, or else decimal places).

    Steps that are rounded to `working` significant digits still lead to an accepted answer.
    """

    digits: int
    significant: bool
    working: int

    @property
    def is_usual(self) -> bool:
        """Whether the rule at the head of the paper asks for enough digits."""
        return self.significant and self.digits <= USUAL_DIGITS

    @property
    def wanted(self) -> str:
        """The digits in words, to follow "Give a number"."""
        if self.digits == 0:
            return "to the nearest whole number or better"
        noun = "significant digit" if self.significant else "decimal place"
        return f"to at least {counted(self.digits, noun)}"

    def places(self, value: float) -> int:
        """The decimal places that this asks of `value`; negative for tens, hundreds and so on."""
        if not self.significant:
            return self.digits
        return self.digits - 1 - (math.floor(math.log10(abs(value))) if value else 0)

    def write(self, value: float, spare: int = 0) -> str:
        """`value` rounded as the paper asks, or to so many `spare` digits more."""
        places = self.places(value) + spare
        text = "%.*f" % (places if places > 0 else 0, value)  # noqa: UP031
        return text if value > 0 or text.strip("-0.") else text.lstrip("-")


class Form(Struct, frozen=True, omit_defaults=True, gc=False, eq=False):
    """The kind of an answer, with its unit, its options and the precision asked for.

    An expression has its `variables`, each with its value at every point of comparison. Code has
    a `signature`, a `language`, and the `inputs` to call it with, which are never shown beforehand.
    With `takes_tables`, its key is a table. Numbers in a dict count only with `takes_dicts`, so
    that the marks of papers which were issued without it stand.

    Two fields are set only while an answer is read: `wording`, to the question's words, which may
    follow a number as its unit, and `decimal_mark`, to the one that the student's sheet uses.
    A `one_sided` interval has an infinite end.
    """

    kind: str
    unit: str = ""
    options: tuple[Option, ...] = ()
    precision: Precision | None = None
    variables: dict[str, tuple[float, ...]] = field(default_factory=dict)
    signature: str = ""
    inputs: tuple[tuple[Any, ...], ...] = ()
    wording: str = ""
    decimal_mark: str = ""
    one_sided: bool = False
    language: str = "python"
    takes_tables: bool = False
    takes_dicts: bool = False

    def __eq__(self, other: object) -> bool:
        """Forms that differ only in `wording` or `takes_dicts` ask for the same."""
        return (
            isinstance(other, Form)
            and self._asked() == other._asked()
            and (self.variables, self.inputs) == (other.variables, other.inputs)
        )

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self._asked())

    def _asked(self) -> tuple[object, ...]:
        return (
            self.kind,
            self.unit,
            self.options,
            self.precision,
            self.signature,
            self.decimal_mark,
            self.one_sided,
            self.language,
            self.takes_tables,
        )

    @property
    def shown(self) -> tuple[object, ...]:
        """Equal for two forms whose boxes and instructions look the same on a paper."""
        return (*self._asked(), *self.variables, bool(self.inputs) and self.takes_frames)

    @property
    def function(self) -> str:
        """The name in the signature."""
        return self.signature.partition("(")[0]

    @property
    def takes_frames(self) -> bool:
        """Whether the function is called with a data frame."""
        return any(is_frame(each) for arguments in self.inputs for each in arguments)

    @property
    def first_line(self) -> str:
        """How the function's definition begins in its language."""
        return first_line(self.signature, self.language)
