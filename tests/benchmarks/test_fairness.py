"""The fairness benchmark: a short run, its students and laws, and that it can fail."""

import itertools
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner
from scipy import stats

import statref
from benchmarks.fairness.command import main
from benchmarks.fairness.handwriting import read_instruction
from benchmarks.fairness.printed_tables import MOORE
from benchmarks.fairness.simulators import Simulators, mean_law, median_law
from benchmarks.fairness.students import Model
from benchmarks.fairness.tallies import Case, Student, too_many
from statquiz.answers.target import Target
from statquiz.authoring.source import Source

TAIL = """
title: A tail
params:
  x: draw.integer(150, 250)
prompt: Scores are normal with mean 100 and SD 47.
parts:
  tail:
    kind: probability
    ask: What share is above {{ x }}?
    answer: 1 - normal_cdf(x, 100, 47)
"""
TAIL_MODEL = """
from scipy.stats import norm

def solve(x, **_):
    return {"tail": norm.sf(x, 100, 47)}
"""


def run(*arguments):
    return CliRunner().invoke(main, [*map(str, arguments)], catch_exceptions=False)


def run_own(folder, exercise, model=TAIL_MODEL):
    for name, text in (("exercises/own.yaml", exercise), ("solutions/own.py", model)):
        (folder / name).parent.mkdir()
        (folder / name).write_text(text, "utf-8")
    return run("--course", folder, "--variants", 30)


def row(output, student):
    """The answers, and how many statquiz and the plain tolerance marked unfairly."""
    line = next(line for line in output.splitlines() if line.startswith(f"| {student.value} |"))
    return [int(cell.split()[0].replace(",", "")) for cell in line.split("|")[2:5]]


def test_every_student_is_marked_fairly_on_some_of_the_bank():
    result = run("poll-interval", "interval-choice", "bootstrap-median", "--variants", 10)
    assert result.exit_code == 0, result.output
    elsewhere = {Student.R, Student.SCIPY, Student.CALCULATOR, Student.ROUNDED_STATISTIC}
    for student in set(Student) - elsewhere:  # Those have exercises of their own in test_tools.
        assert row(result.output, student)[0] > 0, student
    assert row(result.output, Student.DRAWN)[2] > 0
    assert row(result.output, Student.MISTAKE)[2] > 0


def test_a_plain_tolerance_rejects_table_readings_that_statquiz_accepts(tmp_path):
    result = run_own(tmp_path, TAIL)
    _, by_statquiz, by_tolerance = row(result.output, Student.TABLES)
    assert (result.exit_code, by_statquiz) == (0, 0)
    assert by_tolerance > 0


@pytest.mark.parametrize(
    ("exercise", "model", "fault"),
    [
        (TAIL.replace("1 - normal", "normal"), TAIL_MODEL, "Software: 30 of 30"),
        (TAIL.replace("47)", "47, lookup='software')"), TAIL_MODEL, "Printed tables"),
        (TAIL, TAIL_MODEL.replace('"tail"', '"other"'), "does not answer `tail`"),
        (TAIL, TAIL_MODEL.replace("norm.sf", "norm.fs"), "AttributeError"),
    ],
    ids=["wrong formula", "no tables", "unanswered", "broken model"],
)
def test_a_faulty_exercise_fails(tmp_path, exercise, model, fault):
    result = run_own(tmp_path, exercise, model)
    assert result.exit_code == 1
    assert fault in result.output.partition("FAULT")[2]


def test_a_mistake_that_passes_fails(tmp_path, monkeypatch):
    monkeypatch.setattr(Target, "meets", lambda *_: False)
    mistake = "    mistakes: [{answer: '1 - normal_cdf(x, 100, 47.01)', feedback: Not so.}]\n"
    result = run_own(tmp_path, TAIL + mistake)
    assert result.exit_code == 1
    assert Student.MISTAKE.value in result.output.partition("FAULT")[2]


def test_a_region_that_is_too_narrow_fails(tmp_path, monkeypatch):
    # Three SDs around 5,000 of 10,000 leave out one run in 400.
    monkeypatch.setattr(statref.regions, "count_range", lambda *_: (4850, 5150))
    exercise = TAIL.replace("1 - normal_cdf(x, 100, 47)", "simulated_probability(0.5, 10000)")
    result = run_own(tmp_path, exercise, "def solve(**_):\n    return {'tail': 0.5}")
    assert result.exit_code == 1
    assert Student.DRAWN.value in result.output.partition("FAULT")[2]


def test_the_limits_for_simulated_answers():
    # For a Poisson count with mean 100, P(at least 132) is 0.0013 and P(at least 133) is 0.0009.
    honest = Case("", "", Student.DRAWN, simulated=True)
    assert [too_many(honest, count, 10**6) for count in (132, 133)] == [False, True]
    mistaken = Case("", "", Student.SIMULATED_MISTAKE, simulated=True)
    assert [too_many(mistaken, count, 1000) for count in (10, 11)] == [False, True]


def test_each_habit_gives_what_it_would_by_hand():
    text = """
from scipy import stats

def solve(**_):
    third = 1 / 3
    areas = stats.norm(10, 2).cdf(12.468), stats.norm.ppf(0.995), stats.t.ppf(0.975, 9)
    return {"third": third, "whole": third * 3, "lookups": areas}
"""
    model = Model(Source("model.py", text))
    assert model.solve({}, 0, book=MOORE)["lookups"] == pytest.approx((0.8907, 2.576, 2.262))
    assert model.solve({}, 0, working=5)["whole"] == 0.99999
    asked = read_instruction("Give a number to at least 2 decimal places.")
    assert model.solve({}, 0, carried={"third": asked})["whole"] == pytest.approx(0.99)
    assert model.solve({}, 0)["whole"] == 1
    assert stats.norm.ppf(0.995) == pytest.approx(2.5758293)


@pytest.mark.parametrize("size", [3, 4, 6])
@pytest.mark.parametrize(("derive", "statistic"), [(median_law, np.median), (mean_law, np.mean)])
def test_a_law_is_that_of_all_resamples(derive, statistic, size):
    data = np.array([4.5, 1, 1, 9.2])
    every = statistic(list(itertools.product(data, repeat=size)), axis=1)
    values, counts = np.unique(every.round(9), return_counts=True)
    law = derive(data, size)
    assert law.values == pytest.approx(values)
    assert law.chances == pytest.approx(counts / len(every))


@pytest.mark.parametrize("statistic", [np.mean, np.median])
def test_drawn_runs_are_like_real_ones(statistic):
    data, rng = [3.1, 4.7, 5.2, 8.8, 9.1, 12.6, 20.3, 41.9], np.random.default_rng(1)
    drawn = Simulators(20_000, rng).bootstrap(data, statistic, 200)
    real = statistic(rng.choice(data, (1000, 200, len(data))), axis=2)
    pairs = [(drawn["mean"], real.mean(axis=1)), (drawn["se"], real.std(axis=1, ddof=1))]
    pairs += zip(drawn["interval"](0.9), np.quantile(real, [0.05, 0.95], axis=1), strict=True)
    for ours, theirs in pairs:
        assert stats.ks_2samp(ours.round(8), theirs.round(8), method="asymp").pvalue > 0.001


@pytest.mark.parametrize("runs", [1, 100])
def test_shuffles_agree_with_scipy(runs):
    a, b = [5.1, 7.0, 6.2, 8.4], [4.0, 5.1, 6.6, 3.9, 5.0]
    exact = stats.permutation_test((a, b), lambda x, y: x.mean() - y.mean(), alternative="greater")
    ours = Simulators(runs, np.random.default_rng(1)).permutation_test(a, b, 100_000, "upper")
    assert ours["p_value"].mean() == pytest.approx(exact.pvalue, abs=0.002)


def test_every_simulator_has_a_twin():
    assert set(dir(Simulators)) >= statref.SIMULATORS


@pytest.mark.parametrize(
    "name", ["handwriting", "printed_tables", "programs", "simulators", "students"]
)
def test_the_students_do_not_use_the_reference(name):
    source = Path(__file__).parents[2] / "benchmarks" / "fairness" / f"{name}.py"
    assert not any(f"{word} statref" in source.read_text("utf-8") for word in ("import", "from"))
