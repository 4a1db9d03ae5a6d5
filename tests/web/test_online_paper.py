"""A student at an online paper in Chromium: saving, handing in, code boxes and closing."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect

from accessibility import violations
from classes import BOOT_SE, edit
from sites import DUE

both_ways = pytest.mark.parametrize("scripts", [True, False], ids=["scripts", "no scripts"])


def stored(exam, code=None):
    """The answers of the timely draft, then those of any late one."""
    with exam.room.lock:
        return [
            each.answers for each in exam.room.record.drafts(code or exam.course.codes()["001"])
        ]


def answer(page, label, text):
    page.fill(f"#box-{label}", text)
    page.press(f"#box-{label}", "Enter")
    expect(page.locator(f"[data-read='{label}']")).to_contain_text(text)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def is_usable(page):
    return violations(page) == [] and page.evaluate("document.documentElement.scrollWidth") <= 360


@both_ways
def test_a_stale_page_erases_nothing_when_it_saves_or_hands_in(exam, device, scripts):
    first, stale = device(exam.url, scripts=scripts), device(exam.url, scripts=scripts)
    answer(first, "1a", "11")
    answer(stale, "3a", "33")
    assert stored(exam) == [{"1a": "11", "3a": "33"}]
    assert stale.input_value("#box-1a") == "11"
    first.check("[name='1b'][value=B]")
    answer(first, "1a", "12")
    press(stale, "Hand in")
    expect(stale.locator("#concerns")).to_contain_text("Another tab or device")
    press(stale, "Hand in anyway")
    stale.wait_for_url("**/receipt")
    assert exam.submissions("001")[0].sheet.answers == {"1a": "12", "1b": "B", "3a": "33"}


@both_ways
def test_a_clash_is_shown_until_the_student_chooses(exam, device, scripts):
    first, second = device(exam.url, scripts=scripts), device(exam.url, scripts=scripts)
    for label, text in (("1a", "<b>11"), ("3a", "31")):
        first.fill(f"#box-{label}", text)
    answer(first, "3a", "31")
    exam.now += timedelta(minutes=1)
    second.fill("#box-1a", "12")
    answer(second, "3a", "32")
    expect(second.locator("#done")).to_contain_text("Choose between two answers to 1a, 3a.")
    assert second.inner_text("[data-clash='1a'] .typed") == "<b>11"
    assert not scripts or is_usable(second)
    second.locator("#part-1a").get_by_text("Use this one").click()
    second.locator("#part-3a").get_by_text("Keep the one in the box").click()
    expect(second.locator("#done")).not_to_contain_text("Choose")
    assert stored(exam) == [{"1a": "<b>11", "3a": "32"}]


def test_typing_with_no_connection_outlasts_the_tab_and_is_sent_later(exam, device):
    page = device(exam.url)
    context, warnings = page.context, []
    context.route("**/draft", lambda route: route.abort())
    page.fill("#box-3a", "33")
    press(page, "Hand in")
    expect(page.locator("#done")).to_contain_text("Not handed in. Not saved yet, but kept on this")
    expect(page.locator("#done")).to_be_in_viewport(ratio=1)
    assert is_usable(page)
    page.evaluate("navigator.sendBeacon = () => false")  # A closing tab escapes the route.
    page.on("dialog", lambda dialog: warnings.append(dialog.type))
    with page.expect_event("close"):
        page.close(run_before_unload=True)
    page = context.new_page()
    page.goto(exam.url)
    assert (warnings, page.input_value("#box-3a"), stored(exam)) == (["beforeunload"], "33", [])
    context.unroute("**/draft")
    expect(page.locator("#done")).to_have_text("Draft saved.")
    assert (stored(exam), page.evaluate("localStorage.length")) == ([{"3a": "33"}], 0)


def test_saved_is_never_said_until_the_server_has_said_so(exam, device):
    page, held = device(exam.url), []
    answer(page, "1a", "11")
    page.clock.install()
    page.route("**/draft", lambda route: held.append(route))
    page.fill("#box-1a", "12")
    assert page.inner_text("#done") == "Saving…"
    page.clock.run_for(5000)
    expect(page.locator("#done")).to_contain_text("Not saved yet, but kept on this device.")
    page.unroute("**/draft")
    page.route("**/draft", lambda route: route.fulfill(body="<p>Sign in to the network"))
    page.fill("#box-1a", "13")
    press(page, "Save")
    expect(page.locator("#done")).to_contain_text("cannot be reached")


@both_ways
def test_answers_to_a_replaced_paper_are_kept_but_not_handed_in(exam, device, scripts):
    page, old = device(exam.url, scripts=scripts), exam.course.codes()["001"]
    page.fill("#box-1a", "11")
    exam.course.build(reissue=["001"])
    press(page, "Hand in")
    expect(page.locator("h1")).to_have_text("Your paper has changed")
    assert (exam.submissions("001"), stored(exam), stored(exam, old)) == ([], [], [{"1a": "11"}])
    page.get_by_role("link").click()
    assert page.input_value("#box-1a") == ""


def test_an_open_page_is_told_of_a_reworded_question_and_of_a_replaced_link(exam, device):
    page = device(exam.url)
    edit(exam.course.exercise("boxes"), "How many are", "How many things are")
    exam.course.build()
    press(page, "Save")
    expect(page.locator("#done")).to_contain_text("Your paper has changed")
    exam.links(["001"])
    page.fill("#box-1a", "11")
    press(page, "Save")
    expect(page.locator("#done")).to_contain_text("This link no longer works")
    page.goto(exam.url.replace(exam.secrets["001"], exam.links()["001"]))
    expect(page.locator("#done")).to_have_text("Draft saved.")
    assert stored(exam) == [{"1a": "11"}]


def test_blank_and_unreadable_boxes_are_named_before_an_attempt_is_used(exam, device):
    page = device(exam.url)
    page.fill("#box-1a", "11")
    page.fill("#box-3a", "lots")
    press(page, "Hand in")
    expect(page.locator("#concerns li")).to_have_text(["Blank: 1b, 2a, 3b.", "Cannot be read: 3a."])
    assert exam.submissions("001") == [] and is_usable(page)
    press(page, "Hand in anyway")
    page.get_by_text("Back to your paper").click()
    press(page, "Hand in")
    expect(page.locator(".notice")).to_contain_text("no attempt was used")
    page.get_by_text("Back to your paper").click()
    for label, text in (("2a", BOOT_SE), ("3a", "33")):
        page.fill(f"#box-{label}", text)
    for label in ("1b", "3b"):
        page.check(f"[name='{label}'][value=A]")
    press(page, "Hand in")
    page.wait_for_url("**/receipt")
    assert [each.hand_in.origin.is_confirmed for each in exam.submissions("001")] == [True, False]


@both_ways
def test_saving_stays_in_place_and_says_so(exam, device, scripts):
    page = device(exam.url, scripts=scripts)
    answer(page, "3a", "33")
    expect(page.locator("#box-3a")).to_be_in_viewport()
    press(page, "Save a draft")
    expect(page.locator("#save")).to_be_in_viewport()
    expect(page.locator("#done")).to_be_in_viewport(ratio=1)
    said = "Draft saved." if scripts else "Your draft was saved"
    expect(page.locator("#done")).to_contain_text(said)
    assert (stored(exam), exam.submissions("001")) == ([{"3a": "33"}], [])


def test_a_code_box_checks_syntax_indents_and_is_no_trap(exam, device):
    page = device(exam.url)
    box, keys = page.locator("#box-2a"), page.keyboard
    box.focus()
    keys.press("Tab")
    expect(page.locator("#box-3a")).to_be_focused()
    box.press_sequentially("def boot_se(data, reps)\n")
    keys.press("Tab")
    keys.type("return 1")
    assert box.input_value() == "def boot_se(data, reps)\n    return 1"
    expect(page.locator("[data-read='2a']")).to_contain_text("Python cannot read line 1")
    for key in ("Control+a", "Tab", "Escape", "Tab"):
        keys.press(key)
    assert box.input_value() == "    def boot_se(data, reps)\n        return 1"
    expect(page.locator("#box-3a")).to_be_focused()
    assert is_usable(page)


def test_a_paper_that_closes_shows_what_counts_and_keeps_what_came_late(exam, device):
    page = device(exam.url)
    answer(page, "1a", "11")
    exam.now = DUE + timedelta(minutes=1)
    page.fill("#box-1a", "12")
    page.get_by_text("your draft counts").wait_for()
    assert page.locator("#part-1a .typed").all_inner_texts() == ["11", "12"]
    assert page.locator(".uncounted .typed").all_inner_texts() == ["12"]
    assert page.locator("input:visible, textarea").count() == 0
    assert "hand in again" not in page.inner_text("main") and is_usable(page)
    assert stored(exam) == [{"1a": "11"}, {"1a": "12"}]
