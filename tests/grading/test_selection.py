"""Which work counts, and that none of it is lost."""

import json
import os
import shutil
import sqlite3
import zlib
from contextlib import closing
from datetime import timedelta

import pytest

from benchmarks.classes import notebook
from classes import cells, put, rows, sheet
from sites import DUE, TIMES, serving

ALL = {"101": 7, "102": 7, "103": 7}


def test_work_outlasts_an_emptied_inbox_and_deleted_results(week):
    key = week.key()
    week.grade(week.hand_in({id: key[id] for id in ("101", "102")}))
    shutil.rmtree(week.submissions)
    week.grade(week.hand_in({"103": key["103"]}))
    before = {p.name: p.read_bytes() for p in week.results.rglob("*.*") if p.name != "changes.csv"}
    shutil.rmtree(week.results)
    week.grade([])
    assert week.scores() == ALL
    assert {p.name: p.read_bytes() for p in week.results.rglob("*.*")} == before


def test_the_record_has_each_files_bytes_once(week):
    sent = [path.read_bytes() for path in week.hand_in().iterdir()]
    for given in (
        week.submissions,
        shutil.make_archive(week.folder / "all", "zip", week.submissions),
    ):
        assert len(week.grade(given).files) == 3
    with closing(sqlite3.connect(week.out / "private" / "class.sqlite")) as sql:
        kept = [zlib.decompress(data) for (data,) in sql.execute("SELECT bytes FROM contents")]
    assert sorted(kept) == sorted(sent)


def test_the_issued_notebook_with_an_empty_cell_displaces_nothing(make, isolation):
    week = make(formats="notebook")
    week.grade(week.hand_in())
    book = json.loads(week.page("101").with_name("quiz.ipynb").read_bytes())
    book["cells"].append({"cell_type": "code", "source": ""})
    (note,) = week.grade(put(week.folder / "quiz.ipynb", json.dumps(book))).review
    assert (week.scores(), note.holds) == (ALL, False)


def test_far_fewer_answers_wait_for_the_instructor(week):
    week.grade(week.hand_in())
    few = put(week.folder / "few.txt", sheet(week.codes()["101"], {"1a": week.key()["101"]["1a"]}))
    for _ in range(2):
        (held,) = week.grade(few).review
        assert week.scores()["101"] == "review"
    week.grade([], count=held.receipt)
    assert week.scores()["101"] == 1
    week.grade([], count=str(week.submissions / "101.txt"))
    assert week.scores() == ALL


def test_either_of_two_conflicting_sheets_settles_it_alone(week):
    wrong = put(week.submissions / "a.txt", week.sheet("101", d="?"))
    right = put(week.submissions / "b.txt", week.sheet("101"))
    for given, score in [
        ([], "review"),
        ([], "review"),
        (wrong, 6),
        (right, 7),
        (wrong, 6),
        ([], 6),
    ]:
        week.grade(given or week.submissions)
        assert week.scores()["101"] == score


def test_a_conflict_that_cannot_change_the_score_holds_nobody(week):
    for name in sorted(set("ABC") - {week.key()["101"]["1d"]})[:2]:
        put(week.submissions / f"{name}.txt", week.sheet("101", d=name))
    assert week.grade().review == ()
    assert week.scores()["101"] == 6


def test_a_cell_that_is_changed_and_changed_back_counts_as_it_stands(week):
    right = week.key()["101"]["1a"]
    for typed, score in ((right, 1), ("0.999", 0), (right, 1), ("0.999", 0)):
        week.grade(put(week.folder / "typed.csv", f"id,1a,1b,1c,1d,1e\n101,{typed}\n"))
        assert week.scores()["101"] == score


def test_a_withdrawn_file_stays_so_when_its_folder_is_graded_again(week):
    week.grade(week.hand_in(), withdraw="*102.t*")
    assert "102.txt" in week.grade().notes[0]
    assert week.scores()["102"] == "missing"
    week.grade(count=str(week.submissions / "102.txt"))
    assert week.scores() == ALL


def test_files_that_were_undone_count_when_they_are_given_again(week):
    week.grade(week.hand_in())
    week.grade([], undo=True)
    assert set(week.scores().values()) == {"missing"}
    week.grade()
    assert week.scores() == ALL


@pytest.mark.parametrize(("chosen", "score"), [("answers.txt", 6), ("quiz.ipynb", 7)])
def test_a_stale_sheet_beside_a_corrected_notebook_is_held(week, isolation, chosen, score):
    put(week.submissions / "answers.txt", week.sheet("101", d="?", e=""))
    put(week.submissions / "quiz.ipynb", notebook(cells(week.codes()["101"], week.key()["101"])))
    (held, *_) = week.grade().review
    assert (week.scores()["101"], "differ in 1d" in held.cause) == ("review", True)
    week.grade(count=str(week.submissions / chosen))
    assert week.scores()["101"] == score


def test_a_notebook_agrees_with_its_own_export_and_its_own_sheet(week, isolation):
    work = cells(week.codes()["101"], week.key()["101"])
    put(week.submissions / "quiz.ipynb", notebook(work))
    put(week.submissions / "quiz.py", "\n\n".join(work))
    assert week.grade().grades[0].score == 7
    assert week.grade(week.hand_in()).review == ()


@pytest.mark.parametrize(("changes", "score"), [({}, 7), ({"d": "?"}, "review")])
def test_a_notebook_that_cannot_be_run_holds_a_sheet_that_could_gain(
    week, monkeypatch, changes, score
):
    monkeypatch.setenv("PATH", os.devnull)
    put(week.submissions / "answers.txt", week.sheet("101", **changes))
    put(week.submissions / "quiz.ipynb", notebook(cells(week.codes()["101"], {"1a": 1})))
    week.grade()
    assert week.scores()["101"] == score


@pytest.mark.parametrize("ending", ["due", "published"])
def test_a_draft_counts_once_the_students_time_is_up(make, monkeypatch, ending):
    week = make(TIMES)
    with serving(week) as site:
        site.draft("101", week.key()["101"])
        assert "has a draft with 5 answered" in site.overview()
        assert "A draft with answers to 5" in week.grade([]).review[0].cause
        assert week.scores()["101"] == "missing"
        if ending == "due":
            site.now = DUE + timedelta(minutes=1)
            monkeypatch.setattr("statquiz.reports.whole_class.utc_now", lambda: site.now)
        else:
            site.publish()
        site.draft("101", {"1a": "0.9"})
        site.submit("102", week.key()["102"])
        notes = [each.cause for each in week.grade([]).review]
        assert week.scores() == {"101": 7, "102": "missing", "103": "missing"}
        assert "did not hand this in" in notes[0]
        assert "arrived after their time was up" in notes[1]
        assert "only after the quiz had closed" in notes[2]
        site.publish()
        assert "You did not press Hand in" in site.get("101", "feedback").text


def lateness(week, *times):
    lines = (f"{time},{id},1\n" for time, id in zip(times, ALL, strict=False))
    graded = week.grade(
        put(week.folder / "f.csv", "Timestamp,id,1a,1b,1c,1d,1e\n" + "".join(lines))
    )
    return [r["late"] for r in rows(week.results / "grades.csv")][: len(times)], graded.review


def test_a_named_zone_is_that_zone(make):
    week = make("due: 2027-03-05 17:00 America/New_York\n")
    late, (note,) = lateness(week, *(f"2027/03/05 4:30:00 PM {z}" for z in ("PST", "EST", "CST")))
    assert late == ["2:30:00", "", "unclear"]
    assert (note.student.id, "may mean" in note.cause) == ("103", True)


@pytest.mark.parametrize(
    ("due", "late", "notes"),
    [
        ("03-05", ["", "89:00:00"], 0),
        ("06-20", ["", "unclear"], 1),
    ],
)
def test_the_quizs_dates_settle_day_and_month_or_it_is_said(make, due, late, notes):
    found, review = lateness(
        make(f"due: 2027-{due} 17:00 UTC\n"), "3/4/2027 10:00", "3/9/2027 10:00"
    )
    assert (found, len(review)) == (late, notes)
