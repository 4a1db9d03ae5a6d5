"""What is decided at the desk, when the work, the roster or the publishing changes afterwards."""

from datetime import timedelta

import pytest

from classes import edit, put, rows, sheet
from essays import ESSAY
from homeworks import Pupil
from review_queue import Queue
from sites import DUE, TIMES, sent_by
from statquiz.files.times import utc_now
from terms import Term, earning, serving_course, words

LATER = "2077-03-20T08:30"


def press(site, page, button, **typed):
    """Press a button on a student's page of the quiz `one`."""
    address = f"one/students/{page}"
    form = sent_by(site.desk(address), button) | typed
    response = site.app.test_client().post(f"/i/{site.instructor}/{address}", data=form)
    assert response.status_code == 303


def built(folder, settings):
    term = Term.make(folder, {"one": settings})
    put(folder / "exercises" / "own" / "essay.yaml", ESSAY)
    term.build()
    return term


def test_an_essay_that_is_rewritten_after_its_draft_was_marked_waits_again(tmp_path):
    with serving_course(built(tmp_path, TIMES + "questions: [essay]\n")) as site:
        site.post("001", "one/draft", {"1b": "I do not kn"})
        site.now = DUE + timedelta(hours=1)
        press(site, "001/?part=1b", "Set 1b", score="0")
        assert Queue(site).scores() == {"001": 0}
        press(site, "001/", "Give the extension", cell=LATER)
        site.submit("001", "one", {"1a": "7", "1b": "No, it was not an experiment."})
        assert Queue(site).scores() == {"001": "review"}
        assert "I do not kn" in Queue(site).open().text
        assert Queue(site).open().press("Keep the mark").scores() == {"001": 0}


@pytest.mark.parametrize("counts", ["best", "last"])
@pytest.mark.parametrize(("then", "outcome"), [(3, 3 + 1), (10, "review")])
def test_a_mark_for_a_homework_draft_holds_only_for_that_answer(tmp_path, counts, then, outcome):
    with serving_course(built(tmp_path, TIMES + f"retry: fresh\ncounts: {counts}\n")) as site:
        ann = Pupil(site, quiz="one/")
        ann.draft(1, 1, 3)
        site.now = DUE + timedelta(hours=1)
        press(site, "001/?part=1d", "Set 1d", score="1")
        press(site, "001/", "Give the extension", cell=LATER)
        ann.earn(1, then)
        assert Queue(site).scores() == {"001": outcome}


@pytest.mark.parametrize("way", ["online", "draft", "file"])
def test_a_total_for_missing_work_does_not_pass_to_work_that_comes_later(tmp_path, way):
    with serving_course(term := built(tmp_path, "")) as site:
        site.press("one", "release")
        press(site, "001/", "Set the total", score="0")
        site.now = utc_now()
        if way == "file":
            term.grade(put(term.inbox / "late.txt", term["one"].sheet_for("001", 10)))
        else:
            (site.earn if way == "online" else site.draft)("001", "one", 10)
        site.press("one", "publish")
        assert Queue(site).scores() == {"001": "review"}
        assert Queue(site).open().press("Take the total away").scores() == {"001": 10}


@pytest.fixture
def hall(tmp_path):
    """An exam in two versions. Student 001 has earned 3 on the second, and 002 5 on the first."""
    term = Term.make(tmp_path, {"one": TIMES, "two": ""})
    edit(term.file, "one.yaml}", "one.yaml, versions: 2}")
    term.build()
    with serving_course(term) as site:
        versions = site.served.rooms()["one"].state.class_list.versions
        keys = rows(term["one"].out / "private" / "key.csv")
        for id, seat, score in zip(("002", "001"), versions, (5, 3), strict=True):
            key = {r["label"]: r["answer"] for r in keys if r["paper"] == seat.code}
            put(term.inbox / f"{id}.txt", sheet(seat.code, {"student": id} | earning(score, key)))
        term.grade(term.inbox)
        yield site


@pytest.mark.parametrize("newcomer", ["", "001,New Comer,new@example.edu,A\n"])
def test_decisions_in_a_hall_follow_a_corrected_id(hall, newcomer):
    term, roster = hall.term, hall.term.folder / "roster.csv"
    press(hall, "001/?part=1d", "Set 1d", score="4")
    press(hall, "003/", "Excuse this student")
    hall.press("one", "publish")
    paper = hall.served.rooms()["one"].state.class_list.versions[1].code
    hall.post("001", "one/feedback", {"paper": paper, "label": "1a", "text": "Look again."})
    edit(roster, "\n001,", "\n101,")
    edit(roster, "\n003,", "\n103,")
    term.build()
    put(roster, roster.read_text() + newcomer)
    term.build()
    assert Queue(hall).scores() == {"101": 7, "002": 5, "103": "excused"}
    assert "Student 001 (101)" in Queue(hall).open().text


def test_a_total_in_a_hall_outlasts_the_sheet_that_named_the_version(hall):
    press(hall, "001/", "Set the total", score="8")
    state = hall.served.rooms()["one"].state
    hall.term.grade(withdraw=[state.sorted.work["001"][0].receipt])
    assert hall.term.column("one")["001"] == 8
    assert "Set by the instructor" in words(hall.desk("one/students/001/"))


def test_publishing_in_a_hall_leaves_out_only_the_student_who_has_more_time(hall):
    press(hall, "003/", "Give the extension", cell=LATER)
    hall.press("one", "publish")
    shown = {id: hall.get(id, "one/feedback").status_code for id in ("001", "002", "003")}
    assert shown == {"001": 200, "002": 200, "003": 403}
    assert "Published the marks to 2 students" in words(hall.desk("one/"))


@pytest.mark.parametrize("is_in_file", [False, True])
def test_a_mark_for_one_attempt_does_not_hide_a_better_one(tmp_path, is_in_file):
    with serving_course(term := built(tmp_path, TIMES + "counts: best\n")) as site:
        key = term["one"].key()["001"]
        site.submit("001", "one", key | {"1d": "7"})
        if is_in_file:
            put(term["one"].out / "private" / "overrides.csv", "student,label,score\n001,1d,0\n")
        else:
            press(site, "001/?part=1d", "Set 1d", score="0")
        site.submit("001", "one", earning(3, key))
        assert Queue(site).scores() == {"001": 6}
        site.earn("001", "one", 7)
        assert Queue(site).scores() == {"001": "review"}


def test_a_move_to_another_section_does_not_make_past_work_late(tmp_path):
    times = "due: 2020-03-02 17:00 UTC\nsections:\n  B: {due: 2020-03-09 17:00}\n"
    term = built(tmp_path, times + "late: {per_day: 0.1, days: 3}\n")
    with serving_course(term) as site:
        site.now = DUE.replace(year=2020, day=9, hour=12)
        site.press("one", "release")
        site.earn("002", "one", 7)
    edit(tmp_path / "roster.csv", "s002@example.edu,B", "s002@example.edu,A")
    edit(tmp_path / "roster.csv", "s003@example.edu,A", "s003@example.edu,B")
    assert "keep the times of their earlier section: Student 002" in " ".join(term.build().notes)
    term.build()
    term.grade()
    assert (term.table()["002"]["section"], term.column("one")["002"]) == ("A", 7)
    edit(term["one"].quiz, "2020-03-02", "2077-03-02")
    edit(term["one"].quiz, "2020-03-09", "2077-03-09")
    term.build()
    with serving_course(term) as site:
        assert "due on Tuesday 2 March 2077" in words(site.desk("one/students/002/"))


def test_a_lower_mark_for_a_homework_draft_is_not_undone_by_its_copy(tmp_path):
    """Opening a draft during the late days keeps a copy of it as it was due."""
    rules = "retry: fresh\ncounts: best\nlate: {per_day: 0.1, days: 3}\n"
    with serving_course(built(tmp_path, TIMES + rules)) as site:
        ann = Pupil(site, quiz="one/")
        ann.draft(1, 1, 10)
        site.now = DUE + timedelta(hours=1)
        ann.page(1, 1)
        press(site, "001/?part=1d", "Set 1d", score="1")
        assert Queue(site).scores() == {"001": 7}
