"""`check` on a sound exercise, and on copies of it that are each broken in one way."""

import re
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

import statquiz
from statquiz.cli import main

EXERCISE = """\
title: Standard error
params:
  n: draw.integer(20, 400)
  s: draw.step(2, 40, 0.1)
  change: draw.choice([-10, 10])
prompt: |
  A sample of {{ n }} has the SD {{ s }}.
parts:
  se:
    ask: Find the standard error of the mean.
    answer: s / sqrt(n)
    mistakes:
      - {name: no root, answer: s / n, feedback: Take the root.}
    points: 4
  margin:
    ask: Find three standard errors.
    answer: 3 * se
  effect:
    kind: choice
    ask: The size changes by {{ change }}. What does the standard error do?
    options: {rises: It rises, falls: It falls}
    answer: falls if change > 0 else rises
examples:
  - params: {n: 100, s: 5, change: 10}
    answers: {se: 0.5, effect: falls}
"""
MODEL = """\
def solve(n, s, change):
    se = (s * s / n) ** 0.5
    return {"se": se, "margin": se + se + se, "effect": "falls" if n + change > n else "rises"}
"""


@pytest.fixture(autouse=True)
def course(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for folder in ("exercises", "solutions"):
        Path(folder).mkdir()


def write(exercise=EXERCISE, model=MODEL):
    Path("exercises/mine.yaml").write_text(exercise)
    if model:
        Path("solutions/mine.py").write_text(model)


def changed(text, old, new):
    assert old in text
    return text.replace(old, new)


def checked(variants=60):
    (result,) = statquiz.check(variants=variants)
    return result


def test_a_sound_exercise_has_no_findings_and_the_expected_figures():
    write()
    result = checked(300)
    assert result.findings == ()
    figures = result.figures
    assert figures.distinct >= 297  # of 381 * 381 * 2 possible
    assert figures.follows == {"margin": ("se",)}
    assert figures.right["effect"]["rises"] == pytest.approx(0.5, abs=0.1)
    # A copied letter is right half the time, and a copied margin always follows through.
    assert figures.copied_strictly == pytest.approx(0.5 / 6, abs=0.02)
    assert figures.copied == pytest.approx(1.5 / 6, abs=0.02)


@pytest.mark.parametrize(
    ("old", "new", "said", "line"),
    [
        ("answer: 3 * se", "answer: 2 * se", "model solution is not right in `margin`", 17),
        ("answer: 3 * se", "answer: 3 * se if n > 50 else se", "not right in `margin`", 17),
        ("s / sqrt(n)", "s / sqrt(n - 1)", "not right in `se`", 11),
        ("change > 0", "change < 0", "not right in `effect`", 22),
        ("se: 0.5,", "se: 0.05,", "example has 0.05 for `se`, but its formula gives 0.5", 25),
        ("effect: falls}", "effect: rises}", "example has rises for `effect`", 25),
        ("answer: 3 * se", "answer: 3 * se * sqrt(n - 90) / sqrt(n - 90)", "fails", 17),
        ("answer: 3 * se", "answer: 3 * se if n > 90 else inf", "not a finite number", 17),
        ("answer: s / n,", "answer: s / sqrt(n) * 1.001,", "could pass as right", 13),
        ("has the SD", r"has the SD $\sqr{2}$", r"\sqr", 7),
        ("has the SD", r"has \sigma of", r"\sigma", 7),
        ("answer: 3 * se", "answer: 3 * se\n    tolerance: {absolute: 9}", "tolerance of", 16),
        ("title:", "titel:", "titel", 1),
    ],
)
def test_a_broken_exercise_is_a_fault_at_its_line(old, new, said, line):
    write(changed(EXERCISE, old, new))
    assert any(said in str(fault) and fault.place.line == line for fault in checked().faults)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("draw.step(2, 40, 0.1)", "draw.uniform(2, 40)", "ugly number"),
        ("[-10, 10]", "[5, 10]", "same answer on 100%"),
        ("prompt:", "require: [n % 20 == 0]\nprompt:", "draws are rejected"),
        ("feedback: Take", "when: n > 400, feedback: Take", "no root is a mistake on no variant"),
        ("(20, 400)\n  s: draw.step(2, 40, 0.1)", "(20, 21)\n  s: 5", "Only 4 of 60"),
    ],
)
def test_a_weak_exercise_gets_a_warning(old, new, said):
    write(changed(EXERCISE, old, new))
    result = checked()
    assert not result.faults
    assert any(said in finding.problem for finding in result.findings)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("def solve", "from statref import mean_se\ndef solve", "line 1: A model solution that"),
        ("def solve", "def answer", "no function `solve`"),
        ("/ n)", "/ 0)", "line 2: ZeroDivisionError"),
        ('"margin"', '"margn"', "Did you mean `margin`?"),
        ("se + se + se", "None", "cannot be typed"),
        ("return {", "return {}, {", "gives no dict"),
    ],
)
def test_a_broken_model_solution_is_a_fault(old, new, said):
    write(model=changed(MODEL, old, new))
    assert said in str(checked().faults[0])


def test_a_part_with_neither_model_nor_example_is_unproven():
    write(model=None)
    assert [finding.problem.split(":")[0] for finding in checked().findings] == [
        "`margin` is unproven"
    ]


def test_the_model_solution_is_asked_for_in_the_folder_of_its_topic():
    write(model=None)
    assert "of solutions/mine.py." in str(checked().findings[0])
    Path("exercises/own").mkdir()
    Path("exercises/mine.yaml").rename("exercises/own/mine.yaml")
    assert "of solutions/own/mine.py." in str(checked().findings[0])


def test_the_proposed_tolerance_mends_a_loose_one():
    loose = changed(EXERCISE, "answer: 3 * se", "answer: 3 * se\n    tolerance: {absolute: 1}")
    write(loose)
    (finding,) = checked().findings
    write(changed(loose, "tolerance: {absolute: 1}", re.search("`(.*?)`", finding.mend)[1]))
    assert checked().findings == ()


SIMULATED = """\
title: Bootstrap
params:
  data: round(draw.normal(50, 10, 15), 1)
data: [data]
parts:
  se: {ask: Bootstrap the median 2000 times., answer: 'bootstrap(data, median, 2000).se'}
"""
RESAMPLER = """\
import numpy as np
rng = np.random.default_rng(1)
def solve(data):
    return {"se": np.STATISTIC(rng.choice(data, (2000, 15)), axis=1).std()}
"""


@pytest.mark.parametrize(("statistic", "faults"), [("median", 0), ("mean", 1)])
def test_a_simulating_model_is_held_to_the_region(statistic, faults):
    write(SIMULATED, RESAMPLER.replace("STATISTIC", statistic))
    assert len(checked(20).faults) == faults


def test_the_command_fails_and_prints_a_preview_of_the_failing_variant():
    write(changed(EXERCISE, "answer: 3 * se", "answer: 3 * se if n > 60 else se"))
    result = CliRunner().invoke(main, ["check", "exercises", "--variants", "60"])
    assert result.exit_code == 1
    preview = shlex.split(re.search("statquiz (preview .*)", result.output)[1])
    assert CliRunner().invoke(main, [*preview, "--out", "seen.html"]).exit_code == 0
    assert int(re.search(r"A sample of (\d+)", Path("seen.html").read_text("utf-8"))[1]) <= 60


def test_one_faulty_file_does_not_hide_the_others():
    write()
    Path("exercises/broken.yaml").write_text("title: [")
    assert {each.name: len(each.faults) for each in statquiz.check(variants=5)} == {
        "broken": 1,
        "mine": 0,
    }


def test_a_quiz_is_checked_with_its_exercises():
    write()
    Path("quiz.yaml").write_text("title: Quiz\nquestions: [mine, poll-interval]")
    result = CliRunner().invoke(main, ["check", "quiz.yaml", "--variants", "5"])
    assert result.exit_code == 0
    assert re.findall(r"(\S+): ok", result.output) == ["quiz.yaml", "mine", "poll-interval"]
