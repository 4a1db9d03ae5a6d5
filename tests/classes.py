"""A class for tests: a quiz built for a roster, and answer sheets typed from `key.csv`."""

import csv
import io
import zipfile
from dataclasses import dataclass
from pathlib import Path

import statquiz
from benchmarks.classes import CORE


def rows(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def put(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8", newline="")
    return path


def files_in(folder):
    """The bytes of every file under the folder, by its path from there."""
    found = (each for each in folder.rglob("*") if each.is_file())
    return {each.relative_to(folder).as_posix(): each.read_bytes() for each in found}


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    put(path, text.replace(old, new))


def quiz_of(*questions):
    return "title: Week 1\nquestions:\n" + "".join(f"  - {each}\n" for each in questions)


def student_ids(count):
    return [f"{number:03}" for number in range(1, count + 1)]


@dataclass(frozen=True)
class Course:
    """A folder with quiz.yaml, roster.csv and exercises/, built into `out`."""

    folder: Path

    @classmethod
    def make(cls, folder, quiz=None, *, students=3, exercises=None):
        """Write the files. `exercises` maps ids to YAML; by default the quiz asks each of them."""
        course = cls(folder)
        for id, text in (exercises or {}).items():
            put(course.exercise(id), text)
        put(course.quiz, quiz or quiz_of(*(exercises or CORE)))
        course.enrol(student_ids(students))
        return course

    @property
    def quiz(self):
        return self.folder / "quiz.yaml"

    @property
    def roster(self):
        return self.folder / "roster.csv"

    @property
    def out(self):
        return self.folder / "week1"

    @property
    def submissions(self):
        return self.folder / "submissions"

    @property
    def results(self):
        return self.out / "results"

    def exercise(self, id):
        return self.folder / "exercises" / "own" / f"{id}.yaml"

    def enrol(self, ids):
        lines = (f"{id},Student {id},s{id}@example.edu\n" for id in ids)
        put(self.roster, "id,name,email\n" + "".join(lines))

    def build(self, **options):
        whom = {} if "versions" in options else {"roster": self.roster}
        return statquiz.build(self.quiz, **{"out": self.out, "seed": 1, **whom, **options})

    def codes(self):
        """Each student's paper code."""
        return {row["student"]: row["paper"] for row in rows(self.out / "private" / "papers.csv")}

    def page(self, student):
        return self.out / "papers" / self.codes()[student] / "quiz.html"

    def key(self, by="student"):
        """The answers by label, for each student or, with `by="paper"`, each paper code."""
        key = {}
        for row in rows(self.out / "private" / "key.csv"):
            key.setdefault(row[by], {})[row["label"]] = row["answer"]
        return key

    def hand_in(self, answers=None):
        """Write a sheet for each student in `answers`, by default everyone's key."""
        codes = self.codes()
        for student, typed in (self.key() if answers is None else answers).items():
            put(self.submissions / f"{student}.txt", sheet(codes[student], typed))
        return self.submissions

    def sheet(self, student, **changes):
        """The student's own sheet with the right answers, but for `changes` such as `a="5"`."""
        answers = self.key()[student] | {f"1{letter}": text for letter, text in changes.items()}
        return sheet(self.codes()[student], answers)

    def rule(self, text, name="overrides.csv"):
        """Write one of the instructor's tables."""
        return put(self.out / "private" / name, text)

    def grade(self, submissions=None, **options):
        return statquiz.grade(
            self.out, self.submissions if submissions is None else submissions, **options
        )

    def scores(self):
        """Each student's score in grades.csv, or their status if they have none."""
        grades = rows(self.results / "grades.csv")
        return {r["student"]: float(r["score"]) if r["score"] else r["status"] for r in grades}


def sheet(code, answers):
    return f"paper: {code}\n" + "".join(f"{label}: {text}\n" for label, text in answers.items())


BOXES = """\
title: Boxes
stories:
  - {things: pears}
  - {things: nails}
params:
  boxes: draw.integer(11, 99)
  each: draw.integer(101, 999)
  spare: boxes + 7
prompt: There are {{ boxes }} boxes of {{ each }} {{ things }}, and {{ spare }} spare lids.
parts:
  total:
    kind: count
    ask: How many are in the boxes?
    answer: boxes * each
    points: 2
  more:
    kind: choice
    ask: What does one more box do to that number?
    options: {rise: It rises, fall: It falls, stay: It stays}
    answer: rise
"""

SPREAD = """\
title: Spread
params:
  unseen: draw.integer(10, 99, 9)
parts:
  function:
    kind: code
    ask: Write the bootstrap standard error of a mean.
    signature: boot_se(data, reps)
    inputs: [{data: unseen, reps: 2000}]
    answer: bootstrap(data, mean, reps).se
"""
BOOT_SE = """\
def boot_se(data, reps):
    import random, statistics
    means = [statistics.fmean(random.choices(data, k=len(data))) for _ in range(reps)]
    return statistics.stdev(means)  # of the replicates
"""


def cells(code, answers):
    """A script's worth of answers, a cell to each."""
    return [
        f"# paper: {code}\nanswers = {{}}",
        *(f"answers[{k!r}] = {v!r}" for k, v in answers.items()),
    ]


def zipped(entries):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in entries.items():
            archive.writestr(name, content)
    return data.getvalue()


def archive(path, entries):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(zipped(entries))
    return path
