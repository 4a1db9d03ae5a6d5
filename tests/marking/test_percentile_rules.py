"""The third quartile of these data is 24 in R, 28 in MATLAB and 32 in Minitab."""

from dataclasses import replace

import pytest
from msgspec import structs

from writing import write

SPREAD = """
parts:
  low: {ask: Find it., answer: 'percentile([1, 2, 4, 8, 16, 32, 64], 25)'}
  spread: {ask: Find it., answer: 'percentile([1, 2, 4, 8, 16, 32, 64], 75) - low'}
"""


def test_a_course_that_names_no_rule_accepts_matlabs():
    assert write(SPREAD).verdict(low=2.5, spread=25.5) == "correct"


@pytest.mark.parametrize(("is_new", "matlab"), [(True, "follow_through"), (False, "wrong")])
def test_follow_through_takes_a_later_rule_only_on_a_paper_that_was_issued_so(is_new, matlab):
    written = write(SPREAD)
    if not is_new:
        parts = written.question.parts
        parts = (
            structs.replace(p, key=structs.replace(p.key, all_percentiles=False)) for p in parts
        )
        written = replace(written, question=replace(written.question, parts=tuple(parts)))
    assert written.verdict(low=9, spread=28 - 9) == matlab
    assert written.verdict(low=9, spread=24 - 9) == "follow_through"
