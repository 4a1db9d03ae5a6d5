"""The first tries at a homework, which are where copying is looked for.

A student who copies is marked wrong at once, and can then answer a later try rightly. So the
tries that count would hide the evidence.
"""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

from statquiz.grading.result import Result
from statquiz.marking.marks import Marks, Verdict
from statquiz.papers.paper import Paper
from statquiz.reports.observations import Seen, observe, with_keys_of


def first_tries(issued: Paper, result: Result, counted: list[Seen]) -> tuple[list[Seen], ...]:
    """A student's first answers with the keys of their first tries, and with those that count.

    What they pass on to a classmate may be the solution to either.
    """
    assert result.marks
    firsts = {m.label: m for each in result.tries if each.number == 1 for m in each.marks.parts}
    marks = Marks(tuple(firsts.get(mark.label, mark) for mark in result.marks.parts))
    # Two students who fill their boxes with a 1, only to see the solutions, have copied nothing.
    typed = Counter(mark.typed for mark in marks.parts)
    kept = (replace(m, verdict=Verdict.BLANK) if typed[m.typed] > 1 else m for m in marks.parts)
    seen = observe(issued, Marks(tuple(kept)))
    return seen, [with_keys_of(*pair) for pair in zip(seen, counted, strict=True)]
