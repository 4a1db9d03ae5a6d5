"""Why a score is held, as the desk says it: only the facts, since its buttons are the advice."""

from __future__ import annotations

import re

from statquiz.causes import Cause, Why
from statquiz.render.sentences import fact_of, for_instructor

_FACTS = {
    Why.MAY_BE_RIGHT: "The answer to {0} could not be read, and may be right.",
    Why.MAY_BE_THEIRS: "This student has no work, and a sheet that is nobody's may be theirs.",
    Why.UNKNOWN_SENDER: "{0} says that this is from {1}, who is not on the roster.",
    Why.SEVERAL_SENDERS: "{0} names {1}, and no paper code tells whose work this is.",
    Why.TWO_STUDENTS: "This names two students, {0}.",
    Why.OTHER_NAME: "The row has the name {0} beside the ID of {1}.",
    Why.OTHERS_PAPER: "The sheet has the code {0}, which is that of {1}.",
    Why.SAVED_OVER: "Much the same answers came again in this file or table, as the work of {0}.",
    Why.WHICH_PAPER: "This student has a make-up paper, and the sheet has no paper code.",
    Why.TEAMMATE: "A group handed this in, on the paper of {0}. This member has no sheet.",
    Why.MAYBE_TEAMMATE: "Moodle names `{0}`, which seems to be a team. This student may be in it.",
    Why.OVER_THE_LIMIT: "Gradescope refused this upload, as the student had no attempts left.",
    Why.TWO_VERSIONS: "{0} has the same ID on another version, so one may be someone else's.",
    Why.FITS_OTHER_VERSION: (
        "These answers earn {0} on version {2}, which the row names, but {1} on version {3}."
        " If the row is wrong, mend the table and upload it again."
    ),
    Why.EMPTY_ROW: "The row has no answers. The student may have been absent.",
    Why.CONFLICT: "These hand-ins differ, and nothing says which is the latest.",
    Why.SHEET_AND_CODE_DIFFER: "The sheet and the code beside it differ in {0}.",
    Why.FAR_FEWER: "The latest work answers {0} of the parts, and earlier work answers {1}.",
    Why.DRAFT_UNDATED: "There is only a draft, which may have been typed after the quiz closed.",
    Why.AFTER_SOLUTION: "This may have been sent after the student saw the published solutions.",
    Why.LATENESS_UNKNOWN: "This may be late, and nothing says by how many days.",
    Why.MAY_BE_THE_LATE_ONE: (
        "You gave the days late before {0} was graded, so they may be for this earlier file too."
        " Count this one if it was on time. If it was late, withdraw it, and the later one counts."
    ),
    Why.UNMARKED: "You have yet to mark {0}.",
    Why.NOT_TYPED_IN: "The table has no column for {0}, so mark that from the student's paper.",
    Why.MARKED_IN_PART: "There is no work. Some parts were marked by hand, but not {0}.",
    Why.OVERRIDE_OUTDATED: "The mark of {0} was given for `{1}`, and the answer is now `{2}`.",
    Why.TOTAL_OUTDATED: "This came in after the student's total was set.",
    Why.NOTHING_TO_KEEP: "The total says to keep the marks, and there are none.",
    Why.TABLE_FAULTY: "overrides.csv has a fault.",
    Why.NO_PACKAGE: "The code needs the package `{0}`, which is not installed on this machine.",
    Why.UNCONFIRMED: "The handwriting in {0} needs your eye.",
    Why.NO_R_PACKAGE: "The code needs the R package `{0}`, which is not installed on this machine.",
    Why.WITHDRAWN: "You withdrew it.",
    Why.AS_STORED: "{0}",
}


def for_desk(cause: Cause, receipt: str = "RECEIPT") -> str:
    """A cause that has no fact of its own is given with its advice, which names the `receipt`."""
    fact = _FACTS.get(cause.why) or fact_of(cause.why)
    said = re.sub("`(.*?)`", r"“\1”", fact).format(*cause.details)
    return said or for_instructor(cause, receipt)
