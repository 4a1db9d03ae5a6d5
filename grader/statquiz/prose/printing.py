"""How values print in an author's text: the filters, and the marks left on what they print.

Whether −3 needs brackets, or 10 needs braces, depends on the text around it. So each printed
value is marked, with Unicode noncharacters, and `spans` settles it once the whole text is known.
"""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

import numpy as np
from jinja2 import Undefined

from statquiz.answers.frames import FRAME, cells, has_labels, is_pandas
from statquiz.answers.results.grouped import BY_GROUP, Grouped, result_of
from statquiz.errors import AuthorError
from statquiz.prose import numerals

DIGITS = "\ufdd0"  # on both sides of a number's digits; alone, it stands for them
SIGN = "\ufdd1"  # the minus of a negative value
OPEN, CLOSE = "\ufdd2", "\ufdd3"  # around any other value
MINUS = "−"
# More places than a double can fill are a slip, such as the value given for the places.
MAX_PLACES = 20

_NUMPY_NUMBERS: dict[type, type] = {np.int64: int, np.float64: float}
_NUMERAL = re.compile(r"-?[0-9]+(?:\.[0-9]+)?")
_THOUSANDS = re.compile(r"(?<=\d)(?=(?:\d{3})+$)")
_UNSIGNED = re.compile(r"([0-9]+(?:\.[0-9]+)?)")
_NEGATIVE_SIGN = re.compile(r"(?<![\w.)])-(?=[0-9∞]|inf)")


class Printed(str):
    """What a filter gives: ordinary text to Jinja, which also keeps its marked form."""

    marked: str

    def __new__(cls, marked: str) -> Printed:
        text = super().__new__(cls, marked.replace(DIGITS, "").replace(SIGN, "-"))
        text.marked = marked
        return text


@dataclass(frozen=True, slots=True)
class Printer:
    """Prints values. An exact printer refuses to drop a digit, since what is shown is marked."""

    exact: bool

    def filters(self) -> dict[str, Callable[..., Any]]:
        """The filters by the names that authors use."""
        return {
            "percent": _each(self.percent),
            "fixed": _each(self.fixed),
            "sig": _each(self.sig),
            "money": _each(self.money),
            "thousands": _each(self.thousands),
            "ordinal": _each(self.ordinal),
            "round": _each(self.round),
            "int": _each(self.whole),
            "format": self.format,
            "string": lambda value: Printed(self.marked(value)),
            "join": self.join,
            "series": self.series,
            "plural": self.plural,
        }

    def show(self, value: Any) -> str:
        """What `{{ value }}` prints."""
        kind = type(value)
        if kind is int:
            return f"{DIGITS}{value}{DIGITS}" if value >= 0 else _figure(str(value))
        if kind is float:
            return _figure(self._digits(value))
        text = value if kind is str else value.marked if kind is Printed else self.marked(value)
        return f"{OPEN}{text.replace(OPEN, '').replace(CLOSE, '')}{CLOSE}"

    def marked(self, value: Any) -> str:
        """Any value as marked text."""
        if isinstance(value, str):
            return value.marked if isinstance(value, Printed) else value
        if type(value) in _NUMPY_NUMBERS:
            return _figure(self._digits(_NUMPY_NUMBERS[type(value)](value)))
        if is_pandas(value) and (value.ndim > 1 or isinstance(value, Grouped) or has_labels(value)):
            return self._frame(value).marked
        value = _native(value)
        if isinstance(value, (bool, Undefined)):
            return str(value)
        if hasattr(value, "__float__"):
            return _figure(self._digits(value))
        if isinstance(value, Mapping) or not isinstance(value, Iterable):
            raise _unprintable(value)
        items = list(value)
        if items and all(type(item) in (int, float) for item in items):
            return _run(", ".join(map(self._digits, items)))
        nested = any(isinstance(item, (list, tuple)) for item in items)
        return ("; " if nested else ", ").join(map(self.marked, items))

    def percent(self, x: Any, places: int | None = None) -> Printed:
        """0.95 as 95%."""
        share = _number(x) * 100
        digits = self._digits(share) if places is None else self._fixed(share, places, "percent")
        return Printed(_figure(digits) + "%")

    def fixed(self, x: Any, places: int) -> Printed:
        """So many decimals."""
        return Printed(_figure(self._fixed(_number(x), places, "fixed")))

    def sig(self, x: Any, digits: int) -> Printed:
        """So many significant digits."""
        text = numerals.significant(_number(x), _count(digits, "sig", least=1))
        self.require_all_digits(_number(x), text, "sig")
        return Printed(_figure(text))

    def money(self, x: Any, places: int = 2) -> Printed:
        """1234.5 as $1,234.50."""
        digits = _grouped(self._fixed(_number(x), places, "money"))
        return Printed(_figure(digits).replace(DIGITS, r"\$" + DIGITS, 1))

    def thousands(self, x: Any) -> Printed:
        """12000 as 12,000."""
        number = _number(x)
        digits = str(x) if isinstance(x, str) else self._digits(number)
        return Printed(_figure(_grouped(digits)))

    def ordinal(self, x: Any) -> Printed:
        """22 as 22nd, and 97.5 as 97.5th."""
        digits = self._digits(_number(x))
        regular = "." in digits or digits[-2:-1] == "1"
        ending = "th" if regular else {"1": "st", "2": "nd", "3": "rd"}.get(digits[-1], "th")
        return Printed(_figure(digits) + ending)

    def round(self, x: Any, precision: int = 0) -> float:
        """Rounded as by hand: halves go away from zero."""
        return float(self._fixed(_number(x), precision, "round"))

    def whole(self, x: Any) -> int:
        """The whole-number part, once float noise is gone: 0.29 * 100 gives 29."""
        whole = int(Decimal(numerals.numeral(_number(x))))
        self.require_all_digits(_number(x), whole, "int")
        return whole

    def format(self, pattern: str, *values: Any) -> str:
        """Python's `pattern % values`."""
        if not isinstance(pattern, str):
            raise AuthorError("`format` follows a pattern.", "For decimals, write `x | fixed(2)`.")
        cleaned = [cleaned_float(value) for value in values]
        return self.checked_format(pattern, pattern % tuple(cleaned), cleaned)

    def checked_format(self, pattern: str, text: str, values: Iterable[Any]) -> str:
        """The text that a format pattern gave, unless it hides digits that must be shown."""
        shown = re.findall(r"[0-9]*\.?[0-9]+(?:e[-+]?[0-9]+)?", re.sub(r",(?=\d{3})", "", text))
        scale = 100 if "%}" in pattern else 1
        for value in values:
            if self.exact and isinstance(value, float):
                wanted = float(numerals.numeral(abs(value) * scale))
                if wanted not in map(float, shown):
                    raise _dropped(value, text, "format")
        if "+" in pattern or not _NUMERAL.fullmatch(text):
            return text
        return Printed(_figure(text if float(text) else text.lstrip("-")))

    def join(self, items: Iterable[Any], d: str = "", attribute: str | None = None) -> Printed:
        """The items, or one field of each, with `d` between them."""
        picked = items if attribute is None else (item[attribute] for item in items)
        return Printed(d.join(map(self.marked, picked)))

    def series(self, items: Iterable[Any], last: str = "and") -> Printed:
        """a, b and c."""
        texts = [self.marked(item) for item in items]
        return Printed(f" {last} ".join(filter(None, [", ".join(texts[:-1]), *texts[-1:]])))

    def plural(self, count: Any, one: str, many: str | None = None) -> Printed:
        """The count with its noun: 1 head, 3 heads."""
        noun = one if self._digits(abs(_number(count))) == "1" else many or one + "s"
        return Printed(f"{self.marked(count)} {noun}")

    def table(self, header: Iterable[Any], rows: Iterable[Any], labels: Any = None) -> Printed:
        """A Markdown table. `labels` name the rows, in a first column."""
        head, body = list(header), [[*_native(row)] if _is_many(row) else [row] for row in rows]
        if labels is not None:
            if len(labels := list(labels)) != len(body):
                raise AuthorError(
                    f"The table has {len(body)} rows and {len(labels)} labels.",
                    "Give one label for each row.",
                )
            head = ["", *head] if body and len(head) == len(body[0]) else head
            body = [[label, *row] for label, row in zip(labels, body, strict=True)]
        if uneven := [row for row in body if len(row) != len(head)]:
            raise AuthorError(
                f"The table has {len(head)} headings, but a row has {len(uneven[0])} cells.",
                "Give a list of rows, each as long as the header. `zip(x, y)` pairs two columns.",
            )
        cells = [[self._cell(value) for value in row] for row in (head, *body)]
        rule = [
            "--:" if all(DIGITS in cell for cell in column[1:]) else ":--"
            for column in zip(*cells, strict=True)
        ]
        lines = [f"| {' | '.join(row)} |" for row in (cells[0], rule, *cells[1:])]
        return Printed("\n\n" + "\n".join(lines) + "\n\n")

    def require_all_digits(self, x: Any, rounded: Any, how: str) -> None:
        """Refuse a rounding that would make the paper differ from what is marked."""
        if self.exact and float(rounded) != float(numerals.numeral(x)):
            raise _dropped(x, numerals.numeral(float(rounded)), how)

    def _frame(self, frame: Any) -> Printed:
        """A pandas frame as a table. A series with two labels to a number is a two-way table."""
        if frame.ndim == 1 and len(columns := result_of(frame)[FRAME]) == 3:
            columns = _two_way(columns, frame.attrs.get(BY_GROUP))
        elif isinstance(frame, Grouped):
            columns = [
                {**each, "name": each["name"] or "value"} for each in result_of(frame)[FRAME]
            ]
        else:
            frame = frame.to_frame(frame.name or "value") if frame.ndim == 1 else frame
            frame = frame.rename(columns=str).rename(columns={"nan": "NA"})
            frame = frame.reset_index() if has_labels(frame) else frame
            columns = [{"name": name, "values": cells(each)} for name, each in frame.items()]
        header = [each["name"] for each in columns]
        shown = [["NA" if x is None else x for x in each["values"]] for each in columns]
        return self.table(header, zip(*shown, strict=True))

    def _cell(self, value: Any) -> str:
        value = value if isinstance(value, str) else _native(value)
        if type(value) in (int, float):
            return _run(self._digits(value))
        # A bar inside math is left for `spans`, which knows where math is.
        text = " ".join(self.marked(value).split())
        if "|" not in text:
            return text
        return re.sub(r"(\\.|\$[^$]*\$)|\|", lambda found: found[1] or r"\|", text)

    def _digits(self, x: Any) -> str:
        if type(x) is int:
            return str(x)
        if isinstance(x, float) and math.isinf(x):
            return "∞" if x > 0 else "-∞"
        return numerals.numeral(x) if self.exact else numerals.brief(x)

    def _fixed(self, x: Any, places: int, how: str) -> str:
        text = numerals.fixed(x, _count(places, how, least=-MAX_PLACES))
        self.require_all_digits(x, text, how)
        return text


def with_numbers(text: str) -> Printed:
    """The text with its numbers marked, so that papers which differ in them share one layout.

    The sign of a negative number is marked too, and so prints as a minus rather than a hyphen.
    """
    pieces = _UNSIGNED.split(_NEGATIVE_SIGN.sub(SIGN, text) if "-" in text else text)
    return Printed(DIGITS.join(pieces))


def cleaned_float(value: Any) -> Any:
    """A float without its noise; any other value as it is."""
    value = _native(value)
    return float(numerals.numeral(value)) if isinstance(value, float) else value


def _figure(digits: str) -> str:
    if digits[0] == "-":
        return f"{SIGN}{DIGITS}{digits[1:]}{DIGITS}"
    return f"{DIGITS}{digits}{DIGITS}"


def _run(digits: str) -> str:
    """Data, whose signs need no brackets. One mark, so that all samples share one layout."""
    return DIGITS + digits.replace("-", MINUS) + DIGITS


def _grouped(digits: str) -> str:
    whole, point, decimals = digits.partition(".")
    return _THOUSANDS.sub(",", whole) + point + decimals


def _native(value: Any) -> Any:
    """NumPy's scalars and arrays as Python's numbers and lists."""
    if isinstance(value, Undefined) or not hasattr(value, "dtype"):
        return value
    if value.dtype.kind == "f" and value.dtype.itemsize < 8:
        value = value.astype(str).astype(float)  # widening a float32 directly invents digits
    return value.tolist()


def _is_many(value: Any) -> bool:
    return not isinstance(value, (str, int, float)) and isinstance(_native(value), Iterable)


def _each(one: Callable[..., Any]) -> Callable[..., Any]:
    """Let a filter for one number take a list or an array too."""

    def apply(value: Any, *args: Any, **options: Any) -> Any:
        if type(value) is not float and _is_many(value):
            return [apply(item, *args, **options) for item in _native(value)]
        return one(value, *args, **options)

    return apply


def _number(value: Any) -> Any:
    if type(value) in (int, float):
        return value
    if isinstance(value, str) and _NUMERAL.fullmatch(value):
        return float(value)
    value = _native(value)
    if not hasattr(value, "__float__"):
        raise AuthorError(f"A number is needed here, not `{value}`.", "Take the filter off.")
    return value if isinstance(value, int) else float(value)


def _count(places: Any, how: str, *, least: int) -> int:
    if places not in range(least, MAX_PLACES + 1):
        raise AuthorError(
            f"`{how}` cannot keep {places} digits.", f"Give a small whole number, as in `{how}(2)`."
        )
    return int(places)


def _dropped(x: Any, shown: str, how: str) -> AuthorError:
    return AuthorError(
        f"`{how}` would show {numerals.numeral(x)} as {shown}, "
        "but answers are marked against the value with all its digits.",
        "Round it in `params`, as in `x: round(..., 2)`, so that what is shown is what is marked.",
    )


def _unprintable(value: Any) -> AuthorError:
    if callable(value):
        return AuthorError("This is a function, not a value.", "Call it, as in `mean(data)`.")
    if value is None:
        return AuthorError("This has no value to print.", "Check the formula behind it.")
    return AuthorError(
        "This value has several fields, so it cannot be printed whole.",
        "Name the field you want, as in `fit.slope`.",
    )


def _two_way(result: Any, empty: float | None) -> list[dict[str, Any]]:
    """The columns of a table whose rows and columns are in the order in which labels first come."""
    down, across, numbers = result
    pairs = zip(down["values"], across["values"], strict=True)
    held = dict(zip(pairs, numbers["values"], strict=True))
    if len(held) < len(numbers["values"]):
        raise AuthorError("Two of these numbers have the same labels.", "Sum them up with `by`.")
    rows = list(dict.fromkeys(down["values"]))
    columns = [{"name": down["name"] or "index", "values": rows}]
    for label in dict.fromkeys(across["values"]):
        values = [held.get((row, label), empty) for row in rows]
        columns.append({"name": "NA" if label is None else str(label), "values": values})
    return columns
