"""What reaches the platform's gradebook, and when."""

import os
from datetime import timedelta
from email.utils import format_datetime

import pytest

import statquiz
from classes import put
from lti_course import fields, forms, with_platform
from lti_platform import SPEC
from sites import DUE
from terms import Term, words

CANVAS = "https://canvas.instructure.com/lti/submission"


@pytest.fixture
def answered(lms):
    """001 has earned 8 in the quiz `one`, 002 has earned 5, and 003 has not come."""
    lms.earn("u001", 0, "001", 8)
    lms.earn("u002", 0, "002", 5)
    return lms


def cells(lms, column=0):
    return lms.platform.columns[column].cells


def override(lms, rows):
    put(lms.site.term["one"].out / "private" / "overrides.csv", f"student,label,score\n{rows}")


def test_scores_go_once_published_and_again_only_when_they_change(answered):
    lms = answered
    lms.wait(hours=2)
    assert "scores" not in lms.platform.calls
    lms.publish("one")
    assert cells(lms) == {"u001": 8, "u002": 5, "u003": 0}
    for score in (9, 10, 9):  # All within one second.
        override(lms, f"001,total,{score}\n")
        lms.wait()
        assert cells(lms)["u001"] == score
    lms.restart()
    lms.wait(hours=2)
    assert lms.platform.calls.count("scores") == 3 + 3
    assert cells(lms, 1) == {}
    first, *later = lms.platform.columns[0].messages["u001"]
    assert first["submission"] == {"submittedAt": "2077-03-05T22:00:00.000+00:00"}
    assert [each[CANVAS]["new_submission"] for each in (first, *later)] == [True] + [False] * 3


def test_a_decision_at_the_desk_goes_too_and_a_student_who_returns_gets_their_score_back(answered):
    lms = answered
    lms.publish("one")
    page = lms.site.desk("one/students/002/")
    (form,) = (each for each in forms(page) if each.find("button", string="Set the total"))
    button = form.find("button", string="Set the total")
    typed = {"score": "6.5", button["name"]: button["value"]}
    lms.browser.post(page.request.path, data=fields(form) | typed)
    lms.wait()
    assert cells(lms)["u002"] == 6.5
    away = lms.users.pop("u002")
    del cells(lms)["u002"]
    lms.wait(minutes=15)
    assert "could not be sent" not in words(lms.site.desk())
    lms.users["u002"] = away
    lms.wait(minutes=15)
    assert cells(lms)["u002"] == 6.5


def test_the_maximum_is_the_quizs_whatever_the_columns_is(answered):
    answered.platform.columns[0].maximum = 100
    answered.publish("one")
    assert cells(answered) == {"u001": 80, "u002": 50, "u003": 0}
    assert "out of 100, not 10" in words(answered.desk())


def test_a_held_score_is_not_sent_and_one_that_becomes_held_is_taken_out(answered):
    lms, term = answered, answered.site.term

    def hand_in_two_sheets(student):
        sheets = (
            put(term.inbox / f"{student}-{n}.txt", term["one"].sheet_for(student, n))
            for n in (3, 4)
        )
        graded = term.grade(*sheets).quizzes["one"].grades
        assert [each.status for each in graded if each.student.id == student] == ["review"]

    hand_in_two_sheets("003")
    cells(lms)["u003"] = 7  # The teacher typed this into the gradebook.
    lms.publish("one")
    assert cells(lms) == {"u001": 8, "u002": 5, "u003": 7}
    hand_in_two_sheets("001")
    lms.wait()
    assert cells(lms) == {"u002": 5, "u003": 7}
    override(lms, "001,total,4\n003,total,3\n")
    lms.wait()
    assert cells(lms) == {"u001": 4, "u002": 5, "u003": 3}


def test_taking_marks_back_and_excusing_empty_the_cells(answered):
    lms = answered
    lms.publish("one")
    lms.site.term.allow("student,excused\n003,yes\n")
    lms.wait()
    assert cells(lms) == {"u001": 8, "u002": 5}
    lms.site.press("one", "unpublish")
    lms.wait()
    assert cells(lms) == {}
    lms.publish("one")
    assert cells(lms) == {"u001": 8, "u002": 5}


def test_a_spoilt_file_leaves_the_gradebook_as_it_is(answered):
    answered.publish("one")
    override(answered, "001,total,lots\n")
    answered.wait()
    assert cells(answered) == {"u001": 8, "u002": 5, "u003": 0}
    assert "Nothing is sent until" in words(answered.desk())


def test_late_work_goes_with_its_penalty(lms):
    lms.site.now = DUE + timedelta(hours=25)
    lms.earn("u001", 1, "001", 9)
    lms.site.now = DUE + timedelta(days=4)
    lms.publish("two")
    assert cells(lms, 1)["u001"] == 9 - 2


def test_what_was_graded_while_the_server_was_down_goes_when_it_is_back(answered):
    lms, term = answered, answered.site.term
    lms.platform.faults["scores"] = [("", 503)]
    lms.publish("one")
    lms.close()
    sheet = put(term.inbox / "003.txt", term["one"].sheet_for("003", 6))
    term["one"].grade(sheet, count=str(sheet))
    override(lms, "002,total,7\n")
    lms.restart()
    lms.wait(seconds=9)
    assert cells(lms) == {}
    lms.wait(seconds=1)
    assert cells(lms) == {"u001": 8, "u002": 7, "u003": 6}


def test_failures_are_shown_and_tried_again_less_and_less_often(answered):
    lms = answered
    lms.platform.faults["scores"] = [("<html>", 500), ("", 502), ("Rate Limit Exceeded", 403)]
    lms.publish("one")
    assert "3 scores could not be sent to Canvas" in words(lms.site.desk())
    assert "Canvas answered 500." in words(lms.desk())
    tries = []
    for second in range(5, 100, 5):
        before = lms.platform.calls.count("scores")
        lms.wait(seconds=5)
        tries += [second] * (lms.platform.calls.count("scores") - before)
    assert tries == [10, 30, 70, 70, 70]
    assert cells(lms) == {"u001": 8, "u002": 5, "u003": 0}
    assert "could not be sent" not in words(lms.site.desk())


@pytest.mark.parametrize("is_date", [False, True])
def test_retry_after_is_obeyed(answered, is_date):
    lms, then = answered, DUE + timedelta(minutes=1, seconds=600)
    wait = format_datetime(then, usegmt=True) if is_date else "600"
    lms.platform.faults["scores"] = [("", 429, {"Retry-After": wait})]
    lms.publish("one")
    lms.wait(seconds=599)
    assert lms.platform.calls.count("scores") == 1
    lms.wait(seconds=1)
    assert len(cells(lms)) == 3


def test_one_refused_score_keeps_no_other_waiting_and_a_withdrawn_token_is_replaced(answered):
    lms = answered
    lms.platform.faults["scores"] = [({"error": "Locked"}, 422)]
    lms.publish("one")
    assert cells(lms) == {"u002": 5, "u003": 0}
    assert "Locked" in words(lms.desk()) and "Student 001 (001) in one" in words(lms.desk())
    lms.platform.tokens.clear()
    lms.press("Check with Canvas now")
    assert cells(lms)["u001"] == 8


def test_a_reply_that_was_lost_cannot_leave_a_stale_score(answered):
    lms = answered
    lms.publish("one")
    lms.platform.faults["scores"] = [("", 504)]
    override(lms, "001,total,10\n")
    lms.wait()
    cells(lms)["u001"] = 10  # The gateway gave up, but the platform took it.
    override(lms, "")
    lms.wait(minutes=1)
    assert cells(lms)["u001"] == 8


def test_columns_that_are_doubled_deleted_or_given_another_quiz(answered):
    lms = answered
    lms.pick("one")
    lms.publish("one")
    assert cells(lms, 3) == cells(lms) == {"u001": 8, "u002": 5, "u003": 0}
    assert "two columns" in words(lms.desk())
    lms.platform.columns[3].custom = {"statquiz_quiz": "two"}
    lms.open("tea", 3)
    lms.wait(minutes=15)
    assert cells(lms, 3) == {}
    lms.platform.columns[0].course = "deleted"
    lms.wait(minutes=15)
    override(lms, "001,total,10\n")
    lms.wait()
    assert "Quiz one No column yet" in words(lms.desk())
    assert "not there yet" not in words(lms.desk())


def test_a_quiz_in_a_hall_is_sent_though_nobody_opened_it(tmp_path):
    hall = Term.make(tmp_path / "hall", {"exam": "", "one": ""})
    hall.file.write_text(hall.file.read_text().replace("exam.yaml", "exam.yaml, versions: 1"))
    hall.build()
    put(hall["exam"].out / "private" / "overrides.csv", "student,label,score\n002,total,6\n")
    with with_platform(hall) as lms:
        lms.register()
        lms.connect()
        lms.pick("exam")
        lms.publish("exam")
        assert cells(lms) == {"u001": 0, "u002": 6, "u003": 0}
        assert lms.open("u002", 0).request.path.endswith("/exam/feedback")


def test_no_address_but_the_platforms_is_called(answered, stranger):
    lms, platform = answered, answered.platform
    platform.next_page_at = stranger.url
    lms.wait(minutes=15)
    assert f"named {stranger.url}, which is not one of its" in words(lms.desk())
    platform.next_page_at = None
    for view in ("keys", "token", "members", "items", "scores"):
        platform.faults[view] = [("", 307, {"Location": f"{stranger.url}/keys"})]
    lms.wait(hours=2)
    lms.open("tea")
    lms.publish("one")
    lms.wait(hours=2)
    assert not any(platform.faults.values())
    host = stranger.url.removeprefix("http://")
    for url in (stranger.url, f"{platform.url}@{host}", f"{stranger.url}\\@{platform.url[7:]}"):
        services = {"context_memberships_url": url, "lineitems": url, "lineitem": f"{url}/9"}
        claims = ("lti-nrps/claim/namesroleservice", "lti-ags/claim/endpoint")
        lms.open("tea", 0, {f"{SPEC}/{each}": services for each in claims})
        lms.wait(minutes=15)
        assert "did not go there" in words(lms.desk())


def test_a_restored_course_keeps_its_key_and_sends_nothing_until_told(answered, tmp_path):
    lms, term = answered, answered.site.term
    lms.publish("one")
    file = statquiz.backup(term.file, out=tmp_path / "backups").file
    override(lms, "001,total,10\n")
    lms.wait(minutes=1)
    lms.close()
    term.folder.rename(tmp_path / "lost")
    statquiz.restore(file, term.folder)
    if os.name == "posix":  # Windows has no such modes.
        for folder in (tmp_path / "lost", term.folder):
            assert (folder / "private" / "lti.sqlite").stat().st_mode & 0o077 == 0
    override(lms, "002,total,6\n")
    lms.restart()
    lms.wait(minutes=1)
    assert lms.open("u001", 0).status_code == 200
    assert cells(lms) == {"u001": 10, "u002": 5, "u003": 0}
    assert "No scores go to Canvas from this copy" in words(lms.site.desk())
    lms.press("Send the scores from this copy")
    assert cells(lms) == {"u001": 8, "u002": 6, "u003": 0}
    lms.restart(Term(tmp_path / "lost"))
    assert "No scores are being sent" in words(lms.desk())
