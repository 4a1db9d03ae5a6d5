"""Grading again spares the students for whom nothing has changed, and no file ever shows it."""

import dataclasses
import importlib
import os
import random
import shutil
import typing
import zipfile
from contextlib import suppress
from datetime import datetime, timedelta, timezone
from enum import Enum

import pytest

import statquiz
from classes import BOOT_SE, BOXES, SPREAD, Course, files_in, put, quiz_of, sheet, student_ids
from statquiz.errors import InputError
from statquiz.files.times import utc_now
from statquiz.grading import basis
from statquiz.grading.quiz_state import Task
from statquiz.reports import whole_class
from statquiz.storage.drafts import Draft
from statquiz.storage.record import Record
from statquiz.submissions.hand_in import online_hand_in

DUE = datetime(2100, 3, 5, 17, tzinfo=timezone.utc)
QUIZ = quiz_of("boxes") + "due: 2100-03-05 17:00 UTC\nlate: {per_day: 0.1, days: 2}\n"


def results_in(folder):
    """All but `changes.csv`, which is against the grading before."""
    return {name: data for name, data in files_in(folder).items() if name != "changes.csv"}


def from_nothing(course, spare):
    shutil.rmtree(spare, ignore_errors=True)
    shutil.copytree(course.out, spare, ignore=shutil.ignore_patterns("results", "papers", "last-*"))
    statquiz.grade(spare, jobs=1)
    return results_in(spare / "results")


@pytest.fixture
def marked(monkeypatch):
    """The IDs of the students who are graded from now on, in order."""
    ids, do_task = [], whole_class.do_task

    def noting(sources, task, *rest):
        ids.append(task.case.student.id)
        return do_task(sources, task, *rest)

    monkeypatch.setattr(whole_class, "do_task", noting)
    return ids


class Happenings:
    """What may come between two gradings. A method gives the arguments of the next, if any."""

    def __init__(self, course, chance):
        self.course, self.chance = course, chance
        self.now, self.students, self.given = DUE - timedelta(days=1), student_ids(6), []

    def _anyone(self):
        return self.chance.choice(self.students)

    def _answers(self, student):
        right = self.course.key()[student]
        total = self.chance.choice([right["1a"], str(self.chance.randrange(999)), "no idea"])
        return {"1a": total, "1b": self.chance.choice("ABC")}

    def _record(self):
        return Record(self.course.out / "private" / "class.sqlite")

    def sheet(self):
        who, file = self._anyone(), self.course.folder / f"late{len(self.given)}.txt"
        self.given.append(put(file, sheet(self.course.codes()[who], self._answers(who))))
        return {"submissions": file}

    def online(self):
        who = self._anyone()
        with self._record() as record:
            record.add_online(
                online_hand_in(self.course.codes()[who], self._answers(who), self.now)
            )

    def draft(self):
        who = self.students[-1]
        with self._record() as record:
            draft = Draft(self._answers(who), DUE - timedelta(hours=1))
            record.save_draft(self.course.codes()[who], draft)

    def override(self):
        who, part = self._anyone(), self.chance.choice(["1a", "total"])
        row = self.chance.choice(["", f"{who},{part},{self.chance.randrange(3)}\n"])
        self.course.rule(f"student,label,score\n{row}")

    def extension(self):
        due, excused = self.chance.choice([("2100-03-09 17:00 UTC", ""), ("", "yes")])
        self.course.rule(f"student,due,excused\n{self._anyone()},{due},{excused}\n", "students.csv")

    def time_passes(self):
        self.now = DUE + timedelta(hours=self.chance.choice([-2, 2, 60, 200]))

    def publishing(self):
        with self._record() as record:
            record.publishing.unpublish(utc_now())
            record.publishing.publish([self.course.codes()[self._anyone()]], utc_now())

    def key_corrected(self):
        answer = self.chance.choice(["boxes * each", "boxes * each + 1", "boxes + each"])
        put(self.course.exercise("boxes"), BOXES.replace("boxes * each", answer))
        self.course.build(jobs=1)

    def late_student(self):
        self.students = student_ids(len(self.students) + 1)
        self.course.enrol(self.students)
        self.course.build(jobs=1)

    def undo(self):
        return {"undo": True}

    def withdrawal(self):
        return {"withdraw": str(self.chance.choice(self.given))} if self.given else None

    def page_edited(self):
        """To the same size, and with its time put back."""
        with suppress(FileNotFoundError):
            page = self.course.results / "feedback" / f"{self._anyone()}.html"
            was = page.stat()
            page.write_bytes(page.read_bytes().replace(b"You", b"Yoo"))
            if os.name == "posix":
                os.utime(page, ns=(was.st_atime_ns, was.st_mtime_ns))

    def page_added(self):
        put(self.course.results / "feedback" / f"{self._anyone()}.html", "Full marks")

    def deletion(self):
        doomed = ["", "feedback", f"feedback/{self._anyone()}.html", "parts.csv", "report.html"]
        path = self.course.results / self.chance.choice(doomed)
        shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)

    def damage(self):
        file = self.course.out / "private" / "last-grading"
        data = file.read_bytes()
        cut = data[: self.chance.randrange(len(data))]
        file.write_bytes(
            self.chance.choice([cut, data.replace(b"correct", b"corrupt"), b"\0\xff\n\t"])
        )

    def other_folder(self):
        statquiz.grade(self.course.out, out=self.course.folder / "elsewhere", jobs=1)


@pytest.mark.parametrize("seed", range(3))
def test_whatever_has_happened_the_files_are_those_of_a_grading_from_nothing(
    seed, tmp_path, monkeypatch, marked
):
    course = Course.make(tmp_path / "course", QUIZ, students=6, exercises={"boxes": BOXES})
    course.build(jobs=1)
    happenings = Happenings(course, chance := random.Random(seed))
    monkeypatch.setattr(whole_class, "utc_now", lambda: happenings.now)
    course.hand_in({id: course.key()[id] for id in student_ids(3)})
    course.grade(jobs=1)
    names = 2 * [name for name in vars(Happenings) if not name.startswith("_")]
    names += 3 * ["sheet", "time_passes"]
    spared = 0
    for name in chance.sample(names, len(names)):
        arguments = getattr(happenings, name)() or {}
        marked.clear()
        statquiz.grade(course.out, jobs=1, **arguments)
        spared += len(happenings.students) - len(marked)
        assert results_in(course.results) == from_nothing(course, tmp_path / "spare"), name
    assert spared > 3 * len(names)


@pytest.fixture
def graded(tmp_path):
    course = Course.make(tmp_path, students=4, exercises={"boxes": BOXES})
    course.build()
    course.hand_in({id: course.key()[id] for id in student_ids(3)})
    course.grade()
    return course


def test_a_late_student_and_a_late_sheet_leave_the_others_unmarked(graded, marked):
    graded.enrol(student_ids(5))
    graded.build()
    graded.grade(put(graded.folder / "late.txt", graded.sheet("004", a="1")))
    assert marked == ["004", "005"]
    assert graded.scores() == {"001": 3, "002": 3, "003": 3, "004": 1, "005": "missing"}


def test_everyone_is_marked_again_after_any_package_is_upgraded(graded, marked, monkeypatch):
    monkeypatch.setattr(basis, "_INSTALLED", basis._INSTALLED)
    (graded.folder / "site" / "scipy-99.dist-info").mkdir(parents=True)
    monkeypatch.syspath_prepend(graded.folder / "site")
    importlib.reload(basis)
    graded.grade()
    assert marked == student_ids(4)


def test_a_grading_that_fails_leaves_no_page_that_is_out_of_date(graded, monkeypatch):
    graded.rule("student,label,score\n002,1a,0\n")

    def failing(*_):
        raise InputError("The disk is full.")

    monkeypatch.setattr(whole_class, "do_task", failing)
    with pytest.raises(InputError):
        graded.grade()
    assert sorted(p.name for p in (graded.results / "feedback").iterdir()) == [
        "001.html",
        "003.html",
    ]


def test_a_backup_leaves_out_the_last_grading(graded):
    assert (graded.out / "private" / "last-grading").stat().st_size
    with zipfile.ZipFile(statquiz.backup(graded.out, out=graded.folder / "b.zip").file) as backup:
        assert not [name for name in backup.namelist() if "last-grading" in name]


def test_only_code_whose_run_is_not_in_the_record_is_marked_again(tmp_path, marked, bubblewrap):
    course = Course.make(tmp_path, students=2, exercises={"spread": SPREAD})
    course.build()
    for id, code in {"001": BOOT_SE, "002": f"import not_here\n{BOOT_SE}"}.items():
        put(course.submissions / f"{id}.py", f"# paper: {course.codes()[id]}\n{code}")
    course.grade()
    course.grade()
    assert marked == ["001", "002", "002"]
    with Record(course.out / "private" / "class.sqlite") as record:
        record.database.rows("DELETE FROM runs")
    course.grade()
    assert marked[3:] == ["001", "002"]


def test_a_case_hides_nothing_from_its_digest():
    """The digest is of its `repr`, so every class in it must show all that it holds."""
    plain, seen, waiting = (
        (str, bytes, int, float, bool, type(None), datetime, timedelta),
        [],
        [Task],
    )
    for shape in waiting:
        if shape in seen or shape in (*plain, ..., typing.Any):
            continue
        seen.append(shape)
        if dataclasses.is_dataclass(shape):
            assert all(each.repr for each in dataclasses.fields(shape)), shape
            waiting += typing.get_type_hints(shape).values()
        elif typing.get_origin(shape) is not typing.Literal:
            assert typing.get_args(shape) or issubclass(shape, Enum), shape
            waiting += typing.get_args(shape)
    assert len(seen) > 20
