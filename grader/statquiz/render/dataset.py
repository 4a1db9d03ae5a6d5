"""A question's data: its CSV file, and how a page lays it out."""

from __future__ import annotations

import csv
import io
import re
from dataclasses import dataclass
from urllib.parse import quote

from statquiz.papers.paper import Dataset

# About what fills one printed page. Longer data is for software, so print names its file instead.
MOST_PRINTED_ROWS = 40
MOST_PRINTED_VALUES = 500

# A spreadsheet runs a cell that starts with one of these signs, unless it is a number or the
# sign alone (a test result of `+`, say).
_FORMULA = re.compile(r"(?![+-][\d.]+(?:[eE][+-]?\d+)?%?\Z)[=+\-@\t\r].", re.DOTALL)


@dataclass(frozen=True, slots=True)
class DataLayout:
    """A data set on a page. One column runs on as `listing`; otherwise `rows` make a table."""

    rows: list[tuple[str, ...]]
    listing: str
    printable: bool
    url: str


def write_csv(dataset: Dataset) -> str:
    """The data under a header row. A cell that would be a formula is kept as text by a `'`."""
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(
        [f"'{cell}" if _FORMULA.match(cell) else cell for cell in row]
        for row in [tuple(dataset.columns), *_rows(dataset)]
    )
    return text.getvalue()


def lay_out(dataset: Dataset) -> DataLayout:
    """How to show `dataset`, with a link that holds its CSV and so needs no other file."""
    rows = _rows(dataset)
    listed = len(dataset.columns) == 1 and all(cell and "," not in cell for (cell,) in rows)
    return DataLayout(
        rows=rows,
        listing=", ".join(cell for (cell,) in rows) if listed else "",
        printable=len(rows) <= (MOST_PRINTED_VALUES if listed else MOST_PRINTED_ROWS),
        url="data:text/csv;charset=utf-8," + quote(write_csv(dataset), safe=","),
    )


def _rows(dataset: Dataset) -> list[tuple[str, ...]]:
    return list(zip(*dataset.columns.values(), strict=True))
