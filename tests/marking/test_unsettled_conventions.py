"""A convention is left unsettled only where every value of it would give the same key."""

from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import statref
from statquiz.authoring.exercise_reader import read_exercise
from statquiz.authoring.source import ExerciseFiles, Source
from statquiz.formulas.draw import Draw
from statquiz.keys.conventions import declared
from statquiz.keys.plan import Plan
from statquiz.papers.blueprint import draw_question
from statref.conventions import CONVENTIONS, SELDOM_NEEDED, UNSETTLED, Needed
from writing import one_part

#: How to get a figure from each function, for a level, a sample size and whether σ is known.
CALLS = {
    "critical_distribution": lambda f, level, n, known: f(n, known),
    "mean_critical": lambda f, level, n, known: f(level, n, known),
    "mean_interval": lambda f, level, n, known: f(5, 2, n, level, known),
    "mean_sample_size": lambda f, level, n, known: f(0.1, level, n),
    "proportion_interval": lambda f, level, n, known: f(0.4, n, level),
    "proportion_sample_size": lambda f, level, n, known: f(0.01, level),
    "proportion_test": lambda f, level, n, known: f(1, n, 0.3, "both").interval(level),
    "two_proportion_test": lambda f, level, n, known: f(1, n, 4, 9, "both").interval(level),
    "z_critical": lambda f, level, n, known: f(level),
    "z_interval": lambda f, level, n, known: f(5, 2, level),
    "z_test": lambda f, level, n, known: f(1, 0, 2, "both").interval(level),
}
CASES = [
    (name, convention)
    for name in statref.__all__
    for convention in sorted(declared(getattr(statref, name)) & SELDOM_NEEDED)
]


@pytest.mark.parametrize(("name", "convention"), CASES)
@settings(max_examples=30)
@given(
    level=st.sampled_from([0.9, 0.95, 1 - 0.05, 2 * 0.975 - 1, 0.99]),
    n=st.sampled_from([5, 29, 30, 31, 200]),
    known=st.booleans(),
)
def test_a_function_asks_for_a_value_just_where_values_differ(name, convention, level, n, known):
    def under(value):
        return CALLS[name](partial(getattr(statref, name), **{convention: value}), level, n, known)

    results = set(map(under, CONVENTIONS[convention]))
    if len(results) == 1:
        assert {under(UNSETTLED)} == results
    else:
        with pytest.raises(Needed) as raised:
            under(UNSETTLED)
        assert raised.value.convention == convention


@pytest.mark.parametrize(
    ("level", "n", "right", "wrong"),
    [
        (0.9, 10, [1.833], [1.645, 2]),
        (0.95, 10, [2.262], [1.96, 2]),
        (0.9, 41, [1.684, 1.645], [2]),
        (0.95, 41, [2.021, 1.96, 2], [1.645]),
    ],
)
def test_the_printed_multiplier_of_every_course_is_accepted(level, n, right, wrong):
    part = one_part("mean_critical(level, n)", "tolerance: {absolute: 0.002}", level=level, n=n)
    assert all(part.verdict(x=each) == "correct" for each in right)
    assert not any(part.verdict(x=each) == "correct" for each in wrong)


def test_an_authors_own_function_is_given_every_value():
    text = "title: T\nparts:\n  x: {ask: Find it., answer: 'margin(10)'}\n"
    code = "def margin(se, *, z95='1.96'):\n    return se * (2 if z95 == '2' else 1.96)\n"
    files = ExerciseFiles("t", "", False, Source("t.yaml", text), reference=Source("t.py", code))
    (part,) = draw_question(Plan(read_exercise(files), {}), Draw(0)).parts
    assert [each.bands[0].value for each in part.key.accepted] == [19.6, 20]
