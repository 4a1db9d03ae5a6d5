"""What `build` and `grade` tell the instructor about a course."""

import sys
from datetime import date, timedelta
from pathlib import Path

import pytest
from click.testing import CliRunner

from classes import edit, put
from homeworks import Pupil
from sites import TIMES
from statquiz.cli import main
from terms import SUMS, Term, serving_course

PAST = TIMES.replace("2077", "2021")


@pytest.fixture
def term(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    made = Term.make(tmp_path, {"one": PAST, "two": TIMES})
    made.build()
    return made


def said(*words, is_refused=False):
    """What the command prints. It must succeed, unless it is meant to be refused."""
    result = CliRunner().invoke(main, [*map(str, words), "--jobs", "1"], catch_exceptions=False)
    assert result.exit_code == (1 if is_refused else 0), result.output
    return result.output


def test_totals_that_leave_out_work_to_come_are_called_not_final(term):
    term.hand_in("one", "001", 8)
    term.hand_in("two", "001", 8)
    output = said("grade", "course.yaml", term.inbox, "--gradebook", "canvas")
    assert "2 students' totals are not final" in output
    assert "work that may still come: two." in output
    assert "from term.csv once all the work is due" in output
    term.allow("student,quiz,excused\n002,two,yes\n")
    assert "1 student's total is not final" in said("grade", "course.yaml")
    term.hand_in("two", "003", 8)
    output = said("grade", "course.yaml", term.inbox, "--gradebook", "canvas")
    assert "not final" not in output
    assert "take final grades from term.csv." in output


def test_a_zero_is_not_final_while_late_work_is_taken(tmp_path):
    due = f"due: {date.today() - timedelta(days=3)} UTC\n"
    for days, is_final in ((9, False), (1, True)):
        late = f"late: {{per_day: 0.1, days: {days}}}\n"
        term = Term.make(tmp_path / str(days), {"one": due + late}, students=1)
        term.build()
        assert ("not final" not in said("grade", term.file)) == is_final
        assert term.column("total") == {"001": 0}


def test_a_half_done_homework_is_not_final_until_it_closes(tmp_path):
    term = Term.make(tmp_path, {"one": f"retry: fresh\n{TIMES}"}, students=2)
    term.build()
    with serving_course(term) as site:
        site.press("one", "release")
        for student, score in {"001": 4, "002": 10}.items():
            Pupil(site, student, "one/").earn(1, score)
        assert "1 student's total is not final" in said("grade", term.file)
        assert term.column("total") == {"001": 40, "002": 100}
        site.press("one", "publish")
    assert "not final" not in said("grade", term.file)


def test_nobody_is_missing_from_a_quiz_that_is_yet_to_be_set(tmp_path):
    term = Term.make(tmp_path, {"one": PAST, "later": ""})
    term.build()
    output = said("grade", term.file)
    assert "one: 3 missing." in output
    assert "later: 3 not in yet." in output


def test_an_extension_after_publishing_is_said_to_have_no_effect(term):
    term.hand_in("one", "001", 8)
    term.grade(term.inbox)
    with serving_course(term) as site:
        site.press("one", "publish")
        assert "no effect" not in said("grade", "course.yaml")
        term.allow("student,quiz,due\n002,one,2099-01-01\n")
        output = said("grade", "course.yaml")
        assert "one: Publishing has closed the quiz for Student 002 (002), so" in output
        assert "their extension has no effect" in output
        assert term.column("one")["002"] == 0
        site.press("one", "unpublish")
        site.press("one", "publish")
    assert "no effect" not in said("grade", "course.yaml")
    assert term.column("one") == {"001": 8, "002": None, "003": 0}


def test_a_question_that_was_replaced_is_noted_and_the_way_to_new_papers_works(term):
    term.hand_in("one", "001", 8)
    put(term.folder / "exercises" / "own" / "other.yaml", SUMS.replace("points: 4", "points: 9"))
    edit(term["one"].quiz, "[sums]", "[other]")
    note = "The questions in one.yaml have been edited"
    assert note in said("grade", "course.yaml", term.inbox)
    assert note in said("grade", "one")
    assert term.column("one")["001"] == 8
    refusal = said("build", "course.yaml", is_refused=True)
    assert "move the quiz's folder out of the course" in refusal
    (term.folder / "old").mkdir()
    term["one"].out.rename(term.folder / "old" / "one")
    assert "3 papers of 15 points" in said("build", "course.yaml")
    assert note not in said("grade", "course.yaml")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows moves no folder that is in use")
def test_a_server_that_was_left_running_takes_work_on_the_new_papers(term):
    with serving_course(term) as site:
        site.press("two", "release")
        site.earn("001", "two", 3)
        (term.folder / "old").mkdir()
        term["two"].out.rename(term.folder / "old" / "two")
        term.build(seed=2)
        site.press("two", "release")
        assert term["two"].codes()["002"] in site.get("002", "two/").text
        site.earn("002", "two", 7)
    term.grade()
    assert term.column("two") == {"001": None, "002": 7, "003": None}


def test_overrides_beside_the_courses_table_are_refused_and_not_overlooked(term):
    text = term["two"].sheet_for("001", 10).replace("1a: ", "1a: 1 or ")
    output = said("grade", "course.yaml", put(term.inbox / "doubt.txt", text))
    own = Path("two", "private", "overrides.csv")
    assert f"as in {own}" in output
    assert "statquiz grade two --count RECEIPT" in output
    astray = put(term.folder / "private" / "Overrides.csv", "student,label,score\n001,1a,0.5\n")
    refusal = said("grade", "course.yaml", is_refused=True)
    assert "Overrides.csv: Scores are set for one quiz at a time" in refusal
    astray.rename(own)
    term.grade()
    assert term.column("two")["001"] == 9.5


@pytest.mark.parametrize(("row", "is_refused"), [(",2", True), (",0", False), ("one,2", False)])
def test_days_late_are_not_charged_in_every_quiz_at_once(term, row, is_refused):
    term.allow(f"student,quiz,days_late\n001,{row}\n")
    output = said("grade", "course.yaml", is_refused=is_refused)
    assert ("line 2: This row names no quiz" in output) is is_refused


def test_a_change_of_score_is_said_in_words(term):
    said("grade", "one", term.hand_in("one", "001", 8))
    output = said("grade", "one", term.hand_in("one", "002", 10))
    assert "Student 002 (002) had no work, and now has 10 points" in output


def test_those_who_left_are_counted_apart(term):
    term.hand_in("one", "001", 8)
    term.hand_in("one", "002", 2)
    term.grade(term.inbox)
    term.enrol(["001", "003"])
    output = said("grade", "one") + said("build", "course.yaml") + said("grade", "one")
    assert "Students: 2 graded, 1 missing." in output
    assert "2 papers of 10 points (0 new)" in output
    assert "Students: 1 graded, 1 missing.\nNot counted here: 1 student who left" in output
    assert "Mean score: 8.0 of 10." in output


def test_a_quizs_file_is_pointed_to_its_folder(term):
    term["two"].out.rename(term["second"].out)
    assert "`statquiz grade one`" in said("grade", "one.yaml", is_refused=True)
    assert "`statquiz grade second`" in said("grade", "two.yaml", is_refused=True)
    put(term["new"].quiz, term["one"].quiz.read_text())
    assert "Build it first" in said("grade", "new.yaml", is_refused=True)


def test_an_exam_in_versions_is_printed_whatever_the_others_are(tmp_path):
    term = Term.make(tmp_path, {"one": PAST, "hall": PAST}, students=1)
    edit(term.file, "hall.yaml", "hall.yaml, versions: 1")
    printed = term["hall"].out / "private" / "print.pdf"
    assert str(printed) in said("build", term.file)
    assert not list(term["one"].out.rglob("*.pdf"))
    assert "Removed" not in said("build", term.file, "--format", "html")
    assert printed.is_file()
    output = said("build", term.file, "--format", "rmd")
    assert "one, hall: Removed quiz.html from 1 paper" in output
    edit(term.file, "versions: 1", "versions: 1, format: rmd")
    output = said("build", term.file)
    assert "hall: Removed quiz.pdf from 1 paper, and print.pdf" in output
    assert not printed.exists()
    assert not printed.with_name("keys").exists()


def test_the_refusals_of_a_make_up_say_how_to_give_one(tmp_path):
    term = Term.make(tmp_path, {"hall": PAST})
    edit(term.file, "hall.yaml", "hall.yaml, versions: 1, format: html")
    term.build()
    for what in ([term.file], [term["hall"].quiz, "--out", term["hall"].out]):
        assert "raise `versions` by one" in said(
            "build", *what, "--reissue", "001", is_refused=True
        )


@pytest.mark.parametrize(("counts", "is_noted"), [("", True), ("counts: last\n", False)])
def test_retries_that_keep_a_worse_try_are_noted_unless_asked_for(tmp_path, counts, is_noted):
    term = Term.make(tmp_path, {"one": f"retry: fresh\n{counts}"}, students=1)
    assert ("`counts: best`" in said("build", term.file)) is is_noted
