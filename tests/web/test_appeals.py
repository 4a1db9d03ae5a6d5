"""A student appeals a mark from their feedback page, and reads the reply there."""

import pytest

from accessibility import violations
from classes import put, sheet
from sites import TIMES, listening
from statquiz.grading.appeals import open_appeals
from terms import Term, earning, serving_course, words


@pytest.fixture
def site(tmp_path):
    term = Term.make(tmp_path, {"one": TIMES}, students=2)
    term.build()
    with serving_course(term) as served:
        served.earn("001", "one", 3)
        served.press("one", "publish")
        served.room = served.served.rooms()["one"]
        yield served


def appeal(site, text, student="001", **form):
    own = {"paper": site.term["one"].codes()[student], "label": "1d", "text": text}
    return site.post(student, "one/feedback", own | form)


def waiting(room):
    return open_appeals(room.record.desk, room.state.class_list)


@pytest.mark.parametrize("scripts", [True, False])
def test_a_student_appeals_and_reads_the_reply(site, device, scripts):
    with listening(site) as address:
        page = device(f"{address}/p/{site.secrets['001']}/one/feedback", scripts=scripts)
        page.get_by_text("Appeal the mark for 1d").click()
        page.get_by_label("Why should 1d").fill("<b>Seven</b> is right.\nI checked.")
        page.get_by_role("button", name="Send the appeal of 1d").click()
        assert "is waiting for your instructor" in page.inner_text("#appeal-1d")
        assert page.locator("#appeal-1d form").count() == 0
        ((student, made),) = waiting(site.room)
        assert (student.id, made.text) == ("001", "<b>Seven</b> is right.\nI checked.")
        for staff in ("one/", "-/students/", "-/students/001/"):
            assert "1 appeal" in words(site.desk(staff))
        assert "<b>Seven</b> is right." in words(site.desk("one/students/001/"))
        site.room.record.desk.add("Ann", [made.answered("<i>Square</i> it.")])
        page.reload()
        assert page.inner_text(".reply") == "<i>Square</i> it."
        assert "You scored 3 out of 10" in page.inner_text(".total")
        assert not scripts or violations(page) == []


def test_a_part_has_one_open_appeal(site):
    assert [appeal(site, "Why?").status_code for _ in range(2)] == [303, 303]
    assert "earlier appeal of 1d is waiting. You wrote: And more" in words(appeal(site, "And more"))
    ((_, first),) = waiting(site.room)
    log = site.room.record.desk
    log.undo(first.number, "Ann")
    reply = log.add("Ann", [first.answered("No.")])
    assert waiting(site.room) == []
    log.undo(reply, "Ann")
    assert waiting(site.room)[0][1] == first
    log.add("Ann", [first.answered("No.")])
    appeal(site, "And more")
    assert [each.text for _, each in waiting(site.room)] == ["And more"]
    site.term["one"].build(reissue="001")
    assert waiting(site.room) == []


def test_an_appeal_that_is_refused_comes_back_with_its_text(site):
    long = appeal(site, "x" * 1001)
    assert "It has 1,001 characters" in words(long)
    assert f"{'x' * 1001}</textarea>" in long.text
    refused = [
        appeal(site, " \r\n"),
        appeal(site, "Why?", label="9z"),
        appeal(site, "Why?", "002"),
        appeal(site, "Why?", "002", paper=site.term["one"].codes()["001"]),
    ]
    assert [each.status_code for each in refused] == [400] * 4
    site.press("one", "unpublish")
    assert appeal(site, "Why?").status_code == 403
    assert waiting(site.room) == []
    site.press("one", "publish")
    assert appeal(site, "x\r\n" * 499 + "xx").status_code == 303
    assert "You appealed" not in words(site.get("002", "one/feedback"))


def test_a_student_who_sat_a_numbered_version_can_appeal(tmp_path):
    term = Term.make(tmp_path, {"one": TIMES, "hall": ""}, students=2)
    put(term.file, term.file.read_text().replace("hall.yaml", "hall.yaml, versions: 1"))
    term.build()
    ((code, key),) = term["hall"].key("paper").items()
    term["hall"].grade([put(tmp_path / "a.txt", "student: 001\n" + sheet(code, earning(3, key)))])
    with serving_course(term) as site:
        site.press("hall", "publish")
        site.post("001", "hall/feedback", {"paper": code, "label": "1d", "text": "Why?"})
        assert [each.id for each, _ in waiting(site.served.rooms()["hall"])] == ["001"]
        assert "They have appealed 1d" in words(site.desk("hall/students/001/"))
