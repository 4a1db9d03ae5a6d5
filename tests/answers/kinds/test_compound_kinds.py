"""Tables, expressions, code and text."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from statquiz.answers.parsing import Unreadable
from statquiz.answers.parsing.expressions import read_expression, written
from statquiz.answers.returned import Returned
from writing import one_part, write

TABLE = write(
    """
    parts:
      pmf:
        kind: table
        cells: probability
        ask: Give the pmf.
        rows: [zero, one, two]
        answer: [0.25, 0.5, 0.25]
        mistakes: [{answer: [0.25, 0.25, 0.25], feedback: Two orders.}]
      average: {ask: Mean, answer: 'dot(pmf, [0, 1, 2])'}
    """
)
RANGES = "variables: {p: [0, 1], n: [2, 30], lam: [0.5, 2]}"


def test_a_table_has_a_line_for_each_cell_and_shares_its_point():
    parts = TABLE.question.parts
    assert [part.label for part in parts] == ["1a.1", "1a.2", "1a.3", "1b"]
    assert sum(part.points for part in parts[:3]) == pytest.approx(1)


def test_a_tables_mistake_counts_only_where_it_differs_and_follows_through():
    marks = TABLE.marks(pmf_1="1/4", pmf_2="1/4", pmf_3="25%", average=0.75)
    verdicts = [mark.verdict.value for mark in marks.values()]
    assert verdicts == ["correct", "mistake", "correct", "follow_through"]


@pytest.mark.parametrize(
    ("key", "typed", "verdict"),
    [
        *(("n * p * (1 - p)", text, "correct") for text in ("np(1-p)", "np - np²", "(1−p)pn")),
        ("n * p * (1 - p)", "Var(X) = n*p*(1 - p)", "correct"),
        ("n * p * (1 - p)", "NP(1-P)", "correct"),
        ("n * p * (1 - p)", "np^2", "wrong"),
        ("n * p * (1 - p)", "1.01np(1-p)", "wrong"),
        ("n * p * (1 - p)", "npq", "unreadable"),
        ("sqrt(p / n)", r"\sqrt{\frac{p}{n}}", "correct"),
        ("sqrt(p / n)", "√p/√n", "correct"),
        ("p / 3", "0.333333p", "correct"),
        ("p / 3", "1/3p", "unreadable"),
        ("exp(-lam * n)", "e^(-λn)", "correct"),
        ("exp(-lam * n)", "exp(-lambda*n)", "correct"),
        ("exp(-lam * n)", "e^-λn", "unreadable"),
        ("exp(-lam * n)", "0", "wrong"),
        ("p ** n * (1 - p)", "p^n(1-p)", "correct"),
        ("log(n)", "log(n)", "unreadable"),
        ("2", "2", "correct"),
    ],
)
def test_an_expression_is_compared_by_its_values(key, typed, verdict):
    part = one_part(key, "kind: expression", RANGES)
    assert part.verdict(x=typed) == verdict
    assert part.verdict(x=part["x"].answer) == "correct"


@pytest.mark.parametrize(
    ("typed", "verdict"),
    [
        ("6/t^2 for 2 < t < 3", "correct"),
        ("f(t) = 6/t^2, 2 <= t <= 3, and 0 otherwise", "correct"),
        ("6/t^2 if t ≥ 2 and t < ∞", "correct"),
        ("6/t^2 when 3 > t > 2.", "correct"),
        ("5/t^2 for 2 < t < 3", "wrong"),
        ("6/t^2 for t > 3", "unreadable"),
        ("6/t^2 for 2 < t < 2.5, 1/t for 2.5 < t < 3", "unreadable"),
        ("1/t for 1 < t < 2; 6/t^2 for 2 < t < 3", "unreadable"),
    ],
)
def test_a_formula_may_be_followed_by_the_range_on_which_it_holds(typed, verdict):
    density = one_part("6 / t ** 2", "kind: expression", "variables: {t: [2, 3]}")
    assert density.verdict(x=typed) == verdict


def test_a_formula_with_another_range_is_held_if_it_is_the_right_one():
    density = one_part("6 / t ** 2", "kind: expression", "variables: {t: [2, 3]}")
    assert density.mark(x="6/t^2 for 2.5 < t < 3").may_be_right


def test_a_condition_in_quotes_is_a_condition():
    settings = ("kind: multi", "options: {low: Low, odd: Odd, high: High}")
    asked = one_part("{low: 'v[0] < 2', odd: v0 == 3, high: 'v[0] > 2'}", *settings, v=[3], v0=3)
    assert asked["x"].key.accepted[0].options == ("high", "odd")


def test_an_expressions_key_is_in_the_papers_own_numbers():
    assert (
        one_part("(a + b) * p + c", "kind: expression", RANGES, a=2, b=3, c=-4)["x"].answer
        == "5*p - 4"
    )


FORMULAS = st.recursive(
    st.sampled_from(["p", "n", "2", "0.5"]),
    lambda inner: st.one_of(
        st.tuples(inner, st.sampled_from("+-*/"), inner).map(lambda t: "({} {} {})".format(*t)),
        inner.map("(-{})".format),
        inner.map("({}**2)".format),
    ),
    max_leaves=8,
)


@given(FORMULAS)
def test_a_formula_reads_as_python_has_it_and_so_does_its_restatement(text):
    point = {"p": (0.37,), "n": (5.3,)}
    try:
        expected = eval(text, {"p": 0.37, "n": 5.3})
    except ZeroDivisionError:
        with pytest.raises(Unreadable):
            read_expression(text, point)
        return
    tree, values = read_expression(text, point)
    assert values[0] == pytest.approx(expected)
    assert read_expression(written(tree), point)[1][0] == pytest.approx(expected)


@pytest.mark.parametrize(
    ("results", "verdict"),
    [
        ([[1, 3], [2, 8]], "correct"),
        ([[1, 3], [2, 9]], "wrong"),
        ([1, 2], "wrong"),
        ([None, None], "unreadable"),
        (["nan", "nan"], "unreadable"),
    ],
)
def test_a_function_must_be_right_on_every_input(results, verdict):
    settings = ("kind: code", "signature: ends(data)", "inputs: [{data: [3, 1]}, {data: [2, 8]}]")
    mark = one_part("[min(data), max(data)]", *settings).mark(
        x=Returned(tuple(results), "", "def ends")
    )
    assert (mark.verdict.value, mark.typed) == (verdict, "def ends")


def test_words_wait_for_the_instructor():
    part = one_part("Because it varies.", "kind: text")
    assert [part.verdict(x=typed) for typed in ("Because it varies.", "")] == ["unmarked", "blank"]
