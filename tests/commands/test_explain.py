import pytest
from click.testing import CliRunner

import statquiz
from statquiz.cli import main

EXERCISE = """\
title: Poll
params: {n: 400, support: 200}
prompt: Of {{ n }} voters, {{ support }} agree.
parts:
  se:
    ask: Find the standard error.
    answer: sqrt(support * (n - support) / n**3)
    mistakes:
      - {name: one voter, answer: 0.5, feedback: Divide by $n$., credit: 0.25}
  ci: {kind: interval, ask: Give a 95% interval., answer: 'z_interval(0.5, se, 0.95)'}
"""


@pytest.fixture(scope="module")
def explain(tmp_path_factory):
    course = tmp_path_factory.mktemp("course")
    (course / "exercises").mkdir()
    (course / "exercises/poll.yaml").write_text(EXERCISE)
    (course / "quiz.yaml").write_text("title: Quiz\nquestions: [poll]")
    (course / "roster.csv").write_text("id,name,email\n007,First Student,a@example.edu\n")
    statquiz.build(course / "quiz.yaml", roster=course / "roster.csv", out=course / "out")
    return lambda *words: CliRunner().invoke(main, ["explain", str(course / "out"), *words])


@pytest.mark.parametrize("who", ["007", "A@example.edu", "first student"])
def test_it_gives_the_numbers_the_range_and_each_mistake(explain, who):
    text = explain(who, "1A").output
    assert "Of 400 voters, 200 agree." in text
    assert "0.02475 to 0.02525" in text
    assert "one voter, which earns 0.25 of 1\n    0.495 to 0.505\n    Divide by n." in text


def test_each_range_names_its_convention(explain):
    # 0.5 ± 2 × 0.025, give or take 1% of the margin.
    lines = explain("007", "1b").output.splitlines()
    (line,) = [each for each in lines if "lower end 0.4495 to 0.4505" in each]
    assert "z95: 2" in line


def test_methods_that_nearly_agree_share_a_line_and_the_answers_range_is_marked(explain):
    text = explain("007", "1b", "--answer", "1b", "0.5 ± 0.0503").output
    lines = text.partition("Accepted")[2].partition("Also")[0].strip().splitlines()
    assert len(lines) == 2
    assert "software or table, z95: 1.96)" in lines[0]
    assert "z95: 2; 0.5 ± 0.0503 is in this range" in lines[1]


def test_it_marks_an_answer_after_the_earlier_ones(explain):
    text = explain("007", "1b", "--answer", "1a", "0.1", "--answer", "1b", "0.5 ± 0.196").output
    assert "follow_through: 1 of 1" in text


@pytest.mark.parametrize(
    ("words", "said"), [(("008", "1a"), "No paper here is for `008`"), (("007", "2a"), "1a, 1b")]
)
def test_an_unknown_student_or_label_is_refused(explain, words, said):
    result = explain(*words)
    assert result.exit_code == 1
    assert said in result.output


def test_an_answer_that_cannot_be_read_is_not_said_to_be_read(explain):
    output = explain("007", "1a", "--answer", "1a", "0.1 or 0.2").output
    assert "0.1 or 0.2  (not read: This gives more than one answer." in output
