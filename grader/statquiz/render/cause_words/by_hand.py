"""The words for marks and totals that the instructor has given, or has yet to give."""

from __future__ import annotations

from statquiz.causes import Why
from statquiz.render.cause_words.words import Words, apart, staff_only

WORDS: dict[Why, Words] = {
    Why.UNMARKED: apart(
        "You have yet to mark {0}. Mark it at the desk. Or read the answer in parts.csv, add a row"
        " to private/overrides.csv, and grade again.",
        "Your instructor has yet to mark {0}.",
    ),
    Why.NOT_TYPED_IN: apart(
        "The table has no column for {0}. Add that to the table and grade it again, or give the"
        " points under Review at the desk or in private/overrides.csv.",
        "Your instructor has yet to mark {0}.",
    ),
    Why.READ_BY_HAND: apart(
        "In {0}, `{1}` was read by hand as `{2}`.", "In {0}, your instructor read `{1}` as `{2}`."
    ),
    Why.MARKED_IN_PART: staff_only(
        "There is no work to mark, and overrides.csv has no row for {0}."
    ),
    Why.OVERRIDE_OUTDATED: staff_only(
        "Your override of {0} was for the answer `{1}`, and the answer is now `{2}`. Delete that"
        " row of overrides.csv. Or change its score or its comment, and it holds for this answer."
    ),
    Why.TOTAL_OUTDATED: staff_only(
        "This came in after you set the student's total. Delete that row of overrides.csv. Or"
        " change its score or its comment, and it holds for this work too."
    ),
    Why.NOTHING_TO_KEEP: staff_only("There are no marks to `keep`. Give the `total` as a number."),
    Why.TOTAL_SET: apart("You set the total. {0}", "Your instructor set your total. {0}"),
    Why.TABLE_FAULTY: staff_only("overrides.csv has a fault."),
}
