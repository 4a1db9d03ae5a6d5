"""The rules behind a student's pages that need no browser."""

import re
import textwrap
import threading
from datetime import timedelta

import pytest

from classes import BOOT_SE, BOXES, SPREAD, Course, edit
from sites import DUE, listening, refusal, serving
from statquiz.execution import supervisor

CODE = "def boot_se(data, reps):\n    return 1"


def post(exam, page="", **form):
    return exam.app.test_client().post(f"/p/{exam.secrets['001']}/{page}", data=form)


def test_pasted_code_loses_its_fence_and_margin(exam):
    indented = textwrap.indent(CODE, "\t")
    for pasted in (
        indented,
        f"```python\n{CODE}\n```\n",
        f"\n  ```\n{indented}\n  ```".replace("\n", "\r\n"),
        f"~~~py\n{CODE}".replace("    ", "\xa0" * 4),
    ):
        reply = exam.draft("001", {"2a": pasted}).json
        assert (reply["boxes"]["2a"][0], reply["readings"]["2a"][0]) == (CODE, True)


def test_syntax_is_checked_without_running_anything(exam, tmp_path):
    def reading(code):
        return exam.draft("001", {"2a": code}).json["readings"]["2a"]

    assert reading(f"open({str(tmp_path / 'ran')!r}, 'w')")[0]
    assert not (tmp_path / "ran").exists()
    assert reading("lambda data, reps: 1")[0] and reading(f"%matplotlib inline\n{CODE}")[0]
    assert "line 3, “return x”" in reading("def f():\n    x = 1\nreturn x")[1]
    assert not any(reading(code)[0] for code in ("x = \0", "(" * 5000, "-" * 9000 + "1"))


def test_the_receipt_does_not_wait_for_code_which_is_run_once(
    tmp_path, isolation, monkeypatch, page
):
    course = Course.make(tmp_path, exercises={"boxes": BOXES, "spread": SPREAD}, students=1)
    edit(course.quiz, "questions:", "reveal: instant\nquestions:")
    course.build()
    gate, jobs, real = threading.Event(), [], supervisor.run_in

    def held(isolation, job):
        jobs.append(job)
        assert gate.wait(60)
        return real(isolation, job)

    monkeypatch.setattr(supervisor, "run_in", held)
    with serving(course) as site, listening(site) as address:
        post(site, action="submit", **{"2a": BOOT_SE})
        for _ in range(3):
            page.goto(f"{address}/p/{site.secrets['001']}/receipt")
            assert "the verdicts are coming" in page.inner_text("main")
        report = f"/i/{site.instructor}/results/"
        assert "Code is still being run for 1 paper" in site.app.test_client().get(report).text
        gate.set()
        page.get_by_text("Correct (1 of 1)").wait_for()
        after = site.app.test_client().get(report).text
        assert "Part by part" in after and "still being run" not in after
        assert (site.scores(), len(jobs)) == ({"001": 1}, 1)


def test_a_paper_with_no_attempts_left_shows_the_last_and_not_the_refused_one(exam):
    for number in ("11", "12", "13"):
        exam.submit("001", {"1a": number})
    page = exam.get("001").text
    assert re.findall(r'(not counted:</p>)?<p class="typed">(\d+)', page) == [
        ("", "12"),
        ("not counted:</p>", "13"),
    ]


def test_what_was_typed_late_counts_once_the_student_is_back_with_an_extension(exam):
    exam.now = DUE + timedelta(minutes=1)
    exam.draft("001", exam.course.key()["001"] | {"2a": ""})
    exam.course.rule("student,due\n001,2077-03-06 09:00\n", "students.csv")
    exam.get("001")
    exam.now += timedelta(days=2)
    exam.publish()
    assert exam.total("001") == "You scored 6 out of 7."


def test_nothing_is_asked_when_that_could_cost_the_attempt(exam):
    exam.submit("001", {"1a": "11"})
    form = {"action": "submit", "shown": "{}", "1a": "11", "3a": "33"}
    assert post(exam, **form).location == "check"
    exam.now = DUE - timedelta(seconds=10)
    assert post(exam, **form).location == "receipt"
    assert not exam.submissions("001")[1].hand_in.origin.is_confirmed


def test_a_confirmation_holds_only_for_the_answers_that_were_shown(exam):
    exam.draft("001", {"1a": "11"})
    confirmed = re.search(r'name="confirmed" value="(\w+)"', exam.get("001", "check").text)[1]
    exam.draft("001", {"1a": "12"})
    assert post(exam, action="submit", shown="{}", confirmed=confirmed).location == "check?merged"
    assert exam.submissions("001") == []


@pytest.mark.parametrize("edits", ["{", '[["1a", 5]]', '[["1a", "5", "me", {"me": 1}, NaN]]'])
def test_a_garbled_save_is_refused_in_plain_words(exam, edits):
    assert refusal(post(exam, "draft", edits=edits)) == (400, "That could not be saved")


def test_a_time_is_the_same_on_the_receipt_and_the_overview(course):
    with serving(course) as site:
        time = re.search(r"came in on (.*?)\.", site.submit("001", {"1a": "5"}).text)[1]
        assert time in site.overview()


def test_pages_lead_back_and_an_empty_report_says_why(exam):
    exam.draft("001", {"1a": "5"})
    report = exam.app.test_client().get(f"/i/{exam.instructor}/results/")
    assert "There is no report yet" in report.text
    assert '<a href="./">Back' in exam.get("001", "nowhere").text
    exam.publish()
    assert '<a href="./">Back to your paper' in exam.get("001", "feedback").text
