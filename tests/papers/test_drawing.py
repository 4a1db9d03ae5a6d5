"""Drawing again until a variant is fit to issue."""

import math

import pytest

from statquiz.papers.independence import independent_parts
from writing import write

PARAMS = """
params:
  side: draw.choice(['heads', 'tails'])
  twin: draw.integer(1, 5) > 1 and side == 'heads'
  x: draw.integer(0, 1)
"""
# Its options print alike on four in five of the draws whose answer is heads.
CHOICE = """
  coin:
    kind: choice
    ask: Which?
    options: {heads: Heads, tails: "{{ 'Heads' if twin else 'Tails' }}"}
    answer: side
"""


def number(mistake):
    return f"""
  count:
    ask: How many?
    answer: 1 + x
    mistakes: [{{answer: "{mistake}", feedback: No.}}]
"""


APART, TIED = number("2 * x"), number("1 + x + (side == 'tails' or x)")


@pytest.mark.parametrize(
    ("parts", "is_apart"),
    [(CHOICE + APART, True), (APART + CHOICE, True), (TIED + CHOICE, False)],
    ids=["choice first", "choice last", "tied"],
)
def test_rejected_draws_leave_each_option_as_likely_to_be_right(parts, is_apart):
    exercise, papers = write(f"{PARAMS}parts:{parts}"), 800
    assert ("coin" in independent_parts(exercise.plan.exercise)) == is_apart
    heads = sum(exercise.redrawn(n).question.values["side"] == "heads" for n in range(papers))
    assert abs(heads - papers / 2) < 3.5 * math.sqrt(papers / 4)


def test_a_requirement_ties_the_parts_whose_values_it_uses():
    exercise = write(f"{PARAMS}require: [x or not twin]\nparts:{CHOICE}{APART}")
    assert not independent_parts(exercise.plan.exercise)


def test_a_part_that_names_a_simulated_one_and_its_sequel_takes_both_at_their_centers():
    exercise = write("""
        require: [total > 0]
        parts:
          share: {ask: Simulate., answer: 'simulated_probability(0.25, 100)'}
          double: {ask: Twice that., answer: 2 * share}
          total: {ask: Their sum., answer: share + double}
        """)
    assert exercise["total"].key.accepted[0].bands[0].value == 0.75
