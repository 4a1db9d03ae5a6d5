"""The words for scanned pages and handwriting that need a look."""

from __future__ import annotations

from statquiz.causes import Why
from statquiz.render.cause_words.words import Words

_AT_SCANS = "Settle it under Scans at the desk."

WORDS: dict[Why, Words] = {
    Why.NEEDS_SCAN_EXTRA: Words(
        "This was not read.",
        "If it is a scan of printed papers, it needs the `scan` extra. {0} Then grade it again.",
        "Hand in answers.txt instead.",
    ),
    Why.BAD_SCAN: Words("{0}", "{1} Then use `--withdraw {receipt}` on this one.", ""),
    Why.NO_CODE_IN_FILE: Words(
        "This has no page with a code that can be read.",
        "If it is a scan, scan it again at 200 dots an inch or more, with all four corners."
        " If the papers have no QR code at their foot, or it is no scan, type the answers into a"
        " response table or answers.txt, and grade that.",
        "Hand in answers.txt instead.",
    ),
    Why.READ_SINCE: Words("This was given again, and its pages were read then.", "", None),
    Why.BLANK_PAGE: Words("The page is blank.", "", None),
    Why.SPARE_PAGE: Words("The page has no answer boxes, or nothing in them.", "", None),
    Why.FURTHER_PAGE: Words("This is kept with the student's pages, and is not marked.", "", None),
    Why.PAGE_WITHOUT_CODE: Words(
        "This page has writing, and no code that can be read.",
        _AT_SCANS,
        None,
    ),
    Why.SEVERAL_PAGES: Words(
        "This picture shows several pages.",
        "Scan them one at a time, and use `--withdraw {receipt}` on this one.",
        None,
    ),
    Why.BESIDE_PAGE: Words(
        "Beside the page that was read, this picture shows more paper with writing on it.",
        _AT_SCANS,
        None,
    ),
    Why.OTHER_QUIZS_PAGE: Words(
        "This is a page of paper {0}, which was not printed from this quiz's folder.",
        "Give it to its own quiz, and use `--withdraw {receipt}` here.",
        None,
    ),
    Why.PAGE_NOT_FITTED: Words(
        "The boxes of this page could not be found, so another scan of it is marked.",
        _AT_SCANS,
        None,
    ),
    Why.WHOSE_PAGE: Words("The ID on page {0} of version {1} needs your eye.", _AT_SCANS, None),
    Why.PAGE_CLASHES: Words(
        "The ID seems to be {0}, but so does that on a page that cannot be the same student's.",
        _AT_SCANS,
        None,
    ),
    Why.PAGES_UNPLACED: Words(
        "This student has no work, and some scanned pages are nobody's yet or were not read.",
        "See to those first, under Scans or Review at the desk.",
        None,
    ),
    Why.PAGES_MISSING: Words(
        "Pages that are not among the scans: {0}.",
        "Scan them too, or say under Scans at the desk that they were not handed in.",
        "",
    ),
    Why.PAGES_LEFT_OUT: Words("Pages that count as blank, since they were not found: {0}.", "", ""),
    Why.PAGE_DOUBLED: Words(
        "Page {0} was scanned more than once, with different writing.",
        "Choose one under Scans at the desk, or use `--withdraw` on the wrong one of {1}.",
        None,
    ),
    Why.BLANK_PAPER: Words(
        "Every box is empty. The student may have been absent, or have answered somewhere else.",
        "If they were absent, use `--withdraw {receipt}`. If not, use `--count {receipt}`.",
        None,
    ),
    Why.EMPTY_BOXES: Words(
        "The answer sheet has nothing in {0}, and the question pages were not looked at.",
        "If answers there are to count, scan those pages after their answer sheet.",
        "",
    ),
    Why.UNCONFIRMED: Words(
        "",
        "The handwriting in {0} needs your eye. " + _AT_SCANS,
        "Your instructor has yet to read your handwriting in {0}.",
    ),
}
