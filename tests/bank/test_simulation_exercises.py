"""A real simulation earns a simulated part's points, and SciPy's shortcuts do not."""

import re
import statistics

import numpy as np
import pytest
from scipy import stats

from statquiz.authoring.exercise_reader import read_exercise
from statquiz.authoring.library import BANK, Library
from statquiz.keys.plan import Plan
from statquiz.marking.marker import mark_question
from statquiz.marking.marks import Verdict
from statquiz.papers.blueprint import draw_question, numbered_draw
from statquiz.papers.drawing import draw_variant


def marks(id, name, answer, variants):
    """The marks of one part, answered by `answer(question)` with one number or two."""
    plan = Plan(read_exercise(Library(BANK).files(id)), {})
    for number in range(1, variants + 1):
        question = draw_question(plan, numbered_draw(id, number))
        label = next(part.label for part in question.parts if part.name == name)
        numbers = [f"{x:.6g}" for x in np.ravel(answer(question))]
        typed = numbers[0] if len(numbers) == 1 else f"({', '.join(numbers)})"
        found = mark_question(question, {label: typed}, lambda _: plan)
        yield next(mark for mark in found if mark.label == label)


@pytest.mark.parametrize(
    ("id", "name"),
    [
        ("bootstrap-interval", "ci"),
        ("bootstrap-mean", "low_end"),
        ("buffon-needle", "simulated"),
        ("coverage", "simulated"),
        ("exact-p-value", "simulated"),
        ("median-difference", "ci"),
        ("median-interval", "ci"),
        ("permutation-test", "p_value"),
    ],
)
def test_the_program_in_the_worked_solution_is_marked_right(id, name):
    def run(question):
        (program,) = re.findall(r"```python\n(.*?)```", question.solution, re.DOTALL)
        printed = []
        exec(program.replace("default_rng()", "default_rng(1)"), {"print": printed.append})
        return printed

    assert {mark.verdict for mark in marks(id, name, run, 2)} == {Verdict.CORRECT}


@pytest.mark.parametrize("pooled", [True, False])
def test_a_t_test_does_not_pass_for_shuffling(pooled):
    def t_test(question):
        groups = question.values["treatment_group"], question.values["control_group"]
        return stats.ttest_ind(*groups, equal_var=pooled, alternative="greater").pvalue

    for mark in marks("permutation-test", "p_value", t_test, 15):
        assert mark.score == 0
        assert "t test" in mark.mistake


def test_the_default_interval_of_scipy_is_named():
    def bca(question):
        data, level = question.values["data"], question.values["level"]
        rng = np.random.default_rng(0)
        found = stats.bootstrap((data,), np.mean, confidence_level=level, random_state=rng)
        return found.confidence_interval

    assert {mark.mistake for mark in marks("bootstrap-interval", "ci", bca, 5)} == {"BCa interval"}


def test_permutation_code_is_tried_on_odd_and_even_groups():
    plan = Plan(read_exercise(Library(BANK).files("permutation-code")), {})
    for number in range(1, 11):
        values = draw_variant(plan, numbered_draw("permutation-code", number)).variant.values
        a, b, c, d = (values[name] for name in ("first", "second", "third", "fourth"))
        assert [len(group) % 2 for group in (a, b, c, d)] == [1, 1, 0, 0]
        for one_middle in (statistics.median_low, statistics.median_high):
            assert one_middle(c) - one_middle(d) != statistics.median(c) - statistics.median(d)
