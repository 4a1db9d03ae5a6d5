"""A question's data as it is printed, and as the CSV file that a student and their code get."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from statquiz.answers.frames import Column, columns_of, is_frame
from statquiz.answers.results.names import as_code
from statquiz.authoring.exercise import DataRule
from statquiz.errors import AuthorError
from statquiz.papers.paper import Dataset, Question
from statquiz.prose.numerals import numeral

# A spreadsheet runs a cell that starts with one of these signs, unless it is a number or the
# sign alone (a test result of `+`, say).
_FORMULA = re.compile(r"(?![+-][\d.]+(?:[eE][+-]?\d+)?%?\Z)[=+\-@\t\r].", re.DOTALL)
# The words that `read_csv` takes for missing values unless it is told not to.
_READ_AS_GAPS = frozenset(
    ("NA", "N/A", "n/a", "#N/A", "#NA", "<NA>", "NULL", "null", "NaN", "nan", "None")
)
# The names that issued notebooks use, and the words of R that are not also Python's.
_TAKEN = frozenset(
    ("answers", "grader", "np", "pd", "otter", "check_form", "save_answers", "FORMS", "PAPER")
) | frozenset(("function", "next", "repeat", "NA", "NULL", "TRUE", "FALSE", "Inf", "NaN"))


def write_csv(dataset: Dataset) -> str:
    """The data under a header row. A cell that would be a formula is kept as text by a `'`."""
    rows = [tuple(dataset.columns), *dataset.rows]
    if _has_formula(rows):
        rows = [tuple(f"'{cell}" if _FORMULA.match(cell) else cell for cell in row) for row in rows]
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()


def _has_formula(lines: Iterable[Iterable[str]]) -> bool:
    """Whether a spreadsheet would run any cell of these rows or columns."""
    return any(map(_FORMULA.match, set().union(*lines)))


def make_dataset(rule: DataRule, values: Mapping[str, Any], question: int) -> Dataset:
    """One entry of an exercise's `data:`, which is a frame or else lists that share a table."""
    file = f"q{question}_{'_'.join(dict.fromkeys(rule.names))}.csv"
    if len(rule.names) == 1 and is_frame(frame := values[name := rule.names[0]]):
        if name in _TAKEN:
            problem = f"A student's notebook needs the name `{name}`, so a frame cannot have it."
            raise AuthorError(problem, "Rename the param.", rule.place)
        return _frame_dataset(file, name, frame)
    columns = {}
    for name in rule.names:
        value = values[name]
        if is_frame(value):
            problem = f"`{name}` is a frame, so it cannot share a table."
            mend = f"List it apart, or add columns to it with `frame({name}, x=...)`."
            raise AuthorError(problem, mend, rule.place)
        if not isinstance(value, list) or any(isinstance(x, list | dict) for x in value):
            problem = f"`{name}` is not a flat list, so it cannot be a column of data."
            raise AuthorError(problem, "Print it in the prompt instead.", rule.place)
        columns[name] = tuple(x if isinstance(x, str) else numeral(x) for x in value)
    if len({len(column) for column in columns.values()}) > 1:
        problem = "These columns differ in length, so they cannot share a table."
        raise AuthorError(problem, "List them apart: `data: [a, b]`.", rule.place)
    return Dataset(file, columns)


def _frame_dataset(file: str, name: str, frame: dict[str, Any]) -> Dataset:
    """A stored frame as printed cells.

    A gap is `NA`, which pandas and R both read as one. Where `NA` is a category, a gap is empty.
    """
    columns = columns_of(frame)
    gap = "" if any("NA" in (*each.values, *each.levels) for each in columns) else "NA"

    def printed(value: Any) -> str:
        if isinstance(value, bool):
            return str(value).upper()
        return gap if value is None else value if isinstance(value, str) else numeral(value)

    def all_printed(values: Sequence[Any]) -> tuple[str, ...]:
        texts = {value: printed(value) for value in set(values)}
        return tuple(map(texts.__getitem__, values))

    return Dataset(file, {c.name: all_printed(c.values) for c in columns}, name, gap)


def reading_notes(data: Iterable[Dataset], values: Mapping[str, Any]) -> Iterator[str]:
    """What someone who reads a frame's CSV file cannot see in it, as Markdown."""
    for dataset in (each for each in data if each.frame):
        columns = columns_of(values[dataset.frame])
        for column in (each for each in columns if each.type == "category"):
            yield (
                f"In `{dataset.frame}`, {as_code(column.name)} is categorical (a factor in R), with"
                f" the levels {', '.join(map(as_code, column.levels))} in that order."
            )
        if lost := sorted(_READ_AS_GAPS & set().union(*(c.values for c in columns))):
            yield _on_keeping(dataset, lost)
        if _has_formula(dataset.columns.values()):
            yield (
                f"In `{dataset.file}`, a `'` stands before any text that a spreadsheet would run as"
                f" a formula. In `{dataset.frame}` itself, the text has no `'`."
            )


def _on_keeping(dataset: Dataset, words: list[str]) -> str:
    in_r = "" if dataset.gap else ', or with `na.strings = ""` in R'
    return (
        f"In `{dataset.frame}`, {' or '.join(map(as_code, words))} is not a missing value."
        f" If you read `{dataset.file}` yourself, do so with"
        f' `keep_default_na=False, na_values=["{dataset.gap}"]` in pandas{in_r}.'
    )


def frame_columns(question: Question, dataset: Dataset) -> list[Column]:
    """The type and the values of each column of a data set that is a `frame`."""
    return columns_of(question.values[dataset.frame])
