"""The Scans page of the desk: in Chromium from an upload to grades, and its refusals."""

import re
import shutil

import pytest
from bs4 import BeautifulSoup

from accessibility import violations
from classes import Course
from exam_room import (
    POINTS,
    WORDS,
    Filled,
    Struck,
    back,
    printed_exam,
    result_of,
    sit,
    stack,
    torn,
    unsure,
    waiting,
)
from scans_desk import Desk
from sites import listening, serving
from statquiz.grading.quiz_state import QuizState
from statquiz.mail.letters import feedback
from statquiz.storage.assistants import Assistants

pytestmark = pytest.mark.slow

ANN, BOB, CY = "550061", "550067", "204819"
RIGHT = POINTS - 2


def test_a_scanned_hall_goes_through_the_desk_to_grades(tmp_path, page):
    options = {"versions": 1, "roster": tmp_path / "roster.csv", "answer_sheet": True}
    hall = printed_exam(tmp_path, ids=[ANN, BOB, CY], **options)
    ((code, key),) = hall.key(by="paper").items()
    taken_back = Filled(key["1c"], "ABC".replace(key["1c"], "")[0])
    written = {
        ANN: key | {"1a": "4417", "1c": taken_back, "1e": WORDS},
        BOB: key | {"1b": Struck(key["1b"]), "1e": ""},
        CY: key | {"1e": ""},
    }
    ann, bob, cy = (sit(hall, code, answers, id=id)[0] for id, answers in written.items())
    hall.grade(stack(tmp_path / "scans.pdf", [bob, back(bob), ann, torn(cy)]), jobs=1)
    heading, box = page.locator("#matter"), page.locator("input.reading")

    def press(*keys, typing=""):
        page.keyboard.type(typing)
        for each in keys[:-1]:
            page.keyboard.press(each)
        with page.expect_navigation():
            page.keyboard.press(keys[-1])

    with serving(hall) as site, listening(site) as address:
        page.goto(f"{address}/i/{site.instructor}/")
        page.get_by_role("link", name="See to the scans").click()
        assert (box.input_value(), violations(page)) == (BOB, [])
        assert f"much like it: Student {ANN}" in page.inner_text("main")
        press("Enter")
        press("ArrowUp")
        assert "Undone" in page.inner_text(".done") and box.input_value() == BOB
        press("Enter")
        press("Enter")
        assert "no code that can be read" in page.inner_text("article")
        box.fill(CY)
        page.get_by_label("Its page number").fill("1")
        page.get_by_label("Its version").select_option(code)
        press("Enter")
        proposed = {}
        while heading.count():
            label, id = re.fullmatch(r"(\w+) of .*\((\d+)\)", heading.inner_text()).groups()
            proposed[id, label] = box.input_value()
            if (id, label) == (BOB, "1b"):
                page.set_viewport_size({"width": 375, "height": 800})
                assert violations(page) == []
                assert page.evaluate("document.documentElement.scrollWidth") == 375
                press("Backspace", "Enter")
            else:
                press("Enter", typing=key[label] if id == CY else "")
        assert (proposed[ANN, "1a"], proposed[ANN, "1c"], proposed[CY, "1a"]) == (
            "4417",
            key["1c"],
            "?",
        )
        page.get_by_role("link", name="Mark them").click()
        page.locator("main a[href*=why]").first.click()
        for _ in (ANN, CY):
            assert page.locator("#answer img").evaluate("picture => picture.naturalWidth") > 500
            is_anns = ANN in page.inner_text(".reading h2 >> nth=0")
            page.get_by_label("Score, out of 2").fill("1.5" if is_anns else "0")
            press("Enter")
        page.goto(f"{address}/i/{site.instructor}/history/")
        assert "Confirmed the scan of 1a as “4417”." in page.inner_text("main")
        assert site.scores() == {ANN: RIGHT - 5 + 1.5, BOB: RIGHT - 5, CY: RIGHT}


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    return printed_exam(tmp_path_factory.mktemp("exam"), ids=[ANN, BOB])


@pytest.fixture
def desk(printed, tmp_path):
    with serving(Course(shutil.copytree(printed.folder, tmp_path / "exam"))) as site:
        yield Desk(site, ANN)


def test_the_key_is_not_shown_and_a_second_press_confirms_nothing_more(desk):
    desk.scan({"1a": "<b>1", "1d": "(1, 2)"})
    assert desk.exam.key()[ANN]["1a"] not in desk.open().text and not desk.page.select("main b")
    form = desk.form("Confirm", text="11")
    assert "Read the scan of 1a as “11”, not as “<b>1”." in desk.send(form).text
    assert "this press did nothing" in desk.send(form).text
    assert waiting(desk.exam, ANN) == ["1d"]
    desk.open().press("Confirm").press("Undo")
    assert waiting(desk.exam, ANN) == ["1d"] and "1d of" in desk.text


def test_a_reading_that_cannot_be_marked_must_be_given_twice(desk):
    desk.scan({"1b": unsure()})
    assert "in place of “?”" in desk.open().press("Confirm").text
    assert "cannot be marked" in desk.press("Confirm", text="no idea").text
    assert waiting(desk.exam, ANN) == ["1b"]
    desk.press("Confirm")
    assert result_of(desk.exam, ANN).score == RIGHT - 5


def test_a_doubled_page_and_a_missing_one_have_their_mends(desk):
    desk.scan({"1a": ""}, pages=[1])
    desk.scan(pages=[1], file="other.pdf")
    assert len(desk.open().page.select("figure img")) == 2
    assert "Page 2 of" in desk.press("Mark scan 2").text
    assert "No scan waits" in desk.press("It was not handed in").text
    assert result_of(desk.exam, ANN).score == RIGHT - 2  # The interval is on page 2.
    desk.site.publish()
    assert "since they were not found: 2." in desk.site.get(ANN, "feedback").text
    desk.scan(pages=[2], file="found.pdf")
    assert result_of(desk.exam, ANN).score == RIGHT


def test_an_appeal_is_settled_from_the_page_and_feedback_shows_the_writing(desk, tmp_path):
    exam, site = desk.exam, desk.site
    pages = sit(exam, exam.codes()[ANN], exam.key()[ANN] | {"1e": ""})
    exam.grade(stack(tmp_path / "scans.pdf", pages), jobs=1)
    while desk.open().page.select("#matter"):
        desk.press("Confirm")
    desk.open(f"?student={ANN}&label=1a").press("Confirm", text="1")
    site.publish()
    served = re.findall('<img src="([^"]+)', site.get(ANN, "feedback").text)
    assert len(served) == 6 and "<img" not in site.get(BOB, "feedback").text
    state = QuizState(site.room.ledger, site.room.record)
    letter = feedback(state, state.case(state.students[ANN]), f"{RIGHT - 5}", site.now)
    mailed = letter.write(False).files["feedback.html"].decode()
    assert re.findall('<img src="([^"]+)', mailed) == served
    appeal = {"paper": exam.codes()[ANN], "label": "1a", "text": "That is misread."}
    desk.client.post(f"/p/{site.secrets[ANN]}/feedback", data=appeal)
    review = BeautifulSoup(desk.client.get(f"/i/{site.instructor}/review/").text, "html.parser")
    assert review.select_one("article img")["src"] == served[0]
    link = review.select_one("article a[href*='scans/']")["href"]
    desk.open(link[link.index("?") :]).press("Confirm", text=exam.key()[ANN]["1a"])
    assert result_of(exam, ANN).score == RIGHT
    picture = desk.page.select_one("figcaption a")["href"]
    (staff := Assistants(site.room.record.database, site.room.lock)).add("Kim")
    assistant = staff.all()[0].secret
    for secret, status in ((site.instructor, 200), (site.secrets[ANN], 404), (assistant, 404)):
        for page in ("", picture):
            assert desk.client.get(f"/i/{secret}/scans/{page}").status_code == status
