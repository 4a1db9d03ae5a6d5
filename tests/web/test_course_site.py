"""A served course: one link for each student, and what it shows."""

from datetime import timedelta

import pytest

from classes import edit, put
from sites import DUE, TIMES, serving
from terms import Term, serving_course, words

SECTIONS = TIMES + "sections:\n  b: {opens: 2077-03-06 09:00, due: 2077-03-06 17:00}\n"
COMING = "opens: 2077-04-01 09:00 America/Chicago\n"


@pytest.fixture
def term(tmp_path):
    made = Term.make(tmp_path, {"one": TIMES, "two": SECTIONS, "later": COMING, "secret": ""})
    made.build()
    return made


def test_one_link_shows_what_is_open_and_coming_and_hides_the_rest(term):
    with serving_course(term) as site:
        opened, coming = words(site.get("002")).split("Coming up")
        assert ("Quiz one" in opened, "Quiz two" in coming, "Quiz later" in coming) == (True,) * 3
        assert "Due on Saturday 6 March 2077 at 17:00 CST" in coming
        assert "secret" not in site.get("002").text.partition("<body>")[2]
        for page in ("", "check", "receipt", "feedback"):
            assert site.get("002", f"secret/{page}").status_code == 404
            assert site.get("002", f"two/{page}").status_code == 403
        assert site.earn("002", "secret", 5).status_code == 404
        site.press("secret", "release")
        assert "Handed in" in words(site.earn("002", "secret", 5))
        assert "Quiz secret Handed in" in words(site.get("002"))


def test_the_running_total_has_only_what_is_published(term):
    with serving_course(term) as site:
        site.earn("001", "one", 8)
        site.earn("001", "two", 5)
        assert "total" not in words(site.get("001"))
        site.now = DUE + timedelta(minutes=1)
        site.press("one", "publish")
        assert "Your running total is 80%." in words(site.get("001"))
        assert "Missing: 0 of 10" in words(site.get("003"))
        site.press("two", "publish")
        assert "Your running total is 65%." in words(site.get("001"))
    term.grade()
    assert term.column("total")["001"] == 65


def test_publishing_does_not_close_a_quiz_for_a_later_section(term):
    with serving_course(term) as site:
        site.now = DUE + timedelta(minutes=1)
        site.press("two", "publish")
        assert site.get("001", "two/feedback").status_code == 200
        site.now = DUE + timedelta(hours=23)
        assert site.get("002", "two/feedback").status_code == 403
        assert "Handed in" in words(site.earn("002", "two", 5))


def test_the_class_and_the_quizzes_change_while_the_server_runs(term):
    with serving_course(term) as site:
        before = dict(site.secrets)
        term.enrol(["001", "003", "004"])
        edit(term.folder / "roster.csv", "003,Student", "903,Student")
        put(term["new"].quiz, f"title: Quiz new\nquestions: [sums]\n{TIMES}")
        edit(term.file, "quizzes:\n", "quizzes:\n  new: new.yaml\n")
        assert "has not been built" in words(site.desk())
        assert site.get("001", "one/").status_code == 200
        term.build()
        assert [site.get("002", page).status_code for page in ("", "one/")] == [404, 404]
        site.relink()
        assert (site.secrets["001"], site.secrets["903"]) == (before["001"], before["003"])
        for student in ("001", "903", "004"):
            assert "Handed in" in words(site.earn(student, "new", 5))
        assert "3 of 3 handed in" in words(site.desk())


def test_a_replaced_link_opens_no_quiz(term):
    with serving_course(term) as site:
        old, client = site.secrets["001"], site.app.test_client()
        site.relink("001")
        assert [client.get(f"/p/{old}/{page}").status_code for page in ("", "one/")] == [404, 404]
        assert site.get("001", "one/").status_code == 200


def test_a_link_opens_only_its_own_side(term):
    with serving_course(term) as site:
        client, student = site.app.test_client(), site.secrets["001"]
        for page in ("", "one/", "one/results/", "one/results/copying/", "-/results/"):
            assert client.get(f"/i/{student}/{page}").status_code == 404
        for action in ("release", "publish", "hide", "unpublish"):
            assert client.post(f"/i/{student}/secret/{action}").status_code == 404
        assert client.get(f"/p/{site.instructor}/").status_code == 404
        assert term["one"].codes()["001"] in site.get("001", "one/").text


def test_links_that_were_sent_for_a_quiz_open_the_course_that_it_joins(tmp_path):
    term = Term.make(tmp_path, {"one": TIMES, "two": TIMES})
    term["one"].build()
    with serving(term["one"]) as alone:
        sent = alone.secrets
    term.build()
    with serving_course(term) as site:
        assert site.secrets == sent


def test_a_halls_exam_has_only_its_marks_online(tmp_path):
    term = Term.make(tmp_path, {"one": TIMES, "exam": TIMES})
    edit(term.file, "exam.yaml", "exam.yaml, versions: 2")
    term.build()
    term["exam"].rule("student,label,score\n001,total,7\n")
    with serving_course(term) as site:
        assert "Quiz exam On paper" in words(site.get("001"))
        assert site.get("001", "exam/").status_code == 403
        assert site.post("001", "exam/draft", {"1a": "5"}).status_code == 403
        site.press("exam", "publish")
        assert "You scored 7 out of 10" in words(site.get("001", "exam/feedback"))
