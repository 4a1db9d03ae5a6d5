"""A p-value is right as software prints it and as a printed table brackets it."""

from bisect import bisect

import pytest
from scipy import stats

from canvas_reader import read_canvas
from lms_exports import exporter
from moodle_reader import read_moodle
from statquiz.errors import AuthorError
from statquiz.platforms.canvas import quiz as canvas
from statquiz.platforms.moodle import quiz as moodle
from writing import one_part, write

TEST = """
parts:
  p:
    kind: p_value
    ask: Find the p-value.
    answer: given
    mistakes:
      - {name: one tail, answer: given / 2, feedback: Count both tails.}
  decide:
    kind: choice
    ask: Decide.
    options: {reject: Reject, keep: Do not reject, accept: Accept}
    answer: reject if p < alpha else keep
"""


@pytest.mark.parametrize(
    ("key", "verdict", "answers"),
    [
        (0.0054, "correct", "0.0054|0.0055|.005|0.5%|5e-3|p < 0.01|0.005 < p < 0.01|0.001-0.01"),
        (0.0054, "imprecise", "0.01|p < 0.05|0.001 < p < 0.05"),
        (0.014499, "correct", "0.014|0.015"),
        (0.01447, "wrong", "0.015"),
        (0.0054, "wrong", "0.006|0.0050|0|0.000|< 0.001|p < 0.005|p > 0.001|p < 1|0.01<p<0.02"),
        (0.0204, "correct", "0.020|0.02|0.02 < p < 0.05|0.01 < p < 0.025|p = 0.02 (two-sided)"),
        (0.0573, "correct", ".05 < p < .1|p > 0.05 and p < 0.1|t = 1.65, df = 20, p-value = 0.057"),
        (0.0573, "imprecise", "0.06|p < 0.1|0.01 < p < 0.1"),
        (0.0573, "correct", "p > 0.05|0.02 < p < 0.1"),
        (0.03, "correct", "0.01 < p < 0.05"),
        (0.03, "imprecise", "p < 0.05|0.005 < p < 0.05"),
        (0.0573, "wrong", "0.05|p < 0.05|p > 0.1"),
        (0.43, "correct", "p > 0.1|> 0.2|0.4 < p < 0.5|0.434"),
        (0.43, "wrong", "0.44|p < 0.5|p > 0"),
        (3.1e-7, "correct", "0|0.000|0.0000|3e-7|3.2e-07|< 0.001|p < .0001|2*P(Z > 5.1) < 0.001"),
        (3.1e-7, "wrong", "0.001|0.0001|6.2e-7|< 2.2e-16|p < 0|-0.0001"),
        (4e-30, "correct", "p-value < 2.2e-16|4e-30|0|1.1e-16"),
        (0.9998, "correct", "1|1.000|p > 0.995"),
        (0.9998, "wrong", "1001/1000"),
        (0.03, "unreadable", "3|p < 5|0.05 < p < 0.02|not less than 0.02|0.03 or 0.06|idk"),
    ],
)
def test_verdicts(key, verdict, answers):
    part = one_part(key, "kind: p_value")
    typed = answers.split("|")
    assert {each: part.verdict(x=each) for each in typed} == dict.fromkeys(typed, verdict)
    assert part.verdict(x=part["x"].answer) == "correct"


@pytest.mark.parametrize("tails", [1, 2])
@pytest.mark.parametrize(
    "columns",
    [
        [0.005, 0.01, 0.025, 0.05, 0.1],
        [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.02, 0.025, 0.05, 0.1, 0.15, 0.2, 0.25],
    ],
)
def test_a_student_with_a_t_table_and_a_rounded_statistic_is_right(tails, columns):
    ends = [0, *(tails * each for each in columns), 1]
    critical = [round(stats.t.isf(each, 14), 3) for each in reversed(columns)]
    for t in (0.3 + 0.0617 * step for step in range(80)):
        part = one_part(tails * stats.t.sf(t, 14), "kind: p_value")
        at = len(columns) - bisect(critical, round(t, 2))
        assert part.verdict(x=f"{ends[at]} < p < {ends[at + 1]}") == "correct"
        assert part.verdict(x=f"{tails * stats.t.sf(round(t, 2), 14):.4g}") == "correct"


@pytest.mark.parametrize("tails", [1, 2])
@pytest.mark.parametrize(
    ("law", "columns"),
    [
        (stats.f(3, 20), [0.01, 0.05]),
        (stats.f(3, 20), [0.01, 0.05, 0.1]),
        (stats.chi2(4), [0.001, 0.01, 0.05, 0.1]),
        (stats.chi2(4), [0.001, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.3]),
    ],
)
def test_a_student_with_a_short_table_of_f_or_chi_square_is_right(tails, law, columns):
    ends = [0, *(tails * each for each in columns), 1]
    critical = [round(law.isf(each), 2) for each in reversed(columns)]
    for area in (0.4 * 0.7**step for step in range(20)):
        part = one_part(tails * area, "kind: p_value")
        at = len(columns) - bisect(critical, round(law.isf(area), 2))
        assert part.verdict(x=f"{ends[at]} < p < {ends[at + 1]}") == "correct"


@pytest.mark.parametrize(
    ("typed", "option", "verdict"),
    [
        ("0.2", "keep", "follow_through"),
        ("p > 0.1", "keep", "follow_through"),
        ("0.01 < p < 0.02", "keep", "follow_through"),
        ("0.005", "keep", "wrong"),
        ("p < 0.05", "keep", "wrong"),
        ("p < 0.05", "reject", "correct"),
        ("p > 0.01", "keep", "wrong"),
        ("", "keep", "wrong"),
    ],
)
def test_the_conclusion_follows_the_students_p_value(typed, option, verdict):
    test = write(TEST, given=0.0054, alpha=0.01)
    assert test.verdict(p=typed, decide=test.letters("decide", option)) == verdict


def test_a_mistake_is_named_in_a_bracket_too():
    test = write(TEST, given=0.07, alpha=0.05)
    assert test.mark(p="0.025 < p < 0.05").mistake == "one tail"


def test_a_loose_bound_is_told_why():
    mark = one_part(0.0054, "kind: p_value").mark(x="p < 0.05")
    assert (mark.score, mark.read) == (0.5, "p < 0.05")
    assert "narrower range" in mark.feedback


@pytest.mark.parametrize("typed", ["0.0054 < 0.05", "p &lt; 0.01 <", "0.01 > 0.005 < p"])
def test_an_unreadable_answer_that_may_be_right_is_held(typed):
    assert one_part(0.0054, "kind: p_value").mark(x=typed).may_be_right


@pytest.mark.parametrize(("given", "alpha"), [(0.0496, 0.05), (0.0508, 0.05), (0.0096, 0.01)])
def test_no_paper_is_issued_near_the_cutoff(given, alpha):
    with pytest.raises(AuthorError, match="lead to different answers"):
        write(TEST, given=given, alpha=alpha)


def test_a_p_value_past_the_end_of_a_table_is_issued_with_its_mistakes():
    mistakes = "mistakes: [{name: one tail, answer: normal_cdf(-5), feedback: Two tails.}]"
    part = one_part("2 * normal_cdf(-5)", "kind: p_value", mistakes)
    verdicts = [part.verdict(x=each) for each in ("5.7e-7", "< 0.001", "2.87e-7")]
    assert verdicts == ["correct", "correct", "mistake"]


def test_no_paper_is_issued_where_methods_disagree():
    text = TEST.replace("answer: given\n", "answer: given\n    also: [0.06]\n")
    with pytest.raises(AuthorError, match="lead to different answers"):
        write(text, given=0.04, alpha=0.05)


def test_no_paper_is_issued_where_a_mistake_rounds_to_the_key():
    with pytest.raises(AuthorError, match="could pass as right"):
        write(TEST, given=0.0012, alpha=0.05)


@pytest.mark.parametrize(
    ("key", "right", "wrong"),
    [(0.0054, [0.005, 0.0054], [0, 0.006, 0.0027]), (3e-7, [0, 3e-7], [0.001])],
)
@pytest.mark.parametrize("system", ["moodle", "canvas"])
def test_exports_take_three_decimals(system, key, right, wrong, tmp_path, monkeypatch):
    export = exporter(system, moodle if system == "moodle" else canvas, tmp_path, monkeypatch)
    exercise = f"title: T\nparts:\n  p: {{kind: p_value, ask: Find it., answer: {key:.9f}}}\n"
    out, notes, _ = export("title: Q\nquestions: [t]\n", t=exercise)
    assert "takes no bound or range for `p`" in notes
    if system == "moodle":
        (gap,) = next(iter(read_moodle(out).values()))[0].gaps
        passes = [gap.number(each)[0] == 1 for each in right + wrong]
    else:
        item = read_canvas(out)[0][1][0]
        passes = [all(item.number(each)) for each in right + wrong]
    assert passes == [True] * len(right) + [False] * len(wrong)
