"""Verdicts, tolerances, conventions and follow-through."""

import math
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from statquiz.authoring.exercise_reader import read_exercise
from statquiz.authoring.library import BANK, Library
from statquiz.keys.plan import Plan
from statquiz.papers.blueprint import draw_question, numbered_draw
from statquiz.papers.wording import apportion
from writing import one_part, write

POLL = write(
    """
    parts:
      p: {kind: probability, ask: P, answer: 300 / 1000}
      se:
        ask: SE
        answer: proportion_se(p, 1000)
        mistakes: [{answer: sqrt(p * (1 - p)), feedback: One response., credit: 0.25}]
      ci: {kind: interval, ask: CI, answer: 'z_interval(p, se, 0.9)'}
    """
)


def interval(p, se):
    return f"({p - 1.645 * se:.5f}, {p + 1.645 * se:.5f})"


def test_both_sample_sizes_that_courses_reach_are_right():
    part = one_part("proportion_sample_size(0.04, 0.98)", "kind: count")
    assert [part.verdict(x=n) for n in (846, 847, 849)] == ["correct", "wrong", "correct"]


@pytest.mark.parametrize(
    ("course", "passed"),
    [("", [True, True, True]), ("{z95: 2, proportion_divisor: n-1}", [True, False, False])],
)
def test_the_conventions_of_a_poll(course, passed):
    part = one_part("proportion_interval(21 / 30, 30, 0.95)", "kind: interval", course=course)
    marks = [part.mark(x=f"0.7 ± {half}") for half in (0.1702, 0.1673, 0.1640)]
    assert [mark.score == 1 for mark in marks] == passed
    assert all("In this course" in mark.feedback for mark in marks if not mark.score)
    assert bool(part.question.notes) == bool(course)


@given(st.integers(-(10**6), 10**6), st.integers(1, 5))
def test_the_ends_of_a_tolerance_are_in_and_the_next_digit_is_out(digits, places):
    key, unit = Decimal(digits).scaleb(-places), Decimal(1).scaleb(-places)
    part = one_part(str(key), f"tolerance: {{absolute: {unit:f}}}")
    for sign in (-1, 1):
        assert part.verdict(x=f"{key + sign * unit:f}") == "correct"
        assert part.verdict(x=f"{key + sign * unit * Decimal('1.1'):f}") != "correct"


def test_a_bound_that_floats_miss_is_in():
    assert one_part("0.414", "tolerance: {absolute: 0.001}").verdict(x=0.415) == "correct"


def test_two_points_over_seven_parts_are_two():
    parts = "".join(f"  x{n}: {{ask: A, answer: {n}}}\n" for n in range(1, 8))
    marks = write(f"parts:\n{parts}", points=2).marks(**{f"x{n}": n for n in range(1, 8)})
    assert sum(Decimal(str(mark.score)) for mark in marks.values()) == 2


@given(st.lists(st.integers(1, 20), min_size=1, max_size=26), st.integers(1, 100))
def test_shares_add_up_and_stay_in_proportion(weights, total):
    shares = apportion(tuple(weights), total)
    assert sum(Decimal(str(share)) for share in shares) == total
    assert shares == pytest.approx([total * w / sum(weights) for w in weights], abs=0.01)


@pytest.mark.parametrize(
    ("typed", "verdict", "score"),
    [
        ("", "blank", 0),
        ("about a third or a half", "unreadable", 0),
        ("0.0145", "correct", 1),
        ("0.458", "mistake", 0.25),
        ("1.449", "mistake", 0),
        ("-0.0145", "mistake", 0),
        ("0.014", "imprecise", 0.5),
        ("0.01", "wrong", 0),
        ("0.0152", "wrong", 0),
    ],
)
def test_each_verdict(typed, verdict, score):
    mark = POLL.mark(se=typed)
    assert (mark.verdict.value, mark.score) == (verdict, score)


@given(st.floats(0.4, 0.6))
def test_one_slip_costs_one_part(p):
    p = round(p, 3)
    se = round(math.sqrt(p * (1 - p) / 1000), 6)
    marks = POLL.marks(p=p, se=se, ci=interval(p, se))
    assert [mark.score for mark in marks.values()] == [0, 1, 1]


def test_a_slip_carries_through_a_blank_and_mixes_with_the_key():
    assert POLL.verdict(p=0.5, ci=interval(0.5, 0.015811)) == "follow_through"
    assert POLL.verdict(p=0.5, se=0.02, ci=interval(0.3, 0.02)) == "follow_through"


def test_ones_own_rounding_costs_nothing_later():
    assert POLL.mark(p=0.3, se=0.014, ci=interval(0.3, 0.014)).score == 1


@pytest.mark.parametrize(("p", "se"), [(0.3, 0), (0.3, -0.02), (700, 0.014491), ("?", "?")])
def test_a_degenerate_answer_earns_no_follow_through(p, se):
    typed = interval(p, abs(se)) if p != "?" else "(0.1, 0.2)"
    assert POLL.mark(p=p, se=se, ci=typed).score == 0
    assert POLL.mark(p=p, se=se, ci=interval(0.3, 0.014491)).score == 1


def test_a_draw_on_which_a_mistake_would_pass_is_drawn_again():
    written = write(
        """
        params: {n: 'draw.integer(1, 4)'}
        parts:
          x: {kind: count, ask: A, answer: n * n, mistakes: [{answer: 2 * n, feedback: F}]}
        """
    )
    assert {written.redrawn(seed).question.values["n"] for seed in range(60)} == {1, 3, 4}


def test_z_and_t_are_each_right_on_a_third_of_papers():
    plan = Plan(read_exercise(Library(BANK).files("interval-choice")), {})
    parts = [draw_question(plan, numbered_draw("", n)).parts[0] for n in range(300)]
    texts = [o.text for p in parts for o in p.form.options if o.name in p.key.accepted[0].options]
    assert 100 <= sum("normal" in text for text in texts) <= 200


def test_ticking_everything_earns_nothing():
    written = one_part("[a, b]", "kind: multi", "options: {a: One, b: Two, c: Three}")
    scores = [written.mark(x=written.letters("x", *names)).score for names in ("abc", "a", "ab")]
    assert scores == [0, 0.5, 1]
