"""The tables in docs/answering.md say what the reader does."""

import re
from pathlib import Path

import pytest

from statquiz.answers import KINDS
from statquiz.answers import parsing as typed
from statquiz.answers.form import Form, Option

PAGE = (Path(__file__).parents[3] / "docs" / "answering.md").read_text(encoding="utf-8")
ROWS = [
    [cell.strip() for cell in line.strip("|").split("|")]
    for line in PAGE.splitlines()
    if line.startswith("| ") and not line.startswith("| Asked for")
]
OPTIONS = [Option(letter, letter, f"Text {letter}") for letter in "ABCD"]


def shown(*numbers):
    return " to ".join(f"{number.value:.10g}" for number in numbers)


def either_way(text):
    return KINDS["number"].alternatives(KINDS["number"].read(text, Form("number")))


def interval(text):
    reading = typed.read_interval(text)
    return shown(reading.low, reading.high)


def p_value(text):
    kind, form = KINDS["p_value"], Form("p_value")
    return kind.restate(kind.read(text, form), form)


READERS = {
    "p-value": p_value,
    "number": lambda text: shown(typed.read_number(text)),
    "number with a comma": lambda text: " or ".join(map(shown, either_way(text))),
    "percentage": lambda text: shown(typed.read_number(text, percent=True)),
    "probability": lambda text: shown(typed.read_probability(text)),
    "count": lambda text: shown(typed.read_count(text)),
    "interval": interval,
    "one option": lambda text: typed.read_choice(text, OPTIONS),
    "several options": lambda text: ", ".join(typed.read_multi(text, OPTIONS)) or "none",
}


def examples(cell):
    found = re.findall("`([^`]+)`", cell)
    assert found, f"no example in {cell}"
    return found


def test_both_tables_are_found():
    assert {len(row) for row in ROWS} == {3, 4}


@pytest.mark.parametrize(("kind", "cell", "reading"), [row for row in ROWS if len(row) == 3])
def test_what_can_be_typed(kind, cell, reading):
    assert {READERS[kind](text) for text in examples(cell)} == {reading}


@pytest.mark.parametrize("row", [row for row in ROWS if len(row) == 4], ids=" ".join)
def test_what_is_not_read(row):
    kind, cell, _, mend = row
    for text in examples(cell):
        with pytest.raises(typed.Unreadable):
            READERS[kind](text)
    assert READERS[kind](*examples(mend))
