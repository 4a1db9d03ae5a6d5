"""How a page lays out a question's data."""

from __future__ import annotations

from urllib.parse import quote

from msgspec import Struct

from statquiz.papers.data_file import write_csv
from statquiz.papers.paper import Dataset

# About what fills one printed page. Longer data is for software, so print names its file instead.
MOST_PRINTED_ROWS = 40
MOST_PRINTED_VALUES = 500
# Enough of a long frame to show what its columns are like.
FIRST_ROWS = 5


class DataLayout(Struct, frozen=True):
    """A data set on a page. One column runs on as `listing`; otherwise `rows` make a table.

    Where there is no room to scroll, a frame is shown as its `excerpt` under its `caption`.
    """

    rows: list[tuple[str, ...]]
    listing: str
    printable: bool
    url: str
    excerpt: list[tuple[str, ...]]
    caption: str


def lay_out(dataset: Dataset) -> DataLayout:
    """How to show `dataset`, with a link that holds its CSV and so needs no other file."""
    rows = dataset.rows
    listed = len(dataset.columns) == 1 and all(cell and "," not in cell for (cell,) in rows)
    listed = listed and not dataset.frame
    printable = len(rows) <= (MOST_PRINTED_VALUES if listed else MOST_PRINTED_ROWS)
    count = "1 row" if len(rows) == 1 else f"{len(rows):,} rows"
    caption = f"The data frame {dataset.frame} has {count}, and is in the file {dataset.file}."
    return DataLayout(
        rows=rows,
        listing=", ".join(cell for (cell,) in rows) if listed else "",
        printable=printable,
        url="data:text/csv;charset=utf-8," + quote(write_csv(dataset), safe=","),
        excerpt=rows if printable else rows[:FIRST_ROWS],
        caption=caption if printable else f"{caption} These are the first {FIRST_ROWS}.",
    )
