"""The clock of a timed paper in Chromium. The test moves the server's time and each device's."""

import re
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from accessibility import violations
from classes import BOXES, put
from sites import TIMES, listening
from terms import Term, earning, serving_course

# Notes all that the clock's live region would have a screen reader say.
LISTEN = """said = []; const notice = document.querySelector(".clock [role=status]");
    new MutationObserver(() => notice.textContent && said.push(notice.textContent))
        .observe(notice, {childList: true})"""
# Counts the page's requests that are under way. A reply is read before it is handed on, so the page
# has acted on it by the time that a test sees the count fall.
COUNT_REQUESTS = """window.underWay = 0;
    window.fetch = ((send) => async (...request) => {
        underWay++;
        try {
            const reply = await send(...request), text = await reply.text();
            return Object.assign(reply, {json: async () => JSON.parse(text)});
        } finally {
            underWay--;
        }
    })(fetch)"""


@pytest.fixture
def midterm(tmp_path):
    """50 minutes for the counts 1a to 1d and 2a, and the choice 2b. `url` is student 001's."""
    term = Term.make(tmp_path, {"exam": f"{TIMES}time_limit: 50\nquestions: [sums, boxes]\n"})
    put(tmp_path / "exercises" / "own" / "boxes.yaml", BOXES)
    term.build()
    with serving_course(term) as site, listening(site) as address:
        site.url = f"{address}/p/{site.secrets['001']}/exam/"
        yield site


@pytest.fixture
def phone(midterm, device):
    """Opens the paper on a device whose clock is years wrong, and stands still until moved."""

    def open_paper():
        page = device("about:blank")
        page.add_init_script(COUNT_REQUESTS)
        page.clock.install(time=1_000_000_000)
        page.clock.pause_at(1_000_000_100)
        midterm.post("001", "exam/start")
        page.goto(midterm.url)
        page.clock.run_for(1)
        return page

    return open_paper


def hear_replies(page, held=()):
    """Wait until the page has the reply to every request but those that the test has `held`."""
    page.wait_for_function("held => underWay === held", arg=len(held))


def wait(site, page, held=(), **length):
    """Let time pass for the server and the page, and let the page hear any reply."""
    site.now += timedelta(**length)
    page.clock.fast_forward(int(timedelta(**length).total_seconds() * 1000))
    hear_replies(page, held)


def shows(page, words):
    expect(page.get_by_role("timer")).to_have_text(words)


def score(site):
    site.now += timedelta(hours=2)
    site.press("exam", "publish")
    return re.search(r"<b>([\d.]+)</b> of", site.get("001").text)[1]


def test_a_reload_and_a_second_device_show_the_same_time_and_work(midterm, phone):
    page = phone()
    shows(page, "50:00 left")
    page.fill("#box-1a", "11")
    wait(midterm, page, minutes=10, seconds=1)
    expect(page.locator("#done")).to_have_text("Draft saved.")
    page.reload()
    page.clock.run_for(1)
    for each in (page, phone()):
        shows(each, "39:59 left")
        assert each.input_value("#box-1a") == "11"


def test_setting_the_device_s_clock_changes_nothing_but_sleep_is_noticed(midterm, phone):
    page = phone()
    page.route("**/draft", lambda route: route.abort())
    page.clock.set_system_time(1_000_090_000)
    wait(midterm, page, seconds=1)
    shows(page, "Checking the time…")
    assert page.is_editable("#box-1a")
    page.unroute("**/draft")
    wait(midterm, page, seconds=19)
    shows(page, "49:40 left")
    # Asleep, the page's stopwatch stands still while the time of day goes on.
    midterm.now += timedelta(minutes=20)
    page.clock.set_system_time(page.evaluate("Date.now()") / 1000 + 20 * 60)
    wait(midterm, page, seconds=1)
    shows(page, "29:39 left")


def test_a_reply_from_before_a_sleep_does_not_set_the_clock(midterm, phone):
    page, held = phone(), []
    page.route("**/draft", lambda route: held.append((route, route.fetch())), times=1)
    page.press("#box-1a", "Enter")
    while not held:
        page.wait_for_timeout(20)
    midterm.now += timedelta(minutes=20)
    page.clock.set_system_time(page.evaluate("Date.now()") / 1000 + 20 * 60)
    wait(midterm, page, held, seconds=1)
    held[0][0].fulfill(response=held[0][1])
    hear_replies(page)
    shows(page, "About 29:59 left")
    wait(midterm, page, seconds=1)
    shows(page, "29:58 left")


def test_two_warnings_are_said_once_each_also_while_the_clock_is_hidden(midterm, phone):
    page = phone()
    page.get_by_role("button", name="Hide clock").click()
    page.reload()
    page.evaluate(LISTEN)
    wait(midterm, page, minutes=44, seconds=59)
    assert page.evaluate("said") == []
    for seconds in (2, 1, 100, 137, 2, 1, 20):
        wait(midterm, page, seconds=seconds)
    assert page.evaluate("said") == ["Less than 5 minutes left.", "Less than 1 minute left."]
    shows(page, "Clock hidden")
    page.get_by_role("button", name="Show clock").click()
    shows(page, "0:38 left")


@pytest.mark.parametrize("is_stalled", [False, True], ids=["idle", "behind a stalled save"])
def test_the_last_keystroke_is_sent_at_zero_and_counts(midterm, phone, is_stalled):
    page, held = phone(), []
    wait(midterm, page, minutes=49, seconds=59.8)
    if is_stalled:
        page.route("**/draft", lambda route: held.append(route), times=1)
        page.get_by_role("button", name="Save", exact=True).click()
        while not held:
            page.wait_for_timeout(20)
    page.fill("#box-1d", earning(4, midterm.term["exam"].key()["001"])["1d"])
    with page.expect_response("**/draft"):
        wait(midterm, page, held, seconds=0.3)
    assert not page.is_editable("#box-1d") and page.is_disabled("[name='2b'][value=A]")
    if not is_stalled:
        expect(page.locator("#done")).to_contain_text("Your answers are saved, and they count.")
    assert (len(held), score(midterm)) == (is_stalled, "4")


def test_a_page_with_nothing_to_send_neither_asks_nor_reloads_at_zero(midterm, phone):
    page, asked = phone(), []
    page.check("[name='2b'][value=A]")
    wait(midterm, page, minutes=49, seconds=58)
    page.on("request", lambda request: asked.append(request.method))
    for _ in range(3):
        wait(midterm, page, seconds=3)
    expect(page.locator("#done")).to_have_text(
        "Time is up. Your answers are saved, and they count."
    )
    assert asked == []
    wait(midterm, page, seconds=7)
    expect(page.get_by_text("See what counts")).to_be_visible()
    assert asked == ["POST"] and page.is_checked("[name='2b'][value=A]")
    page.get_by_text("See what counts").click()
    assert "your draft counts" in page.inner_text("main")


def test_whoever_handed_in_is_not_told_that_later_changes_count(midterm, phone):
    page = phone()
    midterm.earn("001", "exam", 3)
    wait(midterm, page, minutes=1)
    page.fill("#box-1d", "12")
    wait(midterm, page, minutes=1)
    wait(midterm, page, minutes=48)
    expect(page.locator("#done")).to_contain_text("What you handed in counts")
    assert score(midterm) == "3"


def test_changes_that_miss_the_end_are_never_called_saved_and_can_be_counted(midterm, phone):
    page = phone()
    page.route("**/draft", lambda route: route.abort())
    page.fill("#box-1d", right := midterm.term["exam"].key()["001"]["1d"])
    wait(midterm, page, minutes=51)
    expect(page.locator("#done")).to_contain_text("have not reached the server")
    page.unroute("**/draft")
    wait(midterm, page, seconds=5)
    expect(page.locator(".uncounted .typed")).to_have_text(right)
    midterm.term["exam"].grade([], count=f"LATE-DRAFT-{midterm.term['exam'].codes()['001']}")
    assert score(midterm) == "4"


@pytest.mark.parametrize(("minutes", "left"), [(20, "54:45 left"), (52, "22:45 left")])
def test_extra_time_reaches_an_open_page_even_after_zero(midterm, phone, minutes, left):
    page = phone()
    wait(midterm, page, minutes=minutes)
    assert page.is_editable("#box-1a") == (minutes < 50)
    midterm.term.allow("student,time_factor\n001,1.5\n")
    wait(midterm, page, seconds=15)
    shows(page, left)
    expect(page.locator(".clock")).to_contain_text("You have been given more time.")
    expect(page.locator("#ends")).to_contain_text("17:15 CST")
    page.fill("#box-1d", earning(4, midterm.term["exam"].key()["001"])["1d"])
    wait(midterm, page, seconds=1)
    expect(page.locator("#done")).to_have_text("Draft saved.")
    assert score(midterm) == "4"


def test_with_scripts_off_the_bar_gives_the_end_time(midterm, device):
    page = device(midterm.url, scripts=False)
    page.get_by_role("button", name="Start").click()
    page.fill("#box-2a", "11")
    midterm.now += timedelta(minutes=20)
    page.press("#box-2a", "Enter")
    expect(page.get_by_role("timer")).to_contain_text("16:50 CST")
    expect(page.get_by_role("timer")).to_be_in_viewport(ratio=1)
    assert "you had 30 minutes left" in page.inner_text("main")
    assert not page.get_by_text("Hide clock").is_visible()


def test_every_page_of_an_exam_is_accessible_and_fits_a_phone(midterm, device):
    def check():
        assert violations(page) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= 360

    page = device(midterm.url + "../")
    check()
    page.get_by_text("Quiz exam").click()
    check()
    page.get_by_role("button", name="Start").click()
    page.focus("#box-2a")
    expect(page.get_by_role("timer")).to_be_in_viewport(ratio=1)
    check()
    place = page.evaluate("scrollY")
    page.get_by_role("button", name="Hide clock").focus()
    assert page.evaluate("scrollY") == place > 0
    for words in ("Less than 5 minutes", "Time is up"):
        midterm.now += timedelta(minutes=46)
        page.press("#box-2a", "Enter")
        expect(page.locator(".saving")).to_contain_text(words)
        check()
