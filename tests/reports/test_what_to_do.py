"""What a quiz's report tells the instructor to do: whom to see, and what to teach again."""

import pytest
from bs4 import BeautifulSoup

from classes import BOXES, Course, quiz_of
from statquiz.storage.ledger import Ledger
from terms import SUMS, Term, earning

CLAIMS = """\
title: Claims
params: {n: 'draw.integer(11, 99)'}
prompt: A sample has {{ n }} values.
parts:
  which_hold:
    kind: multi
    ask: Which of these hold?
    options: {t_n: It has a mean, t_m: It has a median, z_n: It is normal, z_m: It is exact}
    answer: '[t_n, t_m]'
  twice_n:
    kind: count
    ask: Double its size.
    answer: 2 * n
    mistakes:
      - {name: sq_n, answer: n * n, feedback: That is its square.}
      - {name: same_n, answer: n, feedback: That is the size itself.}
  own_words: {kind: text, ask: Say why., answer: Because.}
"""


def report_in(folder):
    return BeautifulSoup((folder / "report.html").read_text("utf-8"), "html.parser")


def texts(page, selector):
    return [" ".join(each.get_text(" ").split()) for each in page.select(selector)]


def test_the_missing_the_low_and_the_held_are_named_with_their_sections(tmp_path):
    term = Term.make(tmp_path, {"one": "due: 2020-01-01 12:00 UTC\n"}, students=8)
    term.build()
    key, one = term["one"].key(), term["one"]
    scores = {"001": 10, "002": 4, "003": 5, "004": 1, "008": 0}
    answers = {id: earning(score, key[id]) for id, score in scores.items()}
    one.hand_in(answers | {"005": key["005"] | {"1a": f"{key['005']['1a']} or 3"}})
    term.grade(one.submissions)
    term.allow("student,excused\n007,yes\n")
    term.enrol([f"00{n}" for n in range(1, 8)])
    term.build()
    term.grade()
    page = report_in(one.results)
    assert texts(page, "#held li") == ["Student 005 005 · A"]
    assert texts(page, "#overdue li") == ["Student 006 006 · B"]
    assert texts(page, "#low li") == ["Student 004 004 · B 1 of 10", "Student 002 002 · B 4 of 10"]
    # A has 10 and 5, and the held student's 9 marked points. B has 4 and 1, as 008 has left.
    sections, questions = page.select("[aria-labelledby=sections] tbody")
    assert texts(sections, "tr")[0].startswith("A 2 0 1 7.5 of 10 B 2 1 0 2.5 of 10")
    assert texts(questions, "tr") == ["1. Sums 5 58% 80% 25% ▼"]


@pytest.mark.parametrize(
    ("setting", "names"),
    [
        ("", ["1a (Claims)", "1b (Claims)"]),
        ("shuffle: true\n", ["Claims, part a", "Claims, part b"]),
    ],
)
def test_what_most_missed_is_taught_again_in_words(tmp_path, setting, names):
    exercises = {"claims": CLAIMS, "boxes": BOXES, "sums": SUMS}
    course = Course.make(tmp_path, quiz_of(*exercises) + setting, exercises=exercises, students=30)
    course.build()
    answers = course.key()
    with Ledger(course.out) as ledger:
        for place, (id, code) in enumerate(course.codes().items()):
            question = next(q for q in ledger.paper(code).questions if q.exercise == "claims")
            (which, twice, why), n = question.parts, question.values["n"]
            ticked = ("t_n", "t_m", "z_n") if place else ("t_n", "t_m")
            answers[id][which.label] = ", ".join(
                o.letter for o in which.form.options if o.name in ticked
            )
            answers[id][twice.label] = n * n if place < 12 else n if place == 12 else 2 * n
            answers[id][why.label] = "I think so."
    course.grade(course.hand_in(answers))
    page = report_in(course.results)
    assert texts(page, ".mistakes > li > .bar") == ["29 of 30", "13 of 30"]
    assert texts(page, ".mistakes > li > div > b:first-child") == names
    assert texts(page, ".mistakes ul li") == [
        "29 ticked It is normal",
        "12 made the same mistake. Its feedback is: That is its square.",
    ]
    words = page.main.get_text().replace("_", " ")
    assert not any(name in words for name in ("z n", "sq n", "which hold", "twice n", "own words"))


def test_a_part_that_nobody_can_have_earned_yet_comes_last(tmp_path):
    course = Course.make(tmp_path, exercises={"claims": CLAIMS})
    course.build()
    course.grade(course.hand_in({id: key | {"1c": "So."} for id, key in course.key().items()}))
    page = report_in(course.results)
    assert texts(page, ".items td > b")[-1] == "1c (Claims)"
    assert "Nothing stands out" in page.main.get_text()
