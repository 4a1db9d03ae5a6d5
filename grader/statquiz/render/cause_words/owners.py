"""The words for doubts about whose work a hand-in is, and which paper it answers."""

from __future__ import annotations

from statquiz.causes import Why
from statquiz.render.cause_words.words import BY_HAND, Words, apart, both, staff_only

_WHOSE = "Say whose it is with `--count {receipt} --student ID`, or use `--withdraw {receipt}`."
_OWN_SHEET = "Hand in your own sheet, with its `paper:` line."


WORDS: dict[Why, Words] = {
    Why.NOBODY_NAMED: Words(
        "Nothing says whose work this is: it has no paper code of theirs and no ID.",
        _WHOSE,
        "Copy the `paper:` line from your own answer sheet.",
    ),
    Why.MAY_BE_THEIRS: apart(
        "This student has no work, and this sheet is nobody's, so it may be theirs. " + _WHOSE,
        "No work has been matched to you, and your instructor has a sheet to look at first.",
    ),
    Why.UNKNOWN_STUDENT: Words("`{0}` is not on the roster.", _WHOSE, _OWN_SHEET),
    Why.UNKNOWN_SENDER: staff_only(
        "{0} names {1}, who is not on the roster. Correct the roster and build again. " + _WHOSE
    ),
    Why.SENDER_NOT_MATCHED: staff_only(
        "{0} names {1}, whom the roster does not have in that form. The sheet said whose it is."
    ),
    Why.SEVERAL_SENDERS: apart(
        "{0} names {1}, and there is no paper code of theirs to tell whose work it is. " + _WHOSE,
        "The sheet does not say whose paper it answers. Put the right code in its `paper:` line.",
    ),
    Why.TWO_STUDENTS: apart(
        "This names two students, {0}. " + _WHOSE,
        "The sheet, or its file's name, also names another student. " + _OWN_SHEET,
    ),
    Why.OTHER_NAME: staff_only("The row has the name {0} beside the ID of {1}. " + _WHOSE),
    Why.OTHERS_PAPER: apart(
        "The sheet has the code {0}, which is that of {1}. Ask the sender for their own sheet."
        " `--count {receipt}` marks this one for the sender all the same.",
        "The sheet has another paper's code, {0}. " + _OWN_SHEET,
    ),
    Why.SAVED_OVER: staff_only(
        "The same file or table was given again, with much the same answers, as the work of {0}. If"
        " only its name was put right, use `--withdraw {receipt}`. If not, use `--count {receipt}`."
    ),
    Why.OTHER_QUIZ: Words(
        "The code `{0}` is not that of a paper of this quiz, so this was not marked.",
        "If you gave the wrong files, `--undo` withdraws them. If the student sent another quiz's"
        " sheet, ask for the right one. Use `--count {receipt}` only if these are answers to this"
        " quiz.",
        "Hand in your sheet for this quiz.",
    ),
    Why.OTHER_QUIZS_DOWNLOAD: Words(
        "This came among sheets of another quiz, so it was not marked.",
        "If you gave the wrong files, `--undo` withdraws them. If not, use `--count {receipt}`.",
    ),
    Why.WHICH_QUIZ: Words(
        "This has no paper code, so it is not clear which quiz it is for.",
        "If it is for this quiz, use `--count {receipt}` on this quiz's folder. If it is for"
        " none, use `--withdraw {receipt}`.",
    ),
    Why.CODE_MISTYPED: both("`{0}` is not a paper code. It was taken for a slip of the pen."),
    Why.NO_VERSION: Words(
        "The sheet does not have the code of any version.",
        "Give the number or the code of the version that this student sat, in a column `version`"
        " or on the line `paper:`, and grade it again.",
        "Copy the `paper:` line from your own answer sheet.",
    ),
    Why.OLD_PAPER: Words(
        "This answers a paper that a make-up paper has replaced.",
        "Grade the work on that one. " + BY_HAND,
        "Hand in your work on that one.",
    ),
    Why.WHICH_PAPER: apart(
        "This student has a make-up paper, and the sheet has no code. If it answers the make-up,"
        " use `--count {receipt}`.",
        "You have a make-up paper. If this answers it, add its code as `paper`.",
    ),
    Why.TEAMMATE: staff_only(
        "Handed in by a group, on the paper of {0}. There is no sheet for this member's own"
        " paper. Ask for one, or give their `total` in private/overrides.csv."
    ),
    Why.MAYBE_TEAMMATE: staff_only(
        "Moodle names `{0}`, which seems to be a team, and this student has no work of their own."
        " If they are in it, give their `total` in private/overrides.csv. To list only its"
        " members, build again with Moodle's list of participants, which has their groups."
    ),
    Why.OVER_THE_LIMIT: staff_only(
        "Gradescope refused this upload, as the student had no attempts left. Give their score"
        " there as a `total` in private/overrides.csv, or use `--count {receipt}`."
    ),
    Why.FITS_OTHER_VERSION: staff_only(
        "These answers earn {0} on version {2}, which the row names, but {1} on version {3}. If the"
        " row is wrong, mend it and grade it again. If it is right, use `--count {receipt}`."
    ),
    Why.TWO_VERSIONS: staff_only(
        "{0} has the same ID on another version, so one of them may be someone else's. " + _WHOSE
    ),
    Why.OTHER_PARTS: Words(
        "This has no paper code, and answers {0}, which this paper does not have.",
        "If it is for another quiz, `--undo` withdraws it. If not, use `--count {receipt}`.",
        "Check that it is your sheet for this quiz.",
    ),
    Why.EMPTY_ROW: staff_only(
        "The row has no answers. If the student was absent, use `--withdraw {receipt}`. For a"
        " score of 0, use `--count {receipt}`."
    ),
}
