"""The exercises on intervals give honest methods full marks, and follow a student's own choice."""

import math

import pytest
from scipy import stats

from statquiz.authoring.exercise_reader import read_exercise
from statquiz.authoring.library import BANK, Library
from statquiz.formulas.draw import Draw
from statquiz.keys.plan import Plan
from statquiz.papers.blueprint import draw_question
from writing import Written


def variants(id, count, keep=lambda values: True):
    plan = Plan(read_exercise(Library(BANK).files(id)), {})
    drawn = (Written(plan, draw_question(plan, Draw(seed))) for seed in range(count))
    kept = [(each, each.question.values) for each in drawn if keep(each.question.values)]
    assert kept
    return kept


def printed_t(level, df):
    """The entry of a table with the rows 1 to 30, 40, 60 and 120, from the next lower row."""
    row = max(row for row in (*range(1, 31), 40, 60, 120) if row <= df)
    return round(stats.t.interval(level, row)[1], 3)


def test_an_interval_with_n_degrees_of_freedom_follows_that_choice():
    for paper, v in variants("interval-choice", 30, lambda v: v["case"] == "small"):
        margin = printed_t(v["level"], v["n"]) * v["s"] / math.sqrt(v["n"])
        marks = paper.marks(method=paper.letters("method", "t_n"), ci=f"{v['xbar']} ± {margin}")
        assert marks["method"].score == 0
        assert marks["ci"].score == marks["ci"].max_score


def test_the_next_lower_row_of_a_t_table_is_right_for_a_large_sample():
    for paper, v in variants("interval-choice", 60, lambda v: v["case"] == "large"):
        margin = printed_t(v["level"], v["n"] - 1) * v["s"] / math.sqrt(v["n"])
        assert paper.verdict(ci=f"{v['xbar']} ± {margin}") == "correct"


def test_the_next_lower_row_of_a_t_table_is_right_for_penguins():
    for paper, v in variants("penguin-interval", 30):
        data = v["measurements"]
        margin = printed_t(v["level"], len(data) - 1) * stats.sem(data)
        assert paper.verdict(ci=f"{stats.tmean(data)} ± {margin}") == "correct"


def test_the_critical_value_for_95_percent_earns_nothing_at_another_level():
    for paper, _ in variants("critical-value", 20, lambda v: v["level"] != 0.95):
        assert paper.mark(tail=0.025, z=1.96).score == 0


@pytest.mark.parametrize("df", ["smaller sample", "Welch", "pooled"])
def test_each_usual_count_of_degrees_of_freedom_is_right_for_two_samples(df):
    for paper, v in variants("paired-or-independent", 20, lambda v: not v["matched"]):
        n, (first, second) = v["n"], (sd**2 / v["n"] for sd in v["sds"])
        welch = (first + second) ** 2 / (first**2 / (n - 1) + second**2 / (n - 1))
        rows = {"smaller sample": n - 1, "Welch": welch, "pooled": 2 * n - 2}
        margin = printed_t(v["level"], rows[df]) * math.sqrt(first + second)
        assert paper.verdict(ci=f"{v['means'][0] - v['means'][1]:.1f} ± {margin}") == "correct"


def test_the_significance_level_alone_does_not_decide_a_test():
    right = {True: set(), False: set()}
    for paper, v in variants("interval-decision", 40):
        right[v["alpha"] < 1 - v["level"]].update(paper["test"].key.accepted[0].options)
    assert right == {True: {"keep", "open"}, False: {"reject", "open"}}


def test_a_proportion_rounded_to_three_decimals_is_right_in_the_second_poll():
    for paper, v in variants("poll-interval", 30):
        p = round(v["agree"] / v["m"], 3)
        low, high = stats.norm.interval(v["level"], p, math.sqrt(p * (1 - p) / v["m"]))
        assert paper.verdict(second_ci=f"({low:.5f}, {high:.5f})") == "correct"
