"""The instructor's lists of students, and the page of each."""

import re
from datetime import timedelta
from urllib.parse import quote, urljoin

import pytest
from bs4 import BeautifulSoup

import statquiz
from accessibility import violations
from classes import Course, archive, edit, put
from essays import add_assistant
from homeworks import Pupil, homework
from sites import DUE, TIMES, listening, sent_by, serving
from statquiz.storage.desk import Decided, Kind
from statquiz.web.instructor.students import listing
from terms import Term, earning, serving_course, words

LATE = "late: {per_day: 0.1, days: 3}\n"
ANN = "one/students/001/"


@pytest.fixture
def site(tmp_path):
    """Student 001 has earned 3 of 10 in `one`. `two` is timed, and `three` is not released."""
    quizzes = {"one": TIMES + LATE, "two": TIMES + "time_limit: 20\n", "three": ""}
    term = Term.make(tmp_path, quizzes)
    term.build()
    with serving_course(term) as served:
        served.earn("001", "one", 3)
        yield served


def soup(response):
    return BeautifulSoup(response.text, "html.parser")


def form_of(site, page, button):
    return sent_by(site.desk(page), button)


def send(site, page, form):
    address = f"/i/{site.instructor}/{page.partition('?')[0]}"
    client = site.app.test_client()
    response = client.post(address, data=form)
    return client.get(urljoin(address, response.location)) if response.location else response


def press(site, page, button, **typed):
    return send(site, page, form_of(site, page, button) | typed)


def graded(site, quiz="one"):
    site.term.grade()
    return site.term[quiz].scores()["001"]


def log(site, quiz="one"):
    return site.served.rooms()[quiz].record.desk.history()


def names(response):
    return [each.text for each in soup(response).select("tbody bdi")]


@pytest.mark.parametrize("scripts", [True, False])
def test_an_instructor_looks_after_a_student(site, browser, scripts):
    context = browser.new_context(java_script_enabled=scripts, timezone_id="Asia/Tokyo")
    context.set_default_timeout(15_000)
    page, found = context.new_page(), []

    def click(role, name):
        page.get_by_role(role, name=name).first.click()

    def check():
        found.extend(violations(page) if scripts else [])

    with context, listening(site) as address:
        page.goto(f"{address}/i/{site.instructor}/one/")
        check()
        page.get_by_label("Name, ID").fill("001")
        click("button", "Search")
        click("link", "Student 001")
        click("link", "Explain or change 1d")
        page.get_by_label("Points, of 4").fill("2,5")
        click("button", "Set 1d")
        assert page.inner_text(".total").startswith("5.5 of 10")
        click("link", "Explain or change 1d")
        explained = statquiz.explain(site.term["one"].out, "001", "1d")
        assert page.text_content(".explanation") == explained
        page.get_by_label("Due, in America/Chicago").fill("2077-03-20T08:30")
        click("button", "Give the extension")
        assert "Due on Saturday 20 March 2077 at 08:30 CDT" in words(site.get("001"))
        click("button", "Excuse this student")
        assert graded(site) == "excused"
        click("button", "Undo: Excuse")
        assert graded(site) == 5.5
        page.get_by_text("Issue a make-up paper").click()
        click("button", "Issue the make-up paper")
        assert graded(site) == "review"  # It waits for the make-up to be handed in.
        click("link", "Explain or change 1a")
        check()
        click("link", "Their term so far")
        assert f"http://localhost/p/{site.secrets['001']}/" in page.inner_text("main")
        check()
        click("link", "Students")
        click("link", "Total")
        check()
    assert found == []


def test_a_score_is_for_the_answer_that_was_shown(site):
    part = form_of(site, f"{ANN}?part=1d", "Set 1d") | {"score": "4", "comment": "Well argued"}
    other = form_of(site, f"{ANN}?part=1c", "Set 1c") | {"score": "1"}
    total = form_of(site, ANN, "Set the total") | {"score": "9"}
    site.submit("001", "one", earning(3, site.term["one"].key()["001"]) | {"1d": "8"})
    for form in (total, part):
        refused = send(site, ANN, form)
        assert (refused.status_code, "has changed" in words(refused)) == (400, True)
    assert soup(refused).select_one("#part [name=comment]")["value"] == "Well argued"
    send(site, ANN, other)
    send(site, ANN, other)
    assert (len(log(site)), graded(site)) == (1, 1)
    press(site, ANN, "Set the total", score="9")
    assert graded(site) == 9


def test_extra_time_and_days_late_count(site):
    press(site, "two/students/001/", "Give extra time", cell="1.5")
    assert "You have 30 minutes" in words(site.get("001"))
    site.now = DUE + timedelta(hours=25)
    site.earn("002", "one", 10)
    assert "8 of 10" in words(site.desk("one/students/002/"))
    assert "9 of 10" in words(press(site, "one/students/002/", "Set the days late", cell="1"))


def test_bad_input_is_refused_in_words(site):
    for button, typed, said in [
        ("Set 1d", {"score": "5"}, "This is worth 4"),
        ("Set 1d", {"score": "nan"}, "is not a score"),
        ("Set 1d", {"score": "1", "label": "9z"}, "9z"),
        ("Give the extension", {"cell": "tomorrow"}, "is not a date and time"),
        ("Give the extension", {"cell": "0077-03-09T10:00"}, "is not a date and time"),
        ("Give the extension", {"cell": "2077-03-14T02:30"}, "skip that hour"),
        ("Give the extension", {"cell": "2077-03-05T12:00"}, "earlier than"),
        ("Set the opening time", {"cell": "2077-03-06T12:00"}, "due before it opens"),
        ("Set the days late", {"cell": "-1"}, "is not a number of days"),
        ("Set the days late", {"cell": "1", "column": "fame"}, "Nothing was given"),
        ("Issue the make-up paper", {"sitting": "x"}, "out of date"),
    ]:
        refused = press(site, f"{ANN}?part=1d", button, **typed)
        assert refused.status_code == 400
        assert said in soup(refused).find(role="alert").text
    assert log(site) == []


@pytest.mark.parametrize(
    ("due", "cell"),
    [
        ("2077-03-05 17:00 Asia/Kolkata", "2077-04-03 10:00 Asia/Kolkata"),
        ("2077-03-05 17:00 -03:30", "2077-04-03 10:00 -0330"),
    ],
)
def test_a_time_is_stored_with_the_quizs_zone(tmp_path, due, cell):
    term = Term.make(tmp_path, {"one": f"due: {due}\n"}, students=1)
    term.build()
    with serving_course(term) as site:
        page = press(site, ANN, "Give the extension", cell="2077-04-03T10:00")
        assert "is due on Saturday 3 April 2077 at 10:00" in words(page)
        assert log(site)[0].decided.value == {"cell": cell}


def test_what_a_file_sets_is_shown_and_not_offered(site):
    forms = [form_of(site, f"{ANN}?part=1d", each) for each in ("Set 1d", "Give the extension")]
    site.term["one"].rule("student,label,score\n001,1d,2\n")
    own = put(site.term["one"].out / "private/students.csv", "student,days_late\n001,2\n")
    shared = site.term.allow("student,due\n001,2077-03-09 10:00\n")
    page = soup(site.desk(f"{ANN}?part=1d"))
    for card, file, value in [
        ("part", own.with_name("overrides.csv"), "gives 1d 2 points"),
        ("due", shared, "9 March 2077 at 10:00"),
        ("days_late", own, "2 days late"),
    ]:
        assert str(file) in page.find(id=card).text
        assert value in page.find(id=card).text
        assert not page.find(id=card).form
    assert [send(site, ANN, each | {"score": "1"}).status_code for each in forms] == [400, 400]


def test_a_make_up_is_issued_once_and_takes_in_no_edit(site):
    quiz, form = site.term["one"], form_of(site, ANN, "Issue the make-up paper")
    before = quiz.codes()
    edit(quiz.quiz, "Quiz one", "Quiz 1")
    assert "has been edited" in words(send(site, ANN, form))
    assert quiz.codes() == before
    edit(quiz.quiz, "Quiz 1", "Quiz one")
    send(site, ANN, form)
    code = quiz.codes()["001"]
    page = words(send(site, ANN, form))
    assert before != quiz.codes() == before | {"001": code}
    assert page.count(f"Issued the make-up paper {code}") == 1
    site.earn("001", "one", 6)
    assert graded(site) == 6


def test_the_history_has_each_hand_in_with_its_fate_and_file(site):
    site.now += timedelta(minutes=5)
    site.earn("001", "one", 6)
    site.draft("001", "one", 10)
    sheet = site.term["one"].sheet_for("002", 4)
    site.term["one"].grade(archive(site.term.folder / "in.zip", {"<b>.txt": sheet}))
    lines = [" ".join(each.text.split()) for each in soup(site.desk(ANN)).select(".history > li")]
    assert len(lines) == 3
    assert "16:05 CST Last saved a draft Not handed in" in lines[0]
    assert "16:05 CST Handed in online Counts" in lines[1]
    assert "16:00 CST Handed in online Replaced" in lines[2]
    theirs = site.desk("one/students/002/")
    assert "<b>.txt Counts" in words(theirs)
    link = soup(theirs).find("a", string="Download")["href"]
    file = site.desk(f"one/students/002/{link[2:]}")
    assert (file.data, file.mimetype) == (sheet.encode(), "application/octet-stream")
    assert file.headers["Content-Disposition"].startswith("attachment")
    assert site.desk(ANN + link[2:]).status_code == 404
    site.post("001", "two/start")
    assert "Their time ends on Friday 5 March 2077 at 16:25" in words(site.desk("-/students/001/"))


def test_the_history_of_a_homework_has_every_try(tmp_path):
    with serving(homework(tmp_path)) as site:
        Pupil(site, "001").earn(1, 3, 10)
        page = site.app.test_client().get(f"/i/{site.instructor}/students/001/?part=1a")
        assert re.search(
            "try 2 at question 1 online Counts.*earned 10 of.*try 1.*earned 3", words(page)
        )
        assert f"/p/{site.secrets['001']}/" in words(page)


def test_the_lists_are_searched_sorted_and_paged(site, monkeypatch):
    site.earn("003", "one", 10)
    ann, bo, cy = (f"Student 00{n}" for n in "123")
    assert names(site.desk("one/?sort=-score")) == [cy, ann, bo]
    assert names(site.desk("one/?sort=score")) == [ann, cy, bo]
    assert names(site.desk("one/?show=Nothing+handed+in")) == [bo]
    assert names(site.desk("-/students/?q=S003@+stúdent")) == [cy]
    assert "No student fits" in words(site.desk("one/?q=zzz&sort=x&page=x&show=x"))
    site.now = DUE + timedelta(days=9)  # `two` is now missing, and counts as 0.
    assert "Student 001 001 A 1 missing 1 15.00%" in words(site.desk("-/students/"))
    assert "total so far is 50%" in words(site.desk("-/students/003/"))
    monkeypatch.setattr(listing, "PAGE_LENGTH", 2)
    after = soup(site.desk("-/students/?sort=-total")).find("a", string="Next page")["href"]
    assert names(site.desk(f"-/students/{after}")) == [bo]


def test_any_id_has_a_page_and_names_stay_text(tmp_path):
    ids = ["CS/21/7", "..", "a~2Fb", "é ?#%"]
    course = Course.make(tmp_path)
    put(course.roster, "id,name\n" + "".join(f"{id},<i>N{n}</i>\n" for n, id in enumerate(ids)))
    course.build()
    with serving(course) as site:
        client, top = site.app.test_client(), f"/i/{site.instructor}/"
        links = [urljoin(top, each["href"]) for each in soup(client.get(top)).select("tbody a")]
        for n, link in enumerate(links):
            page = soup(client.get(link))
            assert page.h1.text == f"<i>N{n}</i>"
            assert urljoin(link, page.select_one(".tabs a")["href"]) == top
        assert len(links) == len(ids)
        for safe in ("", "/"):
            plain = f"{top}students/{quote(ids[0], safe=safe)}/"
            assert urljoin(plain, client.get(plain).location) == links[0]


def test_releasing_and_publishing_are_logged_once_each(site):
    for action in ("release", "publish", "unpublish"):
        site.press("three", action)
        site.press("three", action)
    assert [(each.decided.value["words"], each.who) for each in log(site, "three")] == [
        ("Released the quiz.", "the instructor"),
        ("Published the marks to 3 students.", "the instructor"),
        ("Took the marks back from 3 students.", "the instructor"),
    ]
    assert "Released the quiz. By the instructor, on" in words(site.desk("three/"))
    edit(site.term["three"].quiz, "questions:", "retry: fresh\nquestions:")
    site.term.build()  # Nobody has begun it, so it can still become a homework.


def test_only_the_instructors_own_browser_gets_in(site):
    client, form = site.app.test_client(), form_of(site, ANN, "Excuse this student")
    for secret in (site.secrets["001"], add_assistant(site, "Bo", "-/assistants/"), "wrong"):
        for page in (
            "one/",
            "one/students/",
            ANN,
            f"{ANN}?file=X",
            "-/students/",
            "-/students/001/",
        ):
            assert client.get(f"/i/{secret}/{page}").status_code == 404
        assert client.post(f"/i/{secret}/{ANN}", data=form).status_code == 404
    other = {"Sec-Fetch-Site": "cross-site"}
    assert client.post(f"/i/{site.instructor}/{ANN}", data=form, headers=other).status_code == 403
    assert log(site) == []
    send(site, ANN, form)
    assert (
        send(site, "one/students/002/", {"undo": f"desk-{log(site)[0].batch}"}).status_code == 400
    )
    assert graded(site) == "excused"


def test_a_mark_that_was_given_to_several_is_not_undone_from_the_page_of_one(site):
    codes = site.term["one"].codes().values()
    marks = [Decided(Kind.MARK, code, code, "1d", {"score": 4}) for code in codes]
    batch = site.served.rooms()["one"].record.desk.add("Bo", marks)
    page = site.desk(f"{ANN}?part=1d")
    assert "Gave 1d 4 points. By Bo. It can be undone on the History page." in words(page)
    assert not soup(page).select(".undo")
    assert send(site, ANN, {"undo": f"desk-{batch}"}).status_code == 400
    assert graded(site) == 7
