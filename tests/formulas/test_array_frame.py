"""Frames held as arrays, against pandas' own operations on the same rows."""

from decimal import Context

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from statquiz.answers.results.keyed import on_every_input
from statquiz.errors import AuthorError, Place
from statquiz.formulas.drawn_values import live, stored
from statquiz.formulas.formula import Formula
from statquiz.formulas.functions import FUNCTIONS
from statquiz.formulas.own_python import with_pandas
from statquiz.prose.prose import Prose

PLACE = Place("test.yaml", 1)
LEVELS = ["Low", "High", "NA"]
CELLS = {
    "text": ["a", "b", "NA", None],
    "integer": [1, 2, -3],
    "number": [0.5, 2.25, None],
    "boolean": [True, False, None],
    "category": [*LEVELS, None],
}
ROWS = st.lists(st.tuples(*map(st.sampled_from, CELLS.values())), max_size=8)
# So that no column is all gaps, or lacks one.
FIRST_ROWS = [("a", 1, 0.5, True, "High"), (None, 2, None, None, None)]
SOME = [("b", 2, 2.25, False, "Low"), ("a", -3, 0.5, True, "NA"), ("a", 1, 0.5, True, "High")]
PLAIN = ["text", "integer", "number"]
FEES = pd.DataFrame({"text": ["b", "z", None], "fee": [7, 8, 9], "zone": ["N", "S", "W"]})
RANKS = pd.DataFrame({"integer": [2, 1, -3], "rank": [4, 5, 6]})
FRAMES = {
    "f[f.number > 1]": lambda f: f[f.number > 1],
    "f[1::2]": lambda f: f[1::2],
    "f[['number', 'text']]": lambda f: f[["number", "text"]],
    "rows(f, text='NA', integer=[1, 2])": lambda f: f.query("text == 'NA' and integer > 0"),
    "rows(f, 'text', category='High')": lambda f: f.loc[f.category == "High", ["text"]],
    "complete(f)": lambda f: f.dropna(),
    "complete(f, 'text', 'boolean')": lambda f: f.dropna(subset=["text", "boolean"]),
    "distinct(f)": lambda f: f.drop_duplicates(ignore_index=True),
    "distinct(rows(f, 'text'))": lambda f: f[["text"]].drop_duplicates(ignore_index=True),
    "frame(f, integer=f.number * 2, k=1)": lambda f: f.assign(integer=f.number * 2, k=1),
    "frame(x=with_gaps(f.integer, f.integer == 2))": lambda f: pd.DataFrame(
        {"x": f.integer.mask(f.integer == 2)}
    ),
    "stacked(f, f[:1])": lambda f: pd.concat([f, f[:1]], ignore_index=True),
    "stacked(p, frame(p, integer=p.number))": lambda f: pd.concat(
        [f[PLAIN], f[PLAIN].assign(integer=f.number)], ignore_index=True
    ),
    "joined(p, fees, 'text')": lambda f: f[PLAIN].merge(FEES[:2], "left", "text"),
    "joined(p, ranks, 'integer')": lambda f: f[PLAIN].merge(RANKS, "left", "integer"),
    "joined(f, ranks, 'integer')": lambda f: f.merge(RANKS, "left", "integer"),
}
FORMULAS = {text: Formula(text, PLACE) for text in FRAMES}


def frames(rows):
    """The rows as formulas hold them, and as pandas itself reads them."""
    columns = dict(zip(CELLS, map(list, zip(*FIRST_ROWS, *rows, strict=True)), strict=True))
    listed = [{"name": kind, "type": kind, "values": values} for kind, values in columns.items()]
    listed[-1] |= {"levels": LEVELS, "ordered": True}
    table = pd.DataFrame(columns).astype(
        {"boolean": "boolean", "category": pd.CategoricalDtype(LEVELS, ordered=True)}
    )
    return live({"$frame": listed}), table.assign(text=table.text.where(table.text.notna(), np.nan))


def value(text, rows=SOME):
    return Formula(text, PLACE).evaluate({"f": frames(rows)[0]}, FUNCTIONS)


@settings(max_examples=25, derandomize=True, deadline=None)
@given(ROWS)
def test_rows_are_picked_stacked_and_joined_as_in_pandas(rows):
    frame, table = frames(rows)
    values = {"f": frame, "p": FUNCTIONS["rows"](frame, *PLAIN), "fees": FEES, "ranks": RANKS}
    for text, in_pandas in FRAMES.items():
        found = with_pandas(FORMULAS[text].evaluate(values, FUNCTIONS))
        pd.testing.assert_frame_equal(found, in_pandas(table), obj=text)


@settings(max_examples=25, derandomize=True, deadline=None)
@given(ROWS, st.sampled_from([["text"], ["category"], ["category", "text"], ["integer", "text"]]))
def test_groups_have_the_totals_and_the_order_that_pandas_gives(rows, headings):
    groups = frames(rows)[1].groupby(headings, dropna=False, observed=True)
    expected = groups.integer.sum()
    found = value(f"by(f, {headings}, lambda g: sum(g.integer))", rows)
    key = on_every_input([found])
    assert key == list(found) == expected.tolist()
    places = [key.shapes[0].place(cell) for cell in key.shapes[0].cells]
    labels = expected.index.to_frame().astype(object).itertuples(index=False)
    assert places == [", ".join("missing" if pd.isna(x) else str(x) for x in row) for row in labels]


def test_a_long_frame_loses_its_repeats():
    assert list(value("distinct(frame(x=(7 * range(3000)) % 5)).x")) == [0, 2, 4, 1, 3]


def test_a_long_frame_is_joined():
    squares = "frame(integer=range(3000), square=range(3000) ** 2)"
    found = value(f"joined(frame(integer=[40, -1, 3]), {squares}, 'integer').square")
    np.testing.assert_array_equal(found, [1600, np.nan, 9])
    with pytest.raises(AuthorError, match="no two rows"):
        value(f"joined(f, stacked({squares}, {squares}[:1]), 'integer')")


def test_headings_on_two_levels_are_joined():
    table = frames(SOME)[1].groupby("text").agg({"integer": ["min", "max"]})
    found = with_pandas(FUNCTIONS["rows"](table, text="a"))
    assert found.to_dict("records") == [{"text": "a", "integer_min": -3, "integer_max": 1}]


MEANS = "by(complete(f), 'text', lambda g: mean(g.integer))"  # a: -1/3, and b: 2


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        (f"{MEANS}[complete(f).text]", [("a", -1 / 3), ("b", 2), ("a", -1 / 3), ("a", -1 / 3)]),
        (f"3 * {MEANS}", [("a", -1), ("b", 6)]),
        (f"{MEANS}[::-1] / {MEANS}", [("a", 1), ("b", 1)]),
        (f"round(abs({MEANS}), 1)", [("a", 0.3), ("b", 2)]),
        (f"{MEANS}[{MEANS} > 0]", [("b", 2)]),
    ],
)
def test_a_summary_keeps_its_labels_in_arithmetic(formula, expected):
    found = with_pandas(value(formula))
    assert list(found.index) == [label for label, _ in expected]
    assert list(found) == pytest.approx([number for _, number in expected])


def test_each_row_finds_the_summary_of_its_own_group():
    assert list(value(f"array({MEANS}[complete(f).text[:2]])")) == pytest.approx([-1 / 3, 2])
    with pytest.raises(AuthorError):
        value(f"{MEANS}[frame(x=['a', 'c']).x]")


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("{{ f.number.mean() }} {{ f['number'].count() }} {{ f | length }}", "0.9375 4 5"),
        (
            "{{ counts }}",
            "| text | True | NA | False |\n| :-- | --: | --: | --: |\n"
            "| a | 3 | 0 | 0 |\n| NA | 0 | 1 | 0 |\n| b | 0 | 0 | 1 |",
        ),
    ],
)
def test_a_text_sees_a_frame_as_pandas(text, printed):
    counts = value("by(f, ['text', 'boolean'], lambda g: len(g), empty=0)")
    values = {"f": frames(SOME)[0], "counts": counts.iloc[[0, 2, 1]]}
    assert Prose(text, PLACE).fill(values).strip() == printed


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.floats(-1e14, 1e14) | st.decimals(-2e6, 2e6, places=7).map(float), min_size=1))
def test_a_stored_column_keeps_twelve_digits(numbers):
    expected = [float(Context(prec=12).create_decimal(each)) for each in numbers] * 30
    array = np.array(numbers * 30)
    for found in (stored(array), stored(pd.DataFrame({"x": array}))["$frame"][0]["values"]):
        assert found == expected
        assert [type(each) is int for each in found] == [each.is_integer() for each in expected]
