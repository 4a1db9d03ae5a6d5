"""A right table counts in any ordinary shape, a wrong one never, and an unclear one is held.

The keys come from formulas. The students' results come from pandas itself.
"""

import json
from dataclasses import replace
from functools import cache

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from statquiz.answers.returned import Returned
from statquiz.execution.child.function_values import argument, result
from writing import write

DATA = """
params:
  rows_: >-
    frame(kind=['None', 'b', 'None', 'NA', 'b', 'NA', 'None', 'b', 'NA'],
    sex=with_gaps(['f', 'm', 'm', 'f', 'f', 'f', 'f', 'm', 'm'], range(9) == 8),
    year=[2, 1, 2, 3, 2, 3, 3, 1, 3], big=range(9) > 3, guess=range(9) % 4 > 0,
    x=[1.5, 2, 4, 8, 16, 32, 65, 129, 257], y=with_gaps(range(9) ** 2, range(9) == 2))
"""
MEANS = "by(d, 'kind', lambda g: mean(g.x))"
BY_SEX = "by(d, 'sex', lambda g: mean(g.x))"
BY_YEAR = "by(d, 'year', lambda g: len(g))"
SUMMARY = "by(d, 'kind', lambda g: {'n': len(g), 'mean': mean(g.x), 'sd': sd(g.x)})"
COUNTS = "by(complete(d, 'sex'), ['kind', 'sex'], lambda g: len(g), empty=0)"
CELL_MEANS = "by(complete(d, 'sex'), ['kind', 'sex'], lambda g: mean(g.x))"
CONFUSION = "by(d, ['big', 'guess'], lambda g: len(g), empty=0)"
NAMED = "{'low': min(d.x), 'high': max(d.x)}"
PAIR = "[min(d.x), max(d.x)]"
NUMBER = "mean(d.x)"
COLUMN = "d.x * 2"
GAPPED = "d.x + d.y"
ROWS = "rows(d[d.x > 3], 'kind', 'x', 'y')"

RIGHT = {
    MEANS: [
        "means",
        "means[::-1]",
        "means.to_frame()",
        "means.to_frame().T",
        "means.reset_index()",
        "means.reset_index(name='average').sort_values('average', ascending=False)",
        "means.reset_index().set_axis(['group', 'value'], axis=1).iloc[:, ::-1]",
        "means.rename(index=str.upper)",
        "means.to_dict()",
        "means.to_frame().to_dict()",
        "means.reset_index().to_dict('records')",
        "means.reset_index().to_dict('list')",
        "means.reset_index().to_numpy()",
        "means.items()",
        "np.column_stack([means.index.tolist(), means.tolist()])",
        "(list(means.index), means.to_numpy())",
        "d.groupby('kind').x.agg(['count', 'mean'])",
        "d.pivot_table(index='kind', values=['x'], aggfunc=['mean'])",
        "d.groupby(pd.Categorical(d.kind, ['b', 'unused', 'NA', 'None']), observed=False).x.mean()",
    ],
    BY_SEX: [
        "d.groupby('sex').x.mean()",
        "d.groupby('sex', dropna=False).x.mean()",
        "d.groupby('sex', dropna=False, as_index=False).x.mean()",
        "d.groupby('sex', dropna=False).x.mean().to_dict()",
        "d.groupby('sex', dropna=False).x.mean().to_frame().T",
    ],
    BY_YEAR: [
        "d.year.value_counts()",
        "d.year.astype(float).value_counts().reset_index()",
        "d.year.astype(str).value_counts().to_dict()",
        "np.unique(d.year, return_counts=True)",
        "d.year.value_counts().rename(lambda year: f'X{year}').to_frame().T",
    ],
    SUMMARY: [
        "summary",
        "summary.T",
        "summary.stack()",
        "summary.reset_index().melt('kind')",
        "summary[['std', 'count', 'mean']]",
        "summary.set_axis(['a', 'b', 'c'], axis=1)",
        "summary.set_axis(['N', 'avg_x', 'StdDev'], axis=1).iloc[:, [1, 0, 2]]",
        "summary.to_dict()",
        "summary.to_dict('index')",
        "{kind: tuple(row) for kind, row in summary.iterrows()}",
        "{name: summary[name] for name in summary}",
        "[summary[name] for name in summary]",
        "d.groupby('kind').agg({'x': ['size', 'mean', 'std']}).reset_index()",
        "d.groupby('kind').x.describe()",
        "{kind: row.to_frame().T.reset_index(drop=True) for kind, row in summary.iterrows()}",
    ],
    COUNTS: [
        "counts",
        "counts.T",
        "d.groupby(['kind', 'sex'])[['x', 'year']].count()",
        "counts.reset_index()",
        "counts.stack()",
        "counts.to_dict()",
        "counts.add_prefix('n_')",
        "d.groupby(['sex', 'kind']).size()",
        "d.groupby(['kind', 'sex']).size().unstack()",
        "d.groupby(['kind', 'sex']).size().to_dict()",
        "d.value_counts(['kind', 'sex']).reset_index()",
    ],
    CELL_MEANS: ["d.pivot_table(['x'], 'kind', 'sex')", "d.groupby(['kind', 'sex']).x.mean()"],
    CONFUSION: ["pd.crosstab(d.big, d.guess)", "pd.crosstab(d.guess, d.big)"],
    NAMED: [
        "(1.5, 257)",
        "{'upper': 257, 'lower': 1.5}",
        "d.x.quantile([0, 1])",
        "pd.Series([1.5, 257], ['male', 'male'])",
        "pd.DataFrame({'high': [257], 'low': [1.5]})",
    ],
    PAIR: ["np.array([1.5, 257])", "d.x.agg(['min', 'max'])", "{'from': 1.5, 'to': 257}"],
    NUMBER: ["d.x.mean()", "d[['x']].mean()", "d[['x']].agg(['mean'])", "{'mean': d.x.mean()}"],
    COLUMN: ["d.x + d.x", "d[['x']] * 2", "list(2 * d.x)", "(2 * x for x in d.x)"],
    GAPPED: ["d.x + d.y", "list(d.x + d.y)", "(d.x + d.y).astype('Float64').array"],
    ROWS: ["d.loc[d.x > 3, ['kind', 'x', 'y']]", "d[d.x > 3].iloc[:, ::-1]"],
}

WRONG = {
    MEANS: {
        "d.groupby('kind').x.median()": "the numbers are not right for `NA`, `None`, `b`",
        "pd.Series(means.to_numpy()[::-1], means.index)": "not right for `NA`, `b`",
        "means.drop('NA')": "there is no number for `NA`",
        "pd.concat([means, pd.Series({'c': 1.0})])": "a group that was not asked for",
        "pd.concat([means, means + 1])": "more than one row",
        "means.mask(means.index == 'b')": "a missing value stands in place of the number for `b`",
        "means * 1.0001": "the numbers are not right",
        "d.x.mean()": "not labelled by `kind`",
        "d": "more than one row",
        "d.groupby('kind')": "not labelled by `kind`",
        "[[[1, 2], [3, 4]], [[5, 6], [7, 8]]]": "not labelled by `kind`",
        "{}": "not labelled by `kind`",
    },
    BY_SEX: {"d.groupby('sex', dropna=False).x.mean().replace(257, 0)": "not right for `missing`"},
    BY_YEAR: {"d.year.value_counts().rename({1: 3, 3: 1})": "not right for `1`, `3`"},
    SUMMARY: {
        "summary.set_axis(['count', 'std', 'mean'], axis=1)": "not right for `NA, mean`; `None",
        "summary[['count', 'mean']]": "should hold `n`, `mean`, `sd`",
    },
    COUNTS: {
        "counts.replace(0, 1)": "a number where the data give none",
        "counts.set_axis(['m', 'f'], axis=1)": "On test input 1",
        "d.kind.value_counts()": "not labelled by `kind` and `sex`",
    },
    CELL_MEANS: {"d.pivot_table('x', 'kind', 'sex', fill_value=0)": "where the data give none"},
    CONFUSION: {"pd.crosstab(d.big, d.guess).rename_axis(index='guess', columns='big')": "FALSE"},
    NAMED: {"{'high': 1.5, 'low': 257}": "not right for `low`", "1.5": "should hold `low`, `high`"},
    PAIR: {"(257, 1.5)": "0 of the 2", "d.x.describe()": "should return 2 numbers"},
    NUMBER: {"np.mean(d.y.to_numpy())": "has a missing value", "'text'": "return one number"},
    COLUMN: {"d.x": "0 of the 9", "list(2 * d.x)[::-1]": "1 of the 9"},
    GAPPED: {"d.x + d.y.fillna(0)": "where the data give none", "(d.x + d.y).dropna()": "too few"},
    ROWS: {"d[['kind', 'x', 'y']]": "too many rows"},
}

HELD = {
    MEANS: [
        "means.to_numpy()",
        "means.rename({'NA': 'North', 'None': 'Nothing', 'b': 'Bee'})",
        "d.pivot_table('x', 'kind', margins=True)",
        "pd.DataFrame({'first': means + 1, 'second': means})",
    ],
    SUMMARY: ["summary.set_axis(['a', 'b', 'c'], axis=1).iloc[:, ::-1]"],
    COUNTS: ["d.groupby(['kind', 'sex'], dropna=False).size()", "counts.to_numpy()"],
    CONFUSION: ["pd.crosstab(d.guess.to_numpy(), d.big.to_numpy())"],
    PAIR: ["{'high': 257, 'low': 1.5}"],
    NUMBER: ["pd.DataFrame({'n': [len(d)], 'mean': [d.x.mean()]})"],
    COLUMN: ["(d.x * 2)[::-1]", "d.assign(x=d.x * 2)"],
}


@cache
def exercise(answer, more=""):
    settings = "kind: code, ask: Go., signature: f(d), tolerance: {relative: 0.000001}"
    inputs = "" if "inputs" in more else "inputs: [{d: rows_}], "
    return write(f'{DATA}parts:\n  f: {{{settings}, {inputs}answer: "{answer}", {more}}}')


def mark(written, code):
    def call(d):
        means, counts = d.groupby("kind").x.mean(), pd.crosstab(d.kind, d.sex)
        summary = d.groupby("kind").x.agg(["count", "mean", "std"])
        return eval(code, {"np": np, "pd": pd, **locals()})

    values = [result(call(argument(d))) for (d,) in written["f"].form.inputs]
    return written.mark(f=Returned(tuple(json.loads(json.dumps(values, allow_nan=False)))))


def cases(table):
    return [(answer, code) for answer, codes in table.items() for code in codes]


@pytest.mark.parametrize(("answer", "code"), cases(RIGHT))
def test_a_right_result_counts_in_any_ordinary_shape(answer, code):
    marked = mark(exercise(answer), code)
    assert (marked.verdict.value, marked.feedback) == ("correct", "")


@pytest.mark.parametrize(("answer", "code"), cases(WRONG))
def test_a_wrong_result_is_told_what_differs(answer, code):
    marked = mark(exercise(answer), code)
    assert (marked.verdict.value, marked.score) == ("wrong", 0)
    assert WRONG[answer][code] in marked.feedback


@pytest.mark.parametrize(("answer", "code"), cases(HELD))
def test_the_right_numbers_under_unclear_labels_wait_for_a_person(answer, code):
    marked = mark(exercise(answer), code)
    assert marked.verdict.value == "unmarked"
    assert marked.feedback.startswith("The right numbers are there")


@pytest.mark.parametrize(
    ("answer", "code", "score"),
    [(SUMMARY, "summary.round(1)", 0.5), (NUMBER, "57.2", 0.5), ("mean(d.x) / 100", "1", 0)],
)
def test_a_rounded_result_is_told_so_and_earns_half_if_it_is_close(answer, code, score):
    marked = mark(exercise(answer), code)
    assert (marked.score, marked.feedback[:24]) == (score, "The results are rounded.")


@pytest.mark.parametrize(
    ("answer", "code", "score"),
    [
        (SUMMARY, "summary.map(lambda x: float(f'{x:.4g}'))", 1),
        (NUMBER, "57.17", 1),
        (NUMBER, "57.167", 1),
        (NUMBER, "57.16", 0),
        (NUMBER, "57.168", 0),
        ("mean(d.x) * 1000", "57170", 1),
        ("mean(d.x) / 1000000", "0.00005717", 1),
        ("len(d) * 1372", "12350", 0),
    ],
)
def test_four_significant_digits_are_enough_but_a_count_is_exact(answer, code, score):
    """The mean is 514.5 / 9 = 57.1666..., and the count is 12,348."""
    assert mark(exercise(answer), code).score == score


def test_percentages_for_proportions_are_told_so():
    marked = mark(exercise(MEANS), "means * 100")
    assert (marked.score, "100 times too large" in marked.feedback) == (0, True)


@pytest.mark.parametrize("answer", RIGHT)
def test_the_key_itself_is_right(answer):
    written = exercise(answer)
    assert written.verdict(f=written["f"].right_answer) == "correct"


def test_a_named_mistake_is_known_by_its_labels_alone():
    mistake = f'mistakes: [{{name: gaps kept, feedback: Drop them., answer: "{BY_SEX}"}}]'
    written = exercise(BY_SEX.replace("by(d", "by(complete(d, 'sex')"), mistake)
    assert mark(written, "d.groupby('sex', dropna=False).x.mean()").mistake == "gaps kept"
    assert mark(written, "d.groupby('sex').x.mean()").verdict.value == "correct"


def test_feedback_quotes_nothing_that_the_function_returned():
    marked = mark(exercise(MEANS), "{'b': 49, 'secret': 1, 'None': 77777, 'NA': 99}")
    assert marked.feedback
    assert not any(word in marked.feedback + marked.read for word in ("secret", "77777"))


def test_a_function_that_ignores_its_frame_is_told_so():
    written = exercise(MEANS, "inputs: [{d: rows_}, {d: 'rows_[2:]'}]")
    feedback = mark(written, "{'None': 23.5, 'b': 49, 'NA': 99}").feedback
    assert feedback.startswith("On test input 2")
    assert "right on 1 of the 2 inputs. It gave the same result every time" in feedback


def test_bare_numbers_in_order_still_count_where_the_inputs_are_lists():
    written = write("""
        parts:
          f:
            kind: code
            ask: Go.
            signature: f(x, g)
            inputs: [{x: [1, 2, 6], g: ['b', 'a', 'b']}]
            answer: by(frame(x=x, g=g), 'g', lambda rows:sum(rows.x))
    """)
    assert written.verdict(f=Returned(([2, 7],))) == "correct"
    assert written.verdict(f=Returned((result({"a": 7, "b": 2}),))) == "wrong"


def test_a_dict_earns_on_an_older_paper_what_it_did_when_that_was_issued():
    written = write(
        "parts: {f: {kind: code, ask: Go., signature: f(x), inputs: [x: 2], answer: x}}"
    )
    older = structs.replace(
        written["f"], form=structs.replace(written["f"].form, takes_dicts=False)
    )
    before = replace(written, question=replace(written.question, parts=(older,)))
    in_a_dict, in_a_series = (Returned((result(each),)) for each in ({"x": 2}, pd.Series({"x": 2})))
    assert [each.verdict(f=in_a_dict) for each in (before, written)] == ["unreadable", "correct"]
    assert before.verdict(f=in_a_series) == "correct"


WORDS = st.sampled_from(
    ["$frame", "name", "values", "index", "across", "kind", "b", "f", "nan", ""]
)
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.floats() | st.sampled_from([0, 1, 10**400]) | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=8,
)
ANY_COLUMN = st.fixed_dictionaries({"name": ANY_JSON, "values": ANY_JSON, "index": st.booleans()})


@settings(max_examples=80, derandomize=True, deadline=None)
@given(ANY_JSON | st.fixed_dictionaries({"$frame": st.lists(ANY_COLUMN, max_size=3)}))
def test_whatever_a_program_sends_is_marked_and_earns_nothing(value):
    for answer in (MEANS, SUMMARY, COUNTS, NAMED, PAIR, GAPPED):
        assert exercise(answer).mark(f=Returned((value,))).score == 0
