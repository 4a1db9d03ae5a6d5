"""Where everything lies in a course, a quiz and its results. Each path is spelt here, once."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from pathlib import Path

from statquiz.errors import InputError, Place
from statquiz.files.writing import MARKER, PathLike, file_name

GRADEBOOKS = ("canvas", "moodle", "blackboard", "brightspace")
FEEDBACK_ZIPS = ("canvas", "moodle")
# Those that cannot be read are here too, so that they are refused and not overlooked.
_TABLE_SUFFIXES = ("csv", "tsv", "txt", "xlsx", "xlsm", "xls", "ods", "numbers")


class QuizFolder:
    """The folder that `build --out` writes. Students get `papers`, and never `private`."""

    def __init__(self, root: PathLike) -> None:
        self.root = Path(root)
        self.papers = self.root / "papers"
        self.papers_index = self.papers / "index.html"
        self.results = self.root / "results"
        self.private = private = self.root / "private"
        self.marker = private / MARKER
        self.ledger = private / "ledger.sqlite"
        self.record = private / "class.sqlite"
        self.last_grading = private / "last-grading"
        self.before_upgrade = private / "before-upgrade"
        self.papers_table = private / "papers.csv"
        self.key = private / "key.csv"
        self.printed_keys = private / "keys"
        self.print_file = private / "print.pdf"
        self.overrides = private / "overrides.csv"
        self.students = private / "students.csv"
        self.requirements = private / "requirements.txt"
        self.r_packages = private / "r-packages.txt"
        self.links = private / "links.csv"
        self.instructor_link = private / "instructor-link.txt"
        self.mail_lock = private / "mail"
        self.exports = private / "exports.json"
        self.uploads = private / "uploads"
        #: Only in an autograder: when each override was first seen.
        self.override_times = private / "override-times.json"
        #: Only in an autograder: the decisions made at the desk, and those on single uploads.
        self.upload_decisions = private / "upload-decisions.json"
        self.desk_decisions = private / "desk-decisions.json"
        #: Only in an autograder: the course's `students.csv`.
        self.course_students = private / "course-students.csv"

    @property
    def course(self) -> CourseFolder:
        """The folder of the course, if the quiz is in one."""
        return CourseFolder(os.path.normpath(self.root / os.pardir))

    def replaced(self) -> Iterator[Path]:
        """The tables and PDFs that building again may replace or delete."""
        yield from (self.papers_table, self.key, self.links, self.print_file)
        yield from self.printed_keys.glob("*.pdf")
        yield from self.papers.glob("*/*.pdf")

    def name_of(self, path: Path) -> str:
        """One of these paths from the top of the folder, such as `private/key.csv`."""
        return path.relative_to(self.root).as_posix()


class CourseFolder:
    """The folder that holds `course.yaml`, and a folder for each of its quizzes."""

    def __init__(self, root: PathLike) -> None:
        self.root = Path(root)
        self.results = self.root / "results"
        self.private = private = self.root / "private"
        self.record = private / "course.sqlite"
        self.lti = private / "lti.sqlite"
        self.practice = private / "practice.sqlite"
        self.students = private / "students.csv"
        self.links = private / "links.csv"
        self.instructor_link = private / "instructor-link.txt"
        self.mail_lock = private / "mail"
        self.uploads = private / "uploads"
        self.old_rosters = private / "old-rosters"

    def quiz(self, name: str) -> QuizFolder:
        return QuizFolder(self.root / name)

    def new_quiz_file(self, name: str) -> Path:
        return self.root / f"{name}.yaml"

    def new_roster(self, stamp: str, suffix: str) -> Path:
        return self.root / f"roster-{stamp}{suffix}"


class ResultsFolder:
    """The folder that `grade` writes. All of it can be made again from the quiz's folder."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.grades = root / "grades.csv"
        self.parts = root / "parts.csv"
        self.review = root / "review.csv"
        self.files = root / "files.csv"
        self.changes = root / "changes.csv"
        self.copying = root / "copying.csv"
        self.decisions = root / "decisions.csv"
        self.report = root / "report.html"
        self.feedback = root / "feedback"
        #: Only for a course.
        self.term = root / "term.csv"
        #: Which quiz these results are of, and their scores as they were written.
        self.as_written = root / ".as-written"
        #: Where format 1 kept the work that had been graded.
        self.handed_in = root / ".handed-in"

    @property
    def outputs(self) -> tuple[Path, ...]:
        """Every file that a grading may write but for the feedback, with `grades.csv` first."""
        tables = (self.grades, self.parts, self.review, self.files, self.changes, self.copying)
        uploads = (*map(self.gradebook, GRADEBOOKS), *map(self.feedback_zip, FEEDBACK_ZIPS))
        return (*tables, self.decisions, self.report, *uploads)

    def replaced(self) -> Iterator[Path]:
        """The files that grading again may replace or delete."""
        yield from (*self.outputs, self.term)
        yield from self.feedback.glob("*.html")

    def gradebook(self, system: str) -> Path:
        return self.root / f"{system}.csv"

    def feedback_zip(self, system: str) -> Path:
        return self.root / f"feedback-{system}.zip"

    def feedback_page(self, student: str) -> Path:
        return self.feedback / self.page_name(student)

    def page_name(self, student: str) -> str:
        return f"{file_name(student)}.html"


def saved_as(path: Path) -> list[Path]:
    """The files that are meant for this one, such as `Overrides.csv.txt` for `overrides.csv`."""
    if path.suffix != ".csv" or not path.parent.is_dir():
        return [path] if path.is_file() else []
    name = re.compile(names_for(path))
    return sorted(each for each in path.parent.iterdir() if name.fullmatch(each.name))


def names_for(path: Path) -> str:
    """A regular expression for the names of the files that are meant for this one."""
    if path.suffix != ".csv":
        return re.escape(path.name)
    # The `?` lets the name lack its last letter, as `override.csv` does.
    return rf"(?i:{path.stem}?(\.({'|'.join(_TABLE_SUFFIXES)}))*)"


def check_unseen(path: Path) -> None:
    """Refuse to write answers among the papers that students get."""
    # As it is written too, since `papers` may be a link to a web server's folder.
    for folder in (*(path / "_").resolve().parents, *Path(os.path.normpath(path / "_")).parents):
        quiz = QuizFolder(folder.parent)
        if folder.name.lower() == quiz.papers.name and quiz.marker.exists():
            problem = "This would hold the answers, and `papers` is what students get."
            raise InputError(problem, "Choose another `--out`.", Place(str(path)))
