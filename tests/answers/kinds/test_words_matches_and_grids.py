"""Typed terms, lists to match, tables with columns, and variables with digits in their names."""

import pytest

from canvas_reader import read_canvas
from classes import Course, rows
from lms_exports import exporter
from moodle_reader import read_moodle, words
from sites import TIMES, serving
from statquiz.errors import AuthorError
from statquiz.platforms.canvas import quiz as canvas
from statquiz.platforms.moodle import quiz as moodle
from statquiz.render.markdown import to_text
from writing import one_part, write

MATCH = """
parts:
  pairs:
    kind: match
    ask: Match them.
    rows: [Center, Spread, Also center]
    options: {middle: Median, width: IQR, link: Correlation}
    answer: [middle, width, middle]
    points: 3
"""
GRID = """
parts:
  grid:
    kind: table
    ask: Complete it.
    rows: [Between, Within]
    columns: [SS, MS, F]
    given:
      - [ss, '?', '?']
      - [2 * ss, '?', '-']
    answer: '[[60, 30, 5], [120, 6, 0]]'
    mistakes:
      - {name: upside down, answer: '[[60, 30, 0.2], [120, 6, 0]]', feedback: Turn it over.}
    points: 3
  ratio:
    ask: Divide.
    answer: grid[1][0] / grid[1][1]
"""


@pytest.mark.parametrize(
    ("verdict", "answers"),
    [
        ("correct", 'Type I error|a type-I error.|"TYPE 1 ERROR"|typeI error|fálse positive'),
        ("mistake", "type II error"),
        ("unmarked", "false postive|it is a false positive|type I|not a type I error"),
        ("wrong", "bias|idk|power"),
        ("unreadable", "???"),
    ],
)
def test_a_word(verdict, answers):
    part = one_part(
        "['Type I error', 'type 1 error', 'false positive']",
        "kind: word",
        "mistakes: [{answer: ['type II error'], feedback: That is a miss.}]",
    )
    typed = answers.split("|")
    assert {each: part.verdict(x=each) for each in typed} == dict.fromkeys(typed, verdict)


def test_a_sign_is_part_of_a_word():
    part = one_part("['-1']", "kind: word")
    assert [part.mark(x=each).score for each in ("−1", "1", "+1")] == [1, 0, 0]


def test_a_word_without_quotes_is_told_so():
    with pytest.raises(AuthorError, match="in quotes"):
        one_part("median", "kind: word")


def test_the_rows_of_a_match_share_one_shuffled_list():
    first, orders = write(MATCH), set()
    for paper in map(first.redrawn, range(8)):
        (order,) = {part.form.options for part in paper.question.parts}
        orders.add(order)
        median, link = (paper.letters("pairs_1", name) for name in ("middle", "link"))
        marks = paper.marks(pairs_1=median.lower(), pairs_2=link, pairs_3="Median")
        assert [mark.score for mark in marks.values()] == [1, 0, 1]
    assert len(orders) > 1


def test_a_table_shows_its_given_cells_and_asks_for_the_rest():
    *cells, _ = write(GRID, ss=60).question.parts
    assert [(each.label, each.row, each.answer) for each in cells] == [
        ("1a.1", "Between, MS", "30"),
        ("1a.2", "Between, F", "5"),
        ("1a.3", "Within, MS", "6"),
    ]
    shown = " ".join(to_text(cells[0].ask).replace("|", " ").split())
    assert "Between 60 ? ? Within 120 ?" in shown
    assert cells[0].without_grid().wording == "Complete it.\n\nBetween, MS"


def test_mistakes_and_later_parts_reach_a_tables_cells():
    marks = write(GRID, ss=60).marks(grid_1_2=30, grid_1_3=0.2, grid_2_2=8, ratio=15)
    verdicts = [mark.verdict.value for mark in marks.values()]
    assert verdicts == ["correct", "mistake", "wrong", "follow_through"]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("[ss, '?', '?']", "[ss, '?']", "2 rows of 3 cells"),
        ("[ss, '?', '?']", "[ratio, '?', '?']", "cannot be used here"),
        ("[ss, '?', '?']", "[sss, '?', '?']", "Nothing is called"),
        ("'?'", "1", "asks for from 1"),
        ("    columns: [SS, MS, F]\n", "", "Only a table with"),
        ("[[60, 30, 5], [120, 6, 0]]", "[30, 5]", "3 columns"),
    ],
)
def test_a_faulty_table_is_refused(old, new, said):
    with pytest.raises(AuthorError, match=said):
        write(GRID.replace(old, new), ss=60)


def test_each_kind_is_answered_online_and_a_doubtful_word_is_held(tmp_path):
    exercise = (
        f"title: T\nparams: {{ss: 60}}{MATCH}{GRID.replace('parts:', '')}"
        "  p: {kind: p_value, ask: Find it., answer: 0.00002}\n"
        "  term: {kind: word, ask: Name it., answer: ['median']}\n"
    )
    quiz = f"title: Q\n{TIMES}questions: [t]\n"
    course = Course.make(tmp_path, quiz, students=2, exercises={"t": exercise})
    course.build()
    (first, right), (second, other) = course.key().items()
    with serving(course) as site:
        shown = words(site.get(first).text)
        assert "Correlation" in shown and "Within, MS" in shown
        site.submit(first, right | {"1d": "p < 0.001"})
        site.submit(second, other | {"1e": "medain"})
        site.scores()
    grades = {row["student"]: row for row in rows(course.results / "grades.csv")}
    assert (grades[first]["status"], float(grades[first]["score"])) == ("graded", 9)
    assert grades[second]["status"] == "review"
    assert "Within, MS" in (course.results / "report.html").read_text(encoding="utf-8")


def test_a_match_is_exported_with_its_rows(tmp_path, monkeypatch):
    quiz, exercise = "title: Q\nquestions: [t]\n", f"title: T{MATCH}"
    out, _, drawn = exporter("moodle", moodle, tmp_path / "m", monkeypatch)(quiz, t=exercise)
    item = next(iter(read_moodle(out).values()))[0]
    letters = {each.text: each.letter for each in drawn[0][0].parts[0].form.options}
    assert [gap.choose([letters["Median"]]) for gap in item.gaps] == [1, 0, 1]
    assert "Also center" in words(item.body)
    out, _, _ = exporter("canvas", canvas, tmp_path / "c", monkeypatch)(quiz, t=exercise)
    spread = read_canvas(out)[1][1][0]
    assert "Spread" in spread.body
    assert ["IQR" in each.text for each in spread.options if each.is_right] == [True]


@pytest.mark.parametrize(
    ("verdict", "answers"),
    [
        ("correct", "p1(1-p1)/n1 + p2|(p_1 - p_1^2)/n_1 + p_2|p₁(1−p₁)/n₁+p₂|P2 + (P1-p1p1)/N1"),
        ("correct", r"\frac{p_{1}(1-p_{1})}{n_{1}} + p_{2}|SE = 2p2 - p2 + p1*(1-p1)/n1"),
        ("wrong", "p2(1-p2)/n1 + p1"),
        ("unreadable", "p(1-p)/n|p3|p12|qp1"),
    ],
)
def test_variables_with_digits(verdict, answers):
    part = one_part(
        "p1 * (1 - p1) / n1 + p_2",
        "kind: expression",
        "variables: {p1: [0, 1], p_2: [0, 1], n1: [2, 9]}",
    )
    typed = answers.split("|")
    assert {each: part.verdict(x=each) for each in typed} == dict.fromkeys(typed, verdict)
    assert part.verdict(x=part["x"].answer) == "correct"


@pytest.mark.parametrize("typed", ["2x1 + 3x2", "3x2+2x1", "2 x1 + 3 x_2", "2*x1+x2*3"])
def test_x_before_a_digit_is_no_times_sign(typed):
    part = one_part("2 * x1 + 3 * x2", "kind: expression", "variables: {x1: [1, 2], x2: [1, 2]}")
    assert part.verdict(x=typed) == "correct"
