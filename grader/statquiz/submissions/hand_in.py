"""A hand-in as it was read: one file or table row, not yet tied to a student.

The record stores these as JSON and leaves out fields at their default, so a new field needs one.
"""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from datetime import datetime

from statquiz.causes import Cause
from statquiz.files.times import Readings
from statquiz.papers.paper import Student
from statquiz.papers.retries import Try
from statquiz.submissions.scanned import ScannedPage, Written

#: The platform of work that format 1 kept, without its bytes or its own system's word.
EARLIER_GRADING = "An earlier grading"
#: How the receipt starts of a paper that was gathered from scanned pages.
SCANNED_PAPER = "SCAN-"
_PROGRAM_SUFFIXES = (".ipynb", ".py", ".r", ".rmd", ".qmd")


@dataclass(frozen=True, slots=True)
class Sheet:
    """What a sheet says. `answers` maps labels such as `1a` to text; blank ones are left out.

    `paper` and `student` are as they were typed. A notebook or a script has `cells` in place of
    answers, and gives its answers when it is run. `counts` has the number that Jupyter gave each
    cell that ran without error for the student, and 0 for the others. `files` are those handed in
    beside it that its code names, in base64. The cells' `language` is `python` or `r`.
    """

    paper: str = ""
    student: str = ""
    answers: dict[str, str] = field(default_factory=dict)
    problems: tuple[Cause, ...] = ()
    cells: tuple[str, ...] = ()
    counts: tuple[int, ...] = ()
    files: dict[str, str] = field(default_factory=dict)
    language: str = "python"

    @property
    def is_blank(self) -> bool:
        return not (self.answers or self.cells)


@dataclass(frozen=True, slots=True)
class Origin:
    """What a system says about a submission. All of that submission's files share its `key`.

    A sender has only the details that the system gives: from Moodle, just a name. `number` rises
    with each upload, where the system numbers them but gives no time. An upload that `was_refused`
    came after the last attempt that an autograder allowed. Work `is_confirmed` if the student was
    shown which boxes were blank, and chose to hand it in all the same. Work that `is_draft`
    was not handed in by the student: it is how their paper stood when the quiz was due.
    With `retry: fresh`, online work is one try at one `question`.
    """

    platform: str = ""
    key: str = ""
    senders: tuple[Student, ...] = ()
    time: Readings = ()
    late: bool = False
    number: int = 0
    was_refused: bool = False
    is_confirmed: bool = False
    is_draft: bool = False
    question: int = 0
    try_number: int = 0


@dataclass(frozen=True, slots=True)
class HandIn:
    """A sheet, or the `fault` that kept one from being read, or both.

    `names` lead from the path that was given down to the file; a table's row has none. A row has
    the `name` that stands in a column of names, and its `other_cells`, which may name a student
    under a heading that is not known. `is_opened` is false if even the bytes could not be had.
    It `may_be_elsewhere` if it was given to a course, and nothing says which quiz it is for.

    One page of a scan has its `scan`. A paper that grading has gathered from such pages is never
    stored. It has their receipts as its `pages`, and what is `written` in each part. It has a
    `writer` if the instructor has said that they sat this paper, though it is a classmate's.
    """

    names: tuple[str, ...] = ()
    origin: Origin = Origin()
    sheet: Sheet | None = None
    fault: Cause | None = None
    is_opened: bool = True
    name: str = ""
    other_cells: tuple[str, ...] = ()
    may_be_elsewhere: bool = False
    scan: ScannedPage | None = None
    pages: tuple[str, ...] = ()
    written: tuple[Written, ...] = ()
    writer: Student | None = None
    #: For a row of the instructor's table, the labels that the table has a column for.
    columns: tuple[str, ...] = ()

    @property
    def is_program(self) -> bool:
        """Whether it is a notebook or a script, be it readable or not."""
        if self.sheet:
            return bool(self.sheet.cells)
        return bool(self.names) and self.names[-1].lower().endswith(_PROGRAM_SUFFIXES)


@dataclass(frozen=True, slots=True)
class Arrival:
    """A hand-in on its way into the record, with its bytes and the place that messages name."""

    source: str
    hand_in: HandIn
    data: bytes = b""
    #: Those that its `scan` names.
    pictures: tuple[bytes, ...] = ()
    #: The names that lead to the folder or zip of the system's download that it came in.
    download: tuple[str, ...] = ()


def online_hand_in(
    paper: str,
    answers: dict[str, str],
    time: datetime | None,
    *,
    is_confirmed: bool = False,
    is_draft: bool = False,
) -> HandIn:
    """What was typed on the page of the paper with this code."""
    times = (time,) if time else ()
    origin = Origin("The site", time=times, is_confirmed=is_confirmed, is_draft=is_draft)
    return HandIn(origin=origin, sheet=Sheet(paper, "", answers))


def try_hand_in(
    at: Try, answers: dict[str, str], time: datetime | None, *, is_draft: bool = False
) -> HandIn:
    """What was typed on the page of one try at a question."""
    whole = online_hand_in(at.paper, answers, time, is_draft=is_draft)
    return replace(whole, origin=replace(whole.origin, question=at.question, try_number=at.number))
