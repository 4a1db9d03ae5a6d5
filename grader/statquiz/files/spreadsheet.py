"""CSV files that are safe to open in a spreadsheet."""

from __future__ import annotations

import codecs
import csv
import io
import re
from collections.abc import Iterable, Sequence

Cell = str | float | None

_FORMULA_START = ("=", "+", "-", "@", "\t", "\r")
_PLAIN_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?%?")


def to_csv(header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> bytes:
    return csv_file(header, [csv_lines(rows)])


def csv_lines(rows: Iterable[Sequence[Cell]]) -> str:
    buffer = io.StringIO()
    csv.writer(buffer).writerows([_cell(each) for each in row] for row in rows)
    return buffer.getvalue()


def csv_file(header: Sequence[str], lines: Iterable[str]) -> bytes:
    """UTF-8, with the byte-order mark that Excel needs as soon as a character is not ASCII."""
    data = b"".join(each.encode(errors="replace") for each in (csv_lines([header]), *lines))
    return data if data.isascii() else codecs.BOM_UTF8 + data


def _cell(value: Cell) -> str:
    if not isinstance(value, str):
        return "" if value is None else f"{value:.10g}"
    if "\0" in value:
        value = value.replace("\0", "")
    if not value or value[0].isalnum():
        return value
    # A leading apostrophe stops a spreadsheet from running the text as a formula.
    runs = value.lstrip(" ").startswith(_FORMULA_START) and not _PLAIN_NUMBER.fullmatch(value)
    return "'" + value if runs else value
