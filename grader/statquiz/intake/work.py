"""What came back from a class: the work to mark, and an account of everything else."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from statquiz.papers.paper import Student

Fate = Literal["marked", "replaced", "review", "ignored"]


@dataclass(frozen=True, slots=True)
class Work:
    """The answers that count for a student. `paper` is the code of their own paper.

    `time` is the system's, where it gives one; it has a zone only if the system named one.
    `cells` are the Python of a notebook, or a script as one cell. They have not been run.
    `code_doubt` says why there are none, though such a file came with the sheet.
    """

    student: Student
    paper: str
    answers: dict[str, str]
    source: str = ""
    time: datetime | None = None
    late: bool = False
    problems: tuple[str, ...] = ()
    cells: tuple[str, ...] = ()
    code_doubt: str = ""

    @property
    def is_blank(self) -> bool:
        return not (self.answers or self.cells)


@dataclass(frozen=True, slots=True)
class Review:
    """Something that the instructor must look at. A student named here has no `Work`."""

    source: str
    cause: str
    student: Student | None


@dataclass(frozen=True, slots=True)
class FileFate:
    """What became of a file or a table's row. `student` is an ID, or empty."""

    source: str
    fate: Fate
    student: str
    note: str


@dataclass(frozen=True, slots=True)
class Intake:
    """Everything that was handed in, with at most one `Work` for each student."""

    work: tuple[Work, ...]
    review: tuple[Review, ...]
    files: tuple[FileFate, ...]
