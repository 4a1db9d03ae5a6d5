"""A student's whole way: open the paper, type, save the sheet, read the feedback."""

import math
import re

from classes import Course, quiz_of, rows

POLL = """\
title: A poll
params:
  n: draw.integer(400, 2000)
  yes: draw.binomial(n, 0.4)
prompt: Of {{ n }} voters, {{ yes }} agree.
parts:
  share: {kind: probability, ask: Estimate the share., answer: yes / n}
  se: {ask: Find its SE., answer: "proportion_se(share, n)", points: 2}
  ci: {kind: interval, ask: Give the interval., answer: "z_interval(share, se, 0.95)", points: 4}
  others: {kind: count, ask: Count the others., answer: n - yes, points: 8}
  wider:
    kind: choice
    ask: What widens it?
    options: {fewer: Fewer voters, more: More voters}
    answer: fewer
    points: 16
"""


def answer_and_save(page, course):
    """Work from what the page shows, and get the part that is worth 8 points wrong."""
    n, yes = map(int, re.findall(r"\d+", page.inner_text(".prompt")))
    se = math.sqrt(yes * (n - yes) / n**3)
    page.get_by_role("textbox", name="1a").fill(f"{yes}/{n}")
    page.get_by_role("textbox", name="1b").fill(f"{se:.5f}")
    page.get_by_role("textbox", name="1c").fill(f"{yes / n:.2%} ± {1.96 * se:.2%}")
    page.get_by_role("textbox", name="1d").fill(str(n))
    page.get_by_label("Fewer voters").check()
    page.reload()
    with page.expect_download() as saved:
        page.get_by_role("button", name="Save answers.txt").click()
    saved.value.save_as(course.submissions / saved.value.suggested_filename)


def test_a_saved_sheet_gets_the_expected_score(page, tmp_path):
    course = Course.make(tmp_path, exercises={"poll": POLL})
    course.build()
    page.goto(course.page("002").as_uri())
    answer_and_save(page, course)
    assert course.grade().review == ()
    assert course.scores() == {"001": "missing", "002": 23, "003": "missing"}
    page.goto((course.results / "feedback" / "002.html").as_uri())
    assert "You scored 23 out of 31." in page.inner_text("main")


def test_answers_outlast_every_reload(page, course):
    """A busy Chromium can hand a page that is still loading a storage that keeps nothing."""
    page.goto(course.page("001").as_uri())
    for number in map(str, range(25)):
        page.fill("#box-1a", number)
        page.reload()
        assert page.input_value("#box-1a") == number


def test_a_version_goes_to_the_id_that_was_typed(page, tmp_path):
    course = Course.make(tmp_path, quiz_of("poll"), exercises={"poll": POLL})
    course.build(versions=2)
    code = rows(course.out / "private" / "papers.csv")[1]["paper"]
    page.goto((course.out / "papers" / code / "quiz.html").as_uri())
    page.get_by_label("Your student ID").fill("00417")
    answer_and_save(page, course)
    course.grade()
    assert course.scores() == {"00417": 23}
