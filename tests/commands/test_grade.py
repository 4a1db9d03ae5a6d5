import errno
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

import statquiz
from classes import BOXES, Course, edit, put, rows, sheet
from statquiz.errors import InputError, LedgerError
from statquiz.files.writing import file_name

FULL = {"001": 3, "002": 3, "003": 3}


@pytest.mark.parametrize("form", ["files", "folder", "zip"])
def test_files_a_folder_and_a_zip_give_the_same_results(course, form):
    key = course.key()
    folder = course.hand_in({"001": key["001"], "002": key["002"] | {"1a": "5"}})
    forms = {
        "files": list(folder.iterdir()),
        "folder": folder,
        "zip": shutil.make_archive(course.folder / "all", "zip", folder),
    }
    course.grade(forms[form])
    assert (course.results / "grades.csv").read_text().splitlines() == [
        "student,name,email,score,max_score,status",
        "001,Student 001,s001@example.edu,3,3,graded",
        "002,Student 002,s002@example.edu,1,3,graded",
        "003,Student 003,s003@example.edu,,3,missing",
    ]
    wrong = (course.results / "parts.csv").read_text(encoding="utf-8-sig").splitlines()[3]
    assert wrong.startswith("002,1a,boxes,total,5,wrong,0,2,")
    assert {p.name for p in (course.results / "feedback").iterdir()} == {"001.html", "002.html"}


def test_bad_files_stop_nothing_and_each_is_listed(course):
    folder = course.hand_in()
    bad = {
        "empty.txt": b"",
        "scan.pdf": b"%PDF-1.7\n\xff\xfe",
        "cut.zip": b"PK\x03\x04abc",
        "noise.txt": bytes(range(256)) * 9,
        "stranger.txt": b"paper: AAAA-BBBB-CC\n1a: 5\n",
        "long.txt": b"1a: " + b"9" * 300_000,
    }
    for name, content in bad.items():
        (folder / name).write_bytes(content)
    course.grade()
    assert course.scores() == FULL
    listed = {row["file"].rpartition("/")[2] for row in rows(course.results / "review.csv")}
    assert listed == set(bad)
    assert len(rows(course.results / "files.csv")) == len(bad) + 3


@pytest.mark.parametrize(
    "line", ["1a: 9**9**9**9", "1a: 1/0", "1a: " + "(" * 3000, "what?", "7z: 4"]
)
def test_a_bad_line_costs_only_itself_and_is_reported(course, line):
    text = f"paper: {course.codes()['001']}\n{line}\n1b: {course.key()['001']['1b']}\n"
    graded = course.grade(put(course.folder / "sheet.txt", text))
    assert course.scores()["001"] == 1
    assert graded.review or rows(course.results / "parts.csv")[0]["verdict"] == "unreadable"


def test_typed_text_stays_text(course):
    course.grade(course.hand_in({"001": {"1a": "@SUM(A1)", "1b": "<img src=x>"}}))
    assert rows(course.results / "parts.csv")[0]["typed"] == "'@SUM(A1)"
    page = (course.results / "feedback" / "001.html").read_text(encoding="utf-8")
    assert "&lt;img src=x&gt;" in page
    assert "<img" not in page


def test_conflicting_sheets_have_no_score_until_one_is_removed(course):
    other = put(course.hand_in() / "again.txt", sheet(course.codes()["001"], {"1a": 5}))
    course.grade()
    assert course.scores() == FULL | {"001": "review"}
    other.unlink()
    assert course.grade().review == ()
    assert course.scores() == FULL


def test_a_late_sheet_graded_alone_keeps_everyone_elses_marks(course):
    late = (course.hand_in() / "003.txt").rename(course.folder / "late.txt")
    course.grade()
    shutil.rmtree(course.submissions)
    edit(course.roster, "Student 001", "Zoé")
    course.build()
    assert course.grade(late).kept == 2
    assert course.scores() == FULL
    assert rows(course.results / "grades.csv")[0]["name"] == "Zoé"
    assert [row["fate"] for row in rows(course.results / "files.csv")] == ["marked"] * 3


def test_a_sheet_graded_later_replaces_an_earlier_one_unless_it_is_blank(course):
    course.grade(course.hand_in())
    codes, later = course.codes(), course.folder / "later"
    put(later / "a.txt", sheet(codes["001"], {"1a": 5}))
    put(later / "b.txt", sheet(codes["002"], {"1a": ""}))
    course.grade(later)
    assert course.scores() == FULL | {"001": 0}


def test_a_removed_sheet_or_row_counts_until_it_is_withdrawn(course):
    table = put(course.folder / "form.csv", "id,1a,1b\n002,1,\n003,1,\n")
    folder = course.hand_in({"001": {"1a": 1}})
    course.grade([folder, table])
    (folder / "001.txt").unlink()
    edit(table, "003,1,\n", "")
    receipts = {each.student: each.receipt for each in course.grade([folder, table]).files}
    assert course.scores() == {"001": 0, "002": 0, "003": 0}
    course.grade([], withdraw=[str(folder / "001.txt"), receipts["003"].lower()])
    assert course.scores() == {"001": "missing", "002": 0, "003": "missing"}
    assert [p.name for p in (course.results / "feedback").iterdir()] == ["002.html"]


def test_results_among_the_submissions_are_not_read_as_work(course):
    results = course.hand_in() / "results"
    course.grade(out=results)
    graded = course.grade(out=results)
    assert ([each.score for each in graded.grades], graded.review) == ([3, 3, 3], ())
    shutil.copy(results / "feedback" / "001.html", course.submissions / "page.html")
    graded = course.grade(out=results)
    assert "feedback page" in graded.review[0].cause
    assert graded.grades[0].score == 3


def test_an_empty_folder_is_refused_and_the_results_stay(course):
    course.grade(course.hand_in())
    (course.folder / "empty").mkdir()
    with pytest.raises(InputError, match="nothing to grade"):
        course.grade(course.folder / "empty")
    assert course.scores() == FULL


def test_results_never_overwrite_a_users_file_or_another_quizs(course, tmp_path):
    mine = put(tmp_path / "mine" / "grades.csv", "mine")
    with pytest.raises(InputError, match="statquiz did not write it"):
        course.grade(course.hand_in(), out=mine.parent)
    course.grade()
    other = Course.make(tmp_path / "other", exercises={"boxes": BOXES})
    other.build()
    with pytest.raises(InputError, match="another quiz"):
        other.grade(other.hand_in(), out=course.results)
    assert (mine.read_text(), course.scores()) == ("mine", FULL)


def test_marking_needs_nothing_but_the_ledger(course, tmp_path):
    ledger = tmp_path / "moved" / "private" / "ledger.sqlite"
    ledger.parent.mkdir(parents=True)
    folder = course.hand_in()
    shutil.copy(course.out / "private" / "ledger.sqlite", ledger)
    shutil.rmtree(course.out)
    shutil.rmtree(course.folder / "exercises")
    assert [each.score for each in statquiz.grade(tmp_path / "moved", folder).grades] == [3, 3, 3]


@given(st.lists(st.text("aZ./\\:_ é", min_size=1), unique_by=str.casefold))
def test_any_ids_make_distinct_plain_file_names(ids):
    names = {file_name(id).casefold() for id in ids}
    assert len(names) == len(ids)
    assert not any(set(name) & set("/\\: ") or name.startswith(".") for name in names)


def test_a_stray_file_stays_listed_until_it_is_withdrawn(course):
    stray = put(course.hand_in() / "notes.txt", "hello")
    assert course.grade(shutil.make_archive(course.folder / "all", "zip", stray.parent)).review
    stray.unlink()
    (listed,) = course.grade().review
    graded = course.grade(withdraw=listed.receipt)
    assert graded.review == ()
    assert sorted(each.fate for each in graded.files) == ["marked"] * 3 + ["withdrawn"]


def test_sheets_saved_over_one_another_all_count(course):
    codes, key = course.codes(), course.key()
    for student in codes:
        course.grade(put(course.folder / "answers.txt", sheet(codes[student], key[student])))
    assert course.scores() == FULL
    assert [row["fate"] for row in rows(course.results / "files.csv")] == ["marked"] * 3


def test_a_sheet_whose_code_is_put_right_counts_once(course):
    codes, key = course.codes(), course.key()
    for student in ("001", "002"):
        course.grade(put(course.folder / "answers.txt", sheet(codes[student], key["002"])))
    assert course.scores() == {"001": "review", "002": 3, "003": "missing"}
    (held,) = course.grade([]).review
    course.grade([], withdraw=held.receipt)
    assert course.scores() == {"001": "missing", "002": 3, "003": "missing"}


def test_displaced_work_counts_again_once_the_later_file_is_withdrawn(course):
    course.grade(course.hand_in())
    picture = put(course.folder / "late" / "001.pdf", "%PDF-1.7")
    course.grade(picture.parent)
    assert course.scores() == FULL | {"001": "review"}
    assert course.grade([], withdraw=str(picture.parent)).review == ()
    assert course.scores() == FULL


def test_a_folder_whose_sheets_were_all_moved_away_is_refused(course):
    course.grade((course.hand_in() / "003.txt").rename(course.folder / "early.txt"))
    course.grade()
    course.submissions.rename(course.folder / "moved")
    course.submissions.mkdir()
    with pytest.raises(InputError, match="nothing to grade"):
        course.grade()
    assert [each.score for each in statquiz.grade(course.out).grades] == [3, 3, 3]


def test_a_sheet_of_nobodys_stays_in_review_when_another_comes_again(course):
    folder = course.hand_in({"001": course.key()["001"]})
    put(folder / "who.txt", "1a: 5")
    course.grade()
    (review,) = course.grade(shutil.copy(folder / "001.txt", course.folder / "again.txt")).review
    assert review.source.endswith("who.txt")


def test_a_running_number_is_no_id(course):
    put(course.submissions / "1.txt", "1a: 5")
    put(course.submissions / "002.txt", "1a: 5")
    put(course.submissions / "other.txt", "student: 3\n1a: 5")
    (review,) = course.grade().review
    assert review.source.endswith("1.txt")
    assert course.scores() == {"001": "missing", "002": 0, "003": 0}


def test_a_damaged_paper_in_the_ledger_is_a_plain_refusal(course):
    course.hand_in()
    with closing(sqlite3.connect(course.out / "private" / "ledger.sqlite")) as sql, sql:
        sql.execute("UPDATE papers SET body = x'00' WHERE student = '002'")
    with pytest.raises(LedgerError, match="damaged"):
        course.grade()
    assert not (course.results / "grades.csv").exists()


@pytest.mark.parametrize("first", ["1a: 5", "%PDF-1.7"])
@pytest.mark.parametrize("times", [1, 3])
def test_grading_the_old_folder_again_keeps_a_resubmission(course, first, times):
    put(course.hand_in() / "001.txt", first)
    course.grade()
    course.grade(put(course.folder / "late.txt", sheet(course.codes()["001"], course.key()["001"])))
    for _ in range(times):
        assert course.grade().review == ()
    assert course.scores() == FULL
    put(course.submissions / "001.txt", "1a: 6")
    course.grade()
    assert course.scores() == FULL | {"001": 0}


def test_a_new_download_of_the_old_sheets_keeps_a_resubmission(course):
    put(course.hand_in() / "001.txt", "1a: 5")
    course.grade()
    course.grade(put(course.folder / "late.txt", sheet(course.codes()["001"], course.key()["001"])))
    course.grade(shutil.make_archive(course.folder / "all", "zip", course.submissions))
    assert course.scores() == FULL


def test_equal_sheets_of_one_version_saved_over_one_another_are_asked_about(tmp_path):
    course = Course.make(tmp_path, exercises={"boxes": BOXES})
    course.build(versions=1)
    ((code, key),) = course.key(by="paper").items()
    for student in ("001", "002"):
        graded = course.grade(put(tmp_path / "a.txt", f"student: {student}\n{sheet(code, key)}"))
    assert course.scores() == {"001": "review", "002": 3}
    course.grade([], count=graded.review[0].receipt)
    assert course.scores() == {"001": 3, "002": 3}


def test_a_sheet_of_nobodys_stays_in_review_beside_another_folder(course):
    folder = course.hand_in({"001": course.key()["001"]})
    other = shutil.copytree(folder, course.folder / "other")
    put(folder / "who.txt", "1a: 5")
    put(other / "002.txt", "1a: 6")
    course.grade()
    (review,) = course.grade(other).review
    assert review.source.endswith("who.txt")


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("boxes.yaml", "boxes * each", "boxes + each"),
        ("quiz.yaml", "- boxes", "- {exercise: boxes, points: 6}"),
    ],
)
def test_an_edit_that_was_not_built_stops_the_grading(course, file, old, new):
    moved = Course(
        shutil.copytree(course.folder, course.folder.with_name(f"{course.folder.name}-moved"))
    )
    edit(next(moved.folder.rglob(file)), old, new)
    with pytest.raises(InputError, match=rf"{file}: This has been edited(.|\n)*statquiz build"):
        moved.grade(moved.hand_in())
    moved.grade(as_built=True)
    assert moved.scores() == FULL
    moved.build()
    moved.grade()
    assert moved.scores() != FULL


def test_a_quiz_file_that_is_used_again_for_another_week_stops_nothing(course):
    put(course.quiz, "title: Week 2\nquestions: [{exercise: boxes, points: 6}]\n")
    course.grade(course.hand_in())
    assert course.scores() == FULL


def test_parts_csv_says_how_each_answer_was_read(course):
    course.grade(course.hand_in({"001": {"1a": "n = 3!", "1b": "(b)"}}))
    assert [row["read"] for row in rows(course.results / "parts.csv")] == ["6", "B"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux allows such a name")
def test_a_path_that_is_not_valid_in_the_locale(tmp_path):
    course = Course.make(tmp_path / os.fsdecode(b"m\xe9thodes"), exercises={"boxes": BOXES})
    course.build()
    put(course.hand_in() / os.fsdecode(b"caf\xe9.txt"), "hello")
    command = [sys.executable, "-m", "statquiz", "grade", course.out, course.submissions]
    done = subprocess.run(command, capture_output=True)
    assert (done.returncode, done.stderr, course.scores()) == (0, b"", FULL)
    edit(course.exercise("boxes"), "boxes * each", "boxes + each")
    assert b"has been edited" in subprocess.run(command, capture_output=True).stderr


@pytest.mark.skipif(os.name != "posix", reason="it stands in for flock")
@pytest.mark.parametrize("number", [errno.ENOLCK, errno.ENOSYS])
def test_a_drive_with_no_locks_is_named_as_the_cause(course, monkeypatch, number):
    def refuse(*arguments):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr("fcntl.flock", refuse)
    with pytest.raises(InputError, match="cannot lock files"):
        course.grade(course.hand_in())
