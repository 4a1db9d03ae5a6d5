"""A paper exam with slips: the wrong paper, answers out of their boxes, and links left open."""

import io
import shutil
from contextlib import closing

import pytest

from classes import Course, put
from exam_room import (
    POINTS,
    already_read,
    own_pages,
    printed_exam,
    result_of,
    stack,
    waiting,
    written_near,
)
from scans_desk import Desk
from sites import refusal, serving
from statquiz.causes import Why
from statquiz.grading.solutions import why_solutions_wait
from statquiz.scans.readings import Seen
from statquiz.storage.assistants import Assistants
from statquiz.submissions.scanned import ScannedBox
from statquiz.web.instructor import jobs

ANN, BOB, CY = "001", "002", "003"
RIGHT = POINTS - 2


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    """By whether it has an answer sheet. That is page 1, and the questions are on page 3."""
    return {
        each: printed_exam(tmp_path_factory.mktemp("exam"), answer_sheet=each)
        for each in (False, True)
    }


@pytest.fixture
def booklets(printed, tmp_path):
    with serving(Course(shutil.copytree(printed[False].folder, tmp_path / "exam"))) as site:
        yield Desk(site, ANN)


@pytest.fixture
def sheets(printed, tmp_path):
    with serving(Course(shutil.copytree(printed[True].folder, tmp_path / "exam"))) as site:
        yield Desk(site, ANN)


def holds(desk, student):
    return [each.cause.why for each in result_of(desk.exam, student).holds]


def move(desk, source, student):
    (page,) = (each for each in desk.site.room.state.scanned.pages if each.work.source == source)
    desk.open(f"?page={page.name}").press("It is theirs", whose=student)


def test_a_photocopy_is_marked_for_the_classmate_who_wrote_on_it(booklets):
    desk, exam, site = booklets, booklets.exam, booklets.site
    desk.scan()
    desk.scan({"1b": "17", "1d": "(1, 2)"}, file="copy.pdf")
    assert "given a copy of this paper" in desk.open().text
    for number in (1, 2):
        move(desk, f"copy.pdf, page {number}", BOB)
    assert waiting(exam, BOB) == ["1b", "1d"]
    desk.open().press("Confirm").press("Confirm")
    assert site.scores() == {ANN: RIGHT, BOB: RIGHT - 7, CY: "missing"}
    site.publish()
    feedback = site.get(BOB, "feedback").text
    assert exam.key()[ANN]["1b"] in feedback and f"Student {ANN}" not in feedback
    appeal = {"paper": exam.codes()[ANN], "label": "1b", "text": "That is misread."}
    desk.client.post(f"/p/{site.secrets[BOB]}/feedback", data=appeal)
    assert "That is misread." in desk.client.get(f"/i/{site.instructor}/review/").text


def test_two_sheets_that_read_the_same_may_be_two_students(sheets):
    sheets.scan(pages=[1])
    in_another_hand = ScannedBox("", Seen.TEXT, sheets.exam.key()[ANN]["1a"], 0.995, sure=True)
    sheets.scan({"1a": in_another_hand}, pages=[1], file="copy.pdf")
    assert holds(sheets, ANN) == [Why.PAGE_DOUBLED]


def test_a_page_that_was_left_blank_does_not_give_way_to_that_of_a_copy(booklets):
    booklets.scan({"1d": ""})
    booklets.scan({"1a": ""}, file="copy.pdf")
    assert "Page 2 of" in booklets.open().press("Mark scan 1").text
    booklets.press("Mark scan 1")
    assert result_of(booklets.exam, ANN).score == RIGHT - 2


@pytest.mark.parametrize(
    ("kind", "is_filled", "place"),
    [
        ("booklets", False, {"across": -45}),
        ("sheets", False, {"across": 61}),
        ("sheets", False, {"down": 130}),
        ("sheets", True, {"across": 61}),
    ],
)
def test_an_answer_away_from_its_box_goes_to_a_person(request, kind, is_filled, place):
    exam = request.getfixturevalue(kind).exam
    page = own_pages(exam, ANN, **({} if is_filled else {"a": ""}))[0]
    page = written_near(exam, exam.codes()[ANN], page, "1a", "417", **place)
    exam.grade(stack(exam.folder / "scans.pdf", [page]), jobs=1)
    first, second = result_of(exam, ANN).written[:2]
    assert (first.waits, first.seen, second.seen) == (True, Seen.OUTSIDE, None)


def test_an_empty_box_is_noted_and_waits_once_the_question_pages_are_there(sheets):
    exam, site, key = sheets.exam, sheets.site, sheets.exam.key()[ANN]
    sheets.scan({"1b": ""}, pages=[1])
    (note,) = exam.grade([], jobs=1).review
    assert "nothing in 1b, 1e" in note.cause and exam.scores()[ANN] == RIGHT - 5
    sheets.scan(pages=[3], file="questions.pdf")
    assert holds(sheets, ANN) == [Why.UNCONFIRMED, Why.UNMARKED]
    assert sheets.open().page.select("img[src^='data:'][alt$='questions.pdf, page 3']")
    sheets.press("Confirm", text=key["1b"])
    (staff := Assistants(site.room.record.database, site.room.lock)).add("Kim")
    marking = f"/i/{staff.all()[0].secret}/marking/"
    address = marking + sheets.client.get(f"{marking}next?part=crates.why").location
    essay = sheets.read(sheets.client.get(address)).page
    assert len(essay.select("details[open] img")) == 1
    exam.rule(f"student,label,score\n{ANN},1e,0\n")
    assert site.scores()[ANN] == RIGHT


def test_the_question_pages_of_a_version_go_with_the_sheet_next_to_them(tmp_path):
    ids, roster = ["204819", "317754"], tmp_path / "roster.csv"
    hall = printed_exam(tmp_path, ids=ids, versions=1, roster=roster, answer_sheet=True)
    ((code, key),) = hall.key(by="paper").items()
    for id, pages in zip(ids, ([1], [1, 2, 3]), strict=True):
        already_read(hall, code, key | {"1b": "", "1e": ""}, id=id, pages=pages, file=f"{id}.pdf")
    assert [waiting(hall, id) for id in ids] == [[], ["1b"]]


def test_nobody_is_missing_while_one_of_the_stacks_could_not_be_read(sheets):
    exam = sheets.exam
    sheets.scan(pages=[1])
    exam.grade(cut := put(exam.folder / "rest.pdf", "%PDF-1.4 cut short"), jobs=1)
    assert exam.scores() == {ANN: RIGHT, BOB: "review", CY: "review"}
    exam.grade([], withdraw=str(cut), jobs=1)
    assert exam.scores()[BOB] == "missing"


def test_links_take_no_answers_on_a_paper_exam(sheets):
    exam, site, key = sheets.exam, sheets.site, sheets.exam.key()
    on_paper = (403, "This quiz is on paper")
    sheets.scan({"1b": ""}, pages=[1])
    assert refusal(site.submit(ANN, key[ANN] | {"1e": ""})) == on_paper
    assert site.get(CY).status_code == 200  # One paper does not close the quiz for the others.
    already_read(exam, exam.codes()[BOB], key[BOB] | {"1e": ""}, pages=[1], file="more.pdf")
    assert refusal(site.draft(CY, key[CY])) == on_paper
    assert "This was sat on paper" in site.overview()
    state = site.room.state
    assert why_solutions_wait(state, state.case(state.students[ANN]), site.now) is None
    exam.rule(f"student,due\n{CY},2077-03-06 17:00 UTC\n", "students.csv")
    assert site.submit(CY, key[CY] | {"1e": ""}).status_code == 200
    assert site.scores() == {ANN: RIGHT - 5, BOB: RIGHT, CY: RIGHT}
    site.publish()
    assert 'href="feedback"' in site.get(ANN).text


def test_scans_are_uploaded_at_the_desk_and_the_upload_undone(sheets, quick_jobs, tmp_path):
    exam, files = sheets.exam, f"/i/{sheets.site.instructor}/files/"
    pdf = stack(tmp_path / "scans.pdf", own_pages(exam, ANN, b="4417")[:1]).read_bytes()
    own_pages(exam, BOB)[0].save(photo := io.BytesIO(), "JPEG")
    sent = [(io.BytesIO(pdf), "scans.pdf"), (io.BytesIO(photo.getvalue()), f"{CY}.jpg")]
    with closing(sheets.site.app.extensions[jobs.JOBS]) as queue:
        sheets.client.post(f"{files}work", data={"files": sent})
        outcome = queue.latest()[0].future.result()
        assert outcome.heading == "The upload is graded"
        assert sheets.open().page.select_one("input.reading")["value"] == "4417"
        sheets.press("Confirm")
        assert sheets.site.scores() == {ANN: RIGHT - 5, BOB: RIGHT, CY: "missing"}
        step, given = sheets.site.room.record.last_files()
        sheets.client.post(f"{files}undo", data={"step": step, "given": given})
        queue.latest()[0].future.result()
    assert set(sheets.site.scores().values()) == {"missing"}
