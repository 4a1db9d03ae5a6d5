"""The words for which of a student's hand-ins and drafts counts, and how late it is."""

from __future__ import annotations

from statquiz.causes import Why
from statquiz.render.cause_words.words import Words, apart, both, staff_only

WORDS: dict[Why, Words] = {
    Why.CONFLICT: apart(
        "This student also handed in {0}, and nothing says which is the latest. "
        "`--count {receipt}` chooses this one.",
        "This came together with {0}, which has other answers. Hand in only the one that counts.",
    ),
    Why.SHEET_AND_CODE_DIFFER: apart(
        "The sheet and {1} differ in {0}. `--count {receipt}` chooses the sheet, and `--count {2}`"
        " chooses the code.",
        "The sheet and {1} differ in {0}. If the sheet is out of date, hand in again without it.",
    ),
    Why.FAR_FEWER: apart(
        "This answers {0} of the parts, where the earlier {2} answers {1}. `--count {receipt}`"
        " chooses this one, and `--count {3}` chooses the earlier.",
        "This answers {0} of the parts, where you answered {1} before. Hand in all your answers"
        " together, or your instructor will have to choose.",
    ),
    Why.NO_ANSWERS: both("This has no answer that can be read, so the earlier work still counts."),
    Why.BLANK: both("The sheet is blank."),
    Why.REPLACED: staff_only("{0} counts instead."),
    Why.COPY: staff_only("The same as {0}."),
    Why.MENDED: staff_only("A mended copy was given later."),
    Why.ATTACHMENT: staff_only("An attachment beside {0}."),
    Why.WITHDRAWN: staff_only("You withdrew it. `--count {receipt}` makes it count after all."),
    Why.FILLED_IN: both("{1} has no {0}, so the answer in this file counts."),
    Why.DRAFT_WAITS: staff_only(
        "A draft with answers to {0} of the parts is saved, and has not been handed in. It will"
        " count when the quiz is due or you publish the marks. `--count {receipt}` counts it now."
    ),
    Why.DRAFT_COUNTS: apart(
        "The student did not hand this in. Their draft counts, since their time is up.",
        "You did not press Hand in, so your draft was marked when your time was up.",
    ),
    Why.DRAFT_UNDATED: staff_only(
        "The student handed in nothing, but has a draft that may have been typed after the quiz"
        " closed. `--count {receipt}` counts it, and `--withdraw {receipt}` leaves it out."
    ),
    Why.DRAFT_TOO_LATE: staff_only(
        "The student typed answers only after the quiz had closed. Give them an extension, or use"
        " `--count {receipt}`."
    ),
    Why.CHANGES_TOO_LATE: staff_only(
        "Changes to the student's draft arrived after their time was up, and do not count. If the"
        " server or the network was at fault, `--count {receipt}` counts them."
    ),
    Why.TIME_UNCLEAR: staff_only("Its time may mean {0}, so it is not clear how late it is."),
    Why.TIME_NOT_READ: staff_only("`{0}` was not read as a time. Write it as 2027-03-05 17:00."),
    Why.TRY_WAITS: staff_only("Question {0} has a draft, which is not marked until it is due."),
    Why.LATE_TRIES: both("Some late tries are left out, since the score is no lower without them."),
    Why.SOLUTION_SHOWN: apart(
        "This does not count for question {0}, whose solution the student had been shown online.",
        "Your answer sheet does not count for question {0}, whose solution you were shown online.",
    ),
    Why.AFTER_SOLUTION: staff_only(
        "This may have been sent after the student saw the published solutions. If it came before,"
        " use `--count {receipt}`. If not, use `--withdraw {receipt}`."
    ),
    Why.TOO_LATE: apart(
        "This is {0} days late, which is more than the quiz takes, so it does not count. To count"
        " it, give the student a later `due` in private/students.csv.",
        "Some of your work came {0} days late. That is more than this quiz takes, so it does not"
        " count.",
    ),
    Why.MAY_BE_THE_LATE_ONE: apart(
        "You gave `days_late` before {0} was graded, so the days may be for this earlier file too."
        " If this one was on time, use `--count {receipt}`. If it was late, use"
        " `--withdraw {receipt}`, and the later one counts.",
        "Your instructor has to look up when your work came in.",
    ),
    Why.LATENESS_UNKNOWN: apart(
        "This may be late, and nothing says by how many days. Give the student's `days_late` in"
        " private/students.csv; 0 takes no points off.",
        "Your instructor has to look up when your work came in.",
    ),
}
