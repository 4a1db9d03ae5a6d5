"""`format_1_course.zip` is a course as version 0.1.0 left it. Never rebuild or edit it.

Sheets were graded in three rounds: 002 and 010 handed in again, 004 sat a make-up, 008 sent a
PDF, 011 a script, and one sheet is nobody's. 005 answered online twice, with code. 006, whose
extension still runs, and 012 have drafts. 003 has an override, 007 is excused, and marks are out.
"""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

import statquiz
from classes import Course, archive, put, rows
from sites import serving
from statquiz.web.practice.mastery import Level
from statquiz.web.practice.progress import PartTry, Progress

# As 0.1.0 graded them, but for 012. That draft has no time, and may be from after the solutions.
SCORES = {
    **{"001": 4, "002": 3, "003": 2.5, "004": 2, "005": 4, "006": "missing", "007": "excused"},
    **{"008": "review", "009": "missing", "010": 1, "011": 4, "012": "review"},
}


def unpacked(folder):
    shutil.unpack_archive(Path(__file__).with_name("format_1_course.zip"), folder)
    return Course(folder)


@pytest.fixture
def old(tmp_path, isolation):
    return unpacked(tmp_path / "course")


@pytest.fixture
def untouched(tmp_path):
    return unpacked(tmp_path / "untouched")


def dump(path):
    with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as sql:
        return list(sql.iterdump())


def test_it_opens_with_the_same_marks_and_history(old, untouched):
    graded = old.grade([])
    assert old.scores() == SCORES == untouched.scores() | {"012": "review"}
    assert [(each.student.id, each.before) for each in graded.changes] == [("012", "missing")]
    parts = [{k: row[k] for k in row if k != "read"} for row in rows(old.results / "parts.csv")]
    assert parts == rows(untouched.results / "parts.csv")
    fates = {(each.source, each.fate, each.student) for each in graded.files}
    assert {
        (r["file"], r["fate"], r["student"]) for r in rows(untouched.results / "files.csv")
    } < fates
    assert sum(each.source.startswith("online") for each in graded.files) == 2
    causes = {each.cause for each in graded.review}
    assert {row["cause"] for row in rows(untouched.results / "review.csv")} < causes


def test_what_is_changed_is_copied_first_and_the_ledger_is_left_alone(old, untouched):
    old.grade([])
    private, was = old.out / "private", untouched.out / "private"
    assert dump(private / "before-upgrade" / "class.sqlite") == dump(was / "class.sqlite")
    (copy,) = (private / "before-upgrade").glob("handed-in-*")
    assert copy.read_bytes() == (untouched.results / ".handed-in").read_bytes()
    assert (private / "ledger.sqlite").read_bytes() == (was / "ledger.sqlite").read_bytes()
    shutil.rmtree(old.results)
    old.grade([])
    assert old.scores() == SCORES


def test_links_receipts_drafts_and_what_was_published_stay(old, untouched):
    was = untouched.out / "private"
    with serving(old) as site:
        assert site.secrets == {
            r["student"]: r["url"].split("/")[-2] for r in rows(was / "links.csv")
        }
        assert site.instructor in (was / "instructor-link.txt").read_text()
        (receipt,) = (
            r["file"][-12:] for r in rows(untouched.results / "files.csv") if r["student"] == "005"
        )
        assert receipt in site.get("005", "receipt").text
        assert old.key()["006"]["1a"] in site.get("006").text
        assert site.get("006", "feedback").status_code == 403
        assert [site.total(id) for id in ("003", "005")] == [
            "You scored 2.5 out of 4.", "You scored 4 out of 4.",
        ]  # fmt: skip


def test_the_old_folders_can_be_given_again_and_the_last_one_undone(old, monkeypatch):
    monkeypatch.chdir(old.folder)
    old.grade([], undo=True)
    assert old.scores() == SCORES | {"004": "review"}
    old.grade("round3")
    assert old.scores() == SCORES
    for name in ("round1", "round2", "round1"):
        old.grade(name)  # Now the answers on the sheet that is nobody's are known.
        assert old.scores() == SCORES | {"009": "review"}
    old.grade([], withdraw="round1/who.txt")
    assert old.scores() == SCORES
    assert old.build(seed=None, reissue="004").added == 0


def test_an_old_override_does_not_pass_to_a_new_answer(old):
    old.grade(put(old.folder / "new.txt", old.sheet("003")))
    assert old.scores()["003"] == "review"


@pytest.mark.parametrize("place", ["week1/marks", "elsewhere"])
def test_work_is_taken_in_from_any_results_folder(old, place):
    results = old.results.rename(old.folder / place)
    old.grade([], out=results if place == "elsewhere" else None)
    assert statquiz.open_quiz(old.out).result("001").score == 4


KILL = """
import os, sqlite3, sys, statquiz
left, connect = int(sys.argv[2]), sqlite3.connect
def count(*event):
    global left
    left -= 1
    if left < 0:
        os.kill(os.getpid(), 9)
def traced(*arguments, **options):
    connection = connect(*arguments, **options)
    connection.set_trace_callback(lambda text: text.startswith(("SELECT", "PRAGMA")) or count())
    return connection
sqlite3.connect = traced
sys.addaudithook(lambda event, details: event in ("os.rename", "os.remove") and count())
statquiz.open_quiz(sys.argv[1]).paper("001")
"""


@pytest.mark.skipif(sys.platform == "win32", reason="it needs SIGKILL")
def test_a_kill_at_any_point_of_the_upgrade_loses_nothing(old, untouched, tmp_path):
    """Each run is killed some writes later than the one before, until one gets through."""
    whole = unpacked(tmp_path / "whole")
    writes = 0
    while code := subprocess.run([sys.executable, "-c", KILL, old.out, str(writes)]).returncode:
        assert code == -9
        writes += 5
    assert writes > 40
    assert old.grade([]).files == whole.grade([]).files
    assert old.scores() == SCORES
    assert dump(old.out / "private/before-upgrade/class.sqlite") == dump(
        untouched.out / "private/class.sqlite"
    )


def test_the_history_kept_on_gradescope_still_counts(old, gradescope):
    """Its function leans on another cell of the script, which the history did not keep."""
    gradescope.load(old)
    results = json.loads((old.folder / "gradescope-results.json").read_text())
    for _ in range(2):
        results = gradescope.submit({"answers.txt": "1a:"}, "009", previous=results)
        assert (results["score"], results["extra_data"]["statquiz"]["used"]) == (4, 1)


def test_the_practice_file_opens(old):
    assert Progress(old.folder / "practice.sqlite").levels() == {"counting": Level(2, 0.75)}


def test_the_practice_file_goes_on_from_its_old_progress(old):
    Progress(old.folder / "practice.sqlite").count("boxes", 7, [PartTry("a", "counting", 1, 4)])
    assert Progress(old.folder / "practice.sqlite").levels() == {"counting": Level(3, 0.5)}


def test_an_old_download_does_not_undo_a_resubmission_from_before_the_upgrade(old):
    first = (old.folder / "round1" / "002.txt").read_text()
    old.grade(archive(old.folder / "a.zip", {"002student_48102_990001_answers.txt": first}))
    assert old.scores() == SCORES
