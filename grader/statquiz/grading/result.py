"""A student's result, and their case: all that the result depends on."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from statquiz.grading.fates import ABOUT_PARTS, FileFate
from statquiz.grading.homework import Homework
from statquiz.grading.policy import Policy
from statquiz.grading.selection import MarkedTry, Remark
from statquiz.grading.work import Work
from statquiz.marking.marks import Marks
from statquiz.marking.overrides import Override
from statquiz.papers.paper import Student
from statquiz.storage.record import Route
from statquiz.submissions.scanned import Written

Status = Literal["graded", "missing", "excused", "review"]


@dataclass(frozen=True, slots=True)
class Case:
    """All that one student's result depends on, besides their paper.

    `paper` is the code of the paper that they sit. `draft` is what stood on their online paper
    while it was open, and `late_draft` says that they typed there after it closed. `doubts` are
    about the whole class, and hold everyone. With `retry: fresh`, the drafts are in `homework`.
    The link of a student who `is_on_paper` takes no answers.
    """

    student: Student
    paper: str
    policy: Policy = field(default_factory=Policy)
    work: tuple[Work, ...] = ()
    overrides: Mapping[str, Override] = field(default_factory=dict)
    draft: Work | None = None
    late_draft: Work | None = None
    doubts: tuple[Remark, ...] = ()
    homework: Homework = field(default_factory=Homework)
    readings: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    #: By code, the numbers of the versions that a row of theirs may have been mixed up among.
    versions: Mapping[str, int] = field(default_factory=dict)
    is_on_paper: bool = False
    #: A sheet that is nobody's. It holds the score of a student who would otherwise get 0.
    nobodys_sheet: Remark | None = None

    @property
    def has_work(self) -> bool:
        """Whether anything that is surely theirs has been handed in for their present paper."""
        return any(not (each.retired or each.doubt or each.is_draft) for each in self.work)

    @property
    def drafts(self) -> list[Work]:
        """Every draft, in time or not."""
        return [*filter(None, (self.draft, self.late_draft)), *self.homework.drafts]

    @property
    def drafted(self) -> int:
        """How many answers stand in drafts."""
        drafts = filter(None, (self.draft, *self.homework.drafts))
        return sum(len(each.sheet.answers) for each in drafts)

    @property
    def submissions(self) -> list[Work]:
        """What the student has handed in online on this paper. Each has used an attempt."""
        online = (each for each in self.work if each.route is Route.ONLINE and not each.is_draft)
        return [each for each in online if not (each.retired or each.doubt)]


@dataclass(frozen=True, slots=True)
class Result:
    """One student's result. Only a `graded` one has a score; the others have none, not zero.

    `marks` are those of the work that counts, which came from `source`. While a score is held
    they are provisional, unless `are_marks_sound`. `holds` say why there is no score; `doubts`
    are those and the ones that cannot change it; `notes` need no action. `late` is how late the
    work was, as `H:MM:SS`, or what its system said. `penalty` is what the score has lost for
    `days_late`. A `missing` student `is_overdue` once their work is past due. With
    `retry: fresh`, `tries` has the marks of every try at every question. `written` has the
    parts of a scanned paper.
    """

    student: Student
    status: Status
    max_score: float
    score: float | None = None
    paper: str = ""
    marks: Marks | None = None
    source: str = ""
    submitted: datetime | None = None
    late: str = ""
    holds: tuple[Remark, ...] = ()
    doubts: tuple[Remark, ...] = ()
    notes: tuple[Remark, ...] = ()
    files: tuple[FileFate, ...] = ()
    days_late: int = 0
    penalty: float = 0
    is_overdue: bool = False
    tries: tuple[MarkedTry, ...] = ()
    written: tuple[Written, ...] = ()
    #: Whether this is a homework's score so far, or a 0 that late work may still replace.
    may_rise: bool = False

    @property
    def has_retries(self) -> bool:
        """Whether some question was answered again with new numbers."""
        return any(each.number > 1 for each in self.tries)

    def written_in(self, label: str) -> Written | None:
        """One part of a scanned paper."""
        return next((each for each in self.written if each.label == label), None)

    def try_at(self, question: int) -> int:
        """The number of the try that counts at a question. Try 1 is the paper as issued."""
        return next((t.number for t in self.tries if t.counts and t.question == question), 1)

    @property
    def outcome(self) -> str:
        """The score as text, or else the status."""
        return self.status if self.score is None else f"{self.score:.10g}"

    @property
    def are_marks_sound(self) -> bool:
        """Whether there are marks, and no doubt that they are those of the right answers."""
        return bool(self.marks) and all(each.cause.why in ABOUT_PARTS for each in self.holds)
