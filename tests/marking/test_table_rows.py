"""A t table has no row for 39 degrees of freedom, so its reader takes the row for 30."""

from dataclasses import replace

import pytest
from msgspec import structs

from writing import write

MARGIN = """
parts:
  se: {ask: Find it., answer: 2}
  margin: {ask: Find it., answer: 'se * t_quantile(0.975, 39)', tolerance: {relative: 0.002}}
"""


@pytest.mark.parametrize(("is_new", "lower_row"), [(True, "follow_through"), (False, "wrong")])
def test_follow_through_takes_a_lower_row_only_on_a_paper_that_was_issued_so(is_new, lower_row):
    written = write(MARGIN)
    if not is_new:
        parts = (
            structs.replace(p, key=structs.replace(p.key, lower_rows=False))
            for p in written.question.parts
        )
        written = replace(written, question=replace(written.question, parts=tuple(parts)))
    assert written.verdict(se=3, margin=3 * 2.042) == lower_row
    assert written.verdict(se=3, margin=3 * 2.023) == "follow_through"
