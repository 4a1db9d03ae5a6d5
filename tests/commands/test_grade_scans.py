"""`grade` on scans of printed papers, from their pixels."""

import base64
import io
import re
import shutil
import sys

import numpy as np
import pytest
from click.testing import CliRunner
from PIL import Image

import statquiz
from classes import Course, archive, edit, put, quiz_of, rows
from exam_room import (
    CRATES,
    POINTS,
    again,
    back,
    own_pages,
    printed_exam,
    read_as,
    result_of,
    sit,
    stack,
    torn,
    waiting,
)
from scans_desk import Desk
from sites import serving
from statquiz.causes import Why
from statquiz.cli import main
from statquiz.submissions import walk

ANN, BOB = "001", "002"
RIGHT = POINTS - 2


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    """With an answer sheet, so that each student has one page."""
    return printed_exam(tmp_path_factory.mktemp("exam"), ids=[ANN, BOB], answer_sheet=True)


@pytest.fixture
def exam(printed, tmp_path):
    return Course(shutil.copytree(printed.folder, tmp_path / "exam"))


def readings(exam, student):
    return {each.label: each.text for each in result_of(exam, student).written}


def confirm_all(exam, student):
    for label in waiting(exam, student):
        read_as(exam, student, label, readings(exam, student)[label])


def fates(graded):
    return {each.source.rpartition("/")[2]: each.fate for each in graded.files}


def test_a_careless_stack_loses_no_page_and_outlives_its_file(exam, monkeypatch):
    ann, bob = own_pages(exam, ANN)[0], own_pages(exam, BOB, a="4417")[0]
    pages = [back(bob), bob.rotate(180), ann, back(ann, "12 + 45 = 57"), again(ann)]
    path = stack(exam.folder / "scans.pdf", pages)
    said = CliRunner().invoke(main, ["grade", str(exam.out), str(path), "--jobs", "1"]).output
    assert re.search(r"statquiz serve \S+ --open", said)
    assert (readings(exam, BOB)["1a"], exam.scores()[BOB]) == ("4417", "review")
    path.unlink()
    monkeypatch.setitem(sys.modules, "statquiz.scans.page", None)
    for student in (ANN, BOB):
        confirm_all(exam, student)
    statquiz.backup(exam.out, out=exam.folder / "backup.zip")
    statquiz.restore(exam.folder / "backup.zip", exam.folder / "restored")
    (ledger,) = (exam.folder / "restored").rglob("ledger.sqlite")
    graded = statquiz.grade(ledger.parents[1], jobs=1, as_built=True)
    assert [each.score for each in graded.grades] == [RIGHT, RIGHT - 5]
    listed = [fates(graded)[f"scans.pdf, page {number}"] for number in range(1, 6)]
    assert listed == ["ignored", "marked", "marked", "review", "replaced"]
    shown = [_pictures(graded.folder / "feedback" / f"{each}.html") for each in (ANN, BOB)]
    assert [len(each) for each in shown] == [6, 6]
    # 1a is the first box of each. Four digits take less ink than Ann's five, and are Bob's alone.
    assert shown[0][0] not in shown[1] and shown[1][0] not in shown[0]
    assert _inked_width(shown[1][0]) < _inked_width(shown[0][0])


def test_the_other_half_of_a_picture_waits_at_the_desk_and_can_be_marked(exam):
    ann, bob = own_pages(exam, ANN)[0], torn(own_pages(exam, BOB)[0])
    path = stack(exam.folder / "scans.pdf", [np.hstack([ann, bob])])
    graded = exam.grade(path, jobs=1)
    assert sorted(e.fate for e in graded.files if "scans.pdf" in e.source) == ["marked", "review"]
    assert exam.scores()[BOB] == "review"
    exam.grade(path, jobs=1)
    with serving(exam) as site:
        desk = Desk(site, BOB).open()
        assert "1 page to place" in desk.text and "Beside the page that was read" in desk.text
        desk.press("It is theirs", whose=BOB, number="1")
    for label, text in (exam.key()[BOB] | {"1e": ""}).items():
        read_as(exam, BOB, label, text)
    confirm_all(exam, ANN)
    assert [result_of(exam, each).score for each in (ANN, BOB)] == [RIGHT, RIGHT]
    exam.grade([], withdraw=f"{path}, page 1", jobs=1)
    assert exam.scores() == {ANN: "missing", BOB: "missing"}


def _pictures(feedback):
    return re.findall('<img src="data:image/[a-z]+;base64,([^"]+)', feedback.read_text("utf-8"))


def _inked_width(picture):
    inside = Image.open(io.BytesIO(base64.b64decode(picture))).convert("L")
    inside = inside.crop(
        (0.1 * inside.width, 0.35 * inside.height, 0.8 * inside.width, 0.65 * inside.height)
    )
    return inside.point(lambda grey: 255 * (grey < 128)).getbbox()[2]


def test_pictures_and_large_zipped_stacks_can_be_undone_and_withdrawn(exam, monkeypatch):
    (folder := exam.folder / "photos").mkdir()
    own_pages(exam, ANN)[0].save(folder / f"{BOB}.png")  # A scanner's number is not an ID.
    data = stack(exam.folder / "bob.pdf", own_pages(exam, BOB)[:1]).read_bytes()
    exam.grade(folder, jobs=1)
    monkeypatch.setattr(walk, "MAX_FILE_BYTES", len(data) - 1)
    monkeypatch.setattr(walk, "_MOST_PACKED", 100)
    exam.grade(archive(exam.folder / "rest.zip", {"bob.pdf": data}), jobs=1)
    assert [readings(exam, each)["1a"] for each in (ANN, BOB)] == [
        exam.key()[each]["1a"] for each in (ANN, BOB)
    ]
    exam.grade([], undo=True, jobs=1)
    assert exam.scores()[BOB] == "missing" != exam.scores()[ANN]
    exam.grade(exam.folder / "bob.pdf", withdraw=str(folder), jobs=1)
    assert exam.scores()[ANN] == "missing" != exam.scores()[BOB]


def test_a_page_of_an_earlier_printing_is_read_by_its_own_layout(exam):
    old = own_pages(exam, ANN)[0]
    edit(exam.exercise("crates"), "pears.\n", "pears. Mind the ripe ones.\n")
    exam.build(answer_sheet=False, page_size="a4")
    exam.grade(stack(exam.folder / "scans.pdf", [old]), jobs=1)
    confirm_all(exam, ANN)
    assert result_of(exam, ANN).score == RIGHT


def test_a_typed_pdf_holds_its_sender_and_a_broken_one_is_listed(exam):
    typed = stack(exam.submissions / f"{ANN}.pdf", [back(own_pages(exam, ANN)[0], "1a: 5")] * 2)
    (exam.submissions / "cut.pdf").write_bytes(typed.read_bytes()[:300])
    said = {each.student and each.student.id: each.cause for each in exam.grade(jobs=1).review}
    assert exam.scores() == {ANN: "review", BOB: "missing"}
    assert "answers.txt" in said[ANN] and "damaged" in said[None]


def test_in_a_download_a_typed_pdf_is_held_and_a_classmates_page_is_not_taken(exam):
    put(exam.roster, f"Student,ID,SIS User ID\nAnn Lee,71,{ANN}\nBob Roy,72,{BOB}\n")
    exam.build(same_person=[ANN, BOB])
    page = own_pages(exam, ANN)[0]
    typed = stack(exam.folder / "typed.pdf", [back(page, "1a: 5")] * 2).read_bytes()
    copied = stack(exam.folder / "copied.pdf", [page]).read_bytes()
    files = {"leeann_71_5001_work.pdf": typed, "roybob_72_5002_work.pdf": copied}
    exam.grade(archive(exam.folder / "submissions.zip", files), jobs=1)
    holds = [[each.cause.why for each in result_of(exam, id).holds] for id in (ANN, BOB)]
    assert holds == [[Why.PDF], [Why.OTHERS_PAPER]]
    assert not result_of(exam, BOB).written


def test_without_the_extra_the_file_waits_and_the_line_to_install_it_is_given(exam, monkeypatch):
    path = stack(exam.folder / "scans.pdf", own_pages(exam, ANN)[:1])
    exam.hand_in({BOB: exam.key()[BOB] | {"1e": ""}})
    with monkeypatch.context() as patch:
        patch.setattr("statquiz.scans.find_spec", lambda name: None)
        graded = exam.grade([path, exam.submissions], jobs=1)
    assert re.search(r"pip install .*\[scan\]", graded.notes[0])
    assert (exam.scores()[BOB], fates(graded)["scans.pdf"]) == (RIGHT, "review")
    graded = exam.grade(path, jobs=1)
    assert (fates(graded)["scans.pdf"], fates(graded)["scans.pdf, page 1"]) == ("ignored", "marked")
    assert not any("install" in each for each in graded.notes)


def test_a_course_sends_each_page_to_its_quiz(tmp_path):
    put(tmp_path / "roster.csv", f"id,name\n{ANN},Ann\n")
    put(tmp_path / "exercises" / "own" / "crates.yaml", CRATES)
    put(tmp_path / "quiz.yaml", quiz_of("crates"))
    quizzes = "".join(f"  {name}: {{file: quiz.yaml}}\n" for name in ("week1", "week2", "week3"))
    course = put(tmp_path / "course.yaml", f"title: T\nroster: [roster.csv]\nquizzes:\n{quizzes}")
    statquiz.build(course, formats="pdf", answer_sheet=True, jobs=1)
    pages = []
    for name, answer in (("week2", "22"), ("week1", "11")):
        (paper,) = rows(tmp_path / name / "private" / "papers.csv")
        pages += sit(_Folder(tmp_path / name), paper["paper"], {"1a": answer})[:1]
    path = stack(tmp_path / "scans.pdf", [*pages, back(pages[0])])
    graded = statquiz.grade(course, path, jobs=1)
    typed = [
        rows(tmp_path / name / "results" / "parts.csv")[0]["typed"] for name in ("week1", "week2")
    ]
    assert (typed, graded.needs_desk) == (["11", "22"], True)
    assert graded.quizzes["week3"].grades[0].status == "missing"


class _Folder:
    def __init__(self, out):
        self.out = out
