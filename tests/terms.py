"""A course for tests: several quizzes on one roster, on the disk and online."""

import re
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path

from bs4 import BeautifulSoup

import statquiz
from classes import Course, put, rows, sheet, student_ids
from sites import DUE
from statquiz.commands.course_links import write_course_links
from statquiz.storage.course import open_course
from statquiz.web.serve import course_app
from statquiz.web.served_course import ServedCourse

# Four parts, worth 1, 2, 3 and 4, so that every score from 0 to 10 can be earned.
SUMS = """\
title: Sums
params:
  a: draw.integer(1001, 9999)
  b: draw.integer(101, 999)
prompt: Take {{ a }} and {{ b }}.
parts:
  one: {kind: count, ask: Add them., answer: a + b, points: 1}
  two: {kind: count, ask: Subtract them., answer: a - b, points: 2}
  three: {kind: count, ask: Multiply them., answer: a * b, points: 3}
  four: {kind: count, ask: Square the second., answer: b * b, points: 4}
"""
_RIGHT_PARTS = ["", "a", "b", "c", "d", "ad", "bd", "cd", "acd", "bcd", "abcd"]


def earning(score, key, number=1):
    """Answers to a question of `SUMS` that earn this score. The wrong ones are all 7."""
    labels = {f"{number}{letter}": letter in _RIGHT_PARTS[score] for letter in "abcd"}
    return {label: key[label] if is_right else "7" for label, is_right in labels.items()}


class Quiz(Course):
    """One quiz of a `Term`, with what a `Course` offers for a quiz by itself."""

    def __init__(self, folder, name):
        super().__init__(folder)
        object.__setattr__(self, "name", name)

    @property
    def quiz(self):
        return self.folder / f"{self.name}.yaml"

    @property
    def out(self):
        return self.folder / self.name

    def sheet_for(self, student, score):
        return sheet(self.codes()[student], earning(score, self.key()[student]))


@dataclass(frozen=True)
class Term:
    """A folder with course.yaml, roster.csv and a file for each quiz, which asks `SUMS`."""

    folder: Path

    @classmethod
    def make(cls, folder, quizzes, *, students=3, groups=None):
        """`quizzes` maps each name to its settings, and `groups` each group's line to its quizzes.

        Odd students are in section A, and even ones in B.
        """
        term = cls(folder)
        put(folder / "exercises" / "own" / "sums.yaml", SUMS)
        for name, settings in quizzes.items():
            questions = "" if "questions:" in settings else "questions: [sums]\n"
            put(term[name].quiz, f"title: Quiz {name}\n{questions}{settings}")
        group_of = {n: line.partition(":")[0] for line, own in (groups or {}).items() for n in own}
        lines = ["title: STAT 101", "roster: roster.csv"]
        lines += ["groups:", *(f"  {line}" for line in groups)] if groups else []
        lines += ["quizzes:"]
        for name in quizzes:
            group = f", group: {group_of[name]}" if groups else ""
            lines.append(f"  {name}: {{file: {name}.yaml{group}}}")
        put(term.file, "\n".join(lines) + "\n")
        term.enrol(student_ids(students))
        return term

    def __getitem__(self, name):
        return Quiz(self.folder, name)

    @property
    def file(self):
        return self.folder / "course.yaml"

    @property
    def inbox(self):
        return self.folder / "inbox"

    def enrol(self, ids):
        lines = (f"{id},Student {id},s{id}@example.edu,{'BA'[int(id) % 2]}\n" for id in ids)
        put(self.folder / "roster.csv", "id,name,email,section\n" + "".join(lines))

    def allow(self, text):
        """Write the course's own students.csv."""
        return put(self.folder / "private" / "students.csv", text)

    def hand_in(self, quiz, student, score):
        """Put the student's sheet for a quiz, which earns this score, in the inbox."""
        return put(self.inbox / f"{quiz} {student} sheet.txt", self[quiz].sheet_for(student, score))

    def build(self, **options):
        return statquiz.build(self.file, **{"seed": 1, "jobs": 1, **options})

    def grade(self, *submissions, **options):
        return statquiz.grade(self.file, submissions, **{"jobs": 1, **options})

    def table(self):
        """The rows of term.csv by student."""
        return {row["student"]: row for row in rows(self.folder / "results" / "term.csv")}

    def column(self, name):
        return {id: float(row[name]) if row[name] else None for id, row in self.table().items()}


class CourseSite:
    """A served course on a clock that the test sets, which starts an hour before `DUE`."""

    def __init__(self, term):
        self.term, self.now = term, DUE - timedelta(hours=1)
        self.served = ServedCourse(term.file, lambda: self.now)
        self.app = course_app(self.served)
        self.relink()

    def relink(self, *replace):
        with open_course(self.term.file) as opened:
            write_course_links(opened, "http://localhost", replace)
        private = self.term.folder / "private"
        self.secrets = {r["student"]: r["url"].split("/")[-2] for r in rows(private / "links.csv")}
        self.instructor = (private / "instructor-link.txt").read_text().split("/")[-2]

    def get(self, student, page=""):
        return self.app.test_client().get(f"/p/{self.secrets[student]}/{page}")

    def post(self, student, page, form=None):
        address = f"/p/{self.secrets[student]}/{page}"
        return self.app.test_client().post(address, data=form or {})

    def submit(self, student, quiz, answers):
        response = self.post(student, f"{quiz}/", answers | {"action": "submit"})
        return self.get(student, f"{quiz}/{response.location}") if response.location else response

    def earn(self, student, quiz, score):
        return self.submit(student, quiz, earning(score, self.term[quiz].key()[student]))

    def draft(self, student, quiz, score):
        return self.post(student, f"{quiz}/draft", earning(score, self.term[quiz].key()[student]))

    def press(self, quiz, action):
        """Press one of the instructor's buttons, such as `release` or `publish`."""
        return self.app.test_client().post(f"/i/{self.instructor}/{quiz}/{action}")

    def desk(self, page=""):
        return self.app.test_client().get(f"/i/{self.instructor}/{page}")


@contextmanager
def serving_course(term):
    site = CourseSite(term)
    with closing(site.served):
        yield site


def words(response):
    """The text of a page's main part."""
    text = BeautifulSoup(response.text, "html.parser").main.get_text(" ")
    return re.sub(r" ([.,])", r"\1", " ".join(text.split()))
