"""An online quiz: its rules, on a clock that the tests set, and its pages in a browser."""

import re
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from accessibility import violations
from benchmarks.load import links, receipt_at
from benchmarks.sites import running
from classes import BOOT_SE, BOXES, SPREAD, Course, put, quiz_of, rows, sheet
from sites import DUE, TIMES, refusal, serving


@pytest.fixture
def site(tmp_path, request):
    settings = getattr(request, "param", "")
    quiz = quiz_of("boxes", *["spread"] * ("instant" in settings)) + TIMES + settings
    course = Course.make(tmp_path, quiz, exercises={"boxes": BOXES, "spread": SPREAD})
    course.build()
    with serving(course) as made:
        yield made


def test_a_wrong_link_opens_nothing(site):
    client, own, code = site.app.test_client(), site.secrets["001"], site.course.codes()["001"]
    assert len(own) >= 32
    for path in (f"/p/{own[:-1]}/", f"/p/{code}/", f"/i/{own}/", f"/p/{site.instructor}/"):
        assert refusal(client.get(path)) == (404, "This link does not open a paper")
    assert client.post(f"/i/{own}/publish").status_code == 404
    for page in ("results/", "results/copying/"):
        assert client.get(f"/i/{own}/{page}").status_code == 404
    assert client.get(f"/p/{own}/../../private/key.csv").status_code == 404


def test_a_replaced_link_stops_working_and_the_work_stays(site):
    site.submit("001", {"1a": "5"})
    new = site.links(["001"])
    assert site.get("001").status_code == 404
    assert new["002"] == site.secrets["002"]
    site.secrets = new
    assert site.get("001", "receipt").status_code == 200


def test_nothing_shows_before_the_quiz_opens(site):
    site.now = DUE - timedelta(hours=8, seconds=1)
    for response in (site.get("001"), site.submit("001", {"1a": "5"})):
        assert refusal(response) == (403, "This quiz is not open yet")


def test_a_late_submission_is_refused_kept_and_allowed_by_an_extension(site):
    key = site.course.key()
    site.submit("001", {"1a": key["001"]["1a"]})
    site.now = DUE + timedelta(seconds=6)
    late = site.submit("001", key["001"])
    assert refusal(late) == (403, "This was not handed in")
    assert "Friday 5 March 2077 at 17:00 CST" in late.text
    assert site.scores()["001"] == 2
    assert "in 1b is kept, but does not count" in site.get("001").text
    put(site.course.out / "private" / "students.csv", "student,due\n001,2077-03-06 09:00\n")
    assert " checked>" in site.get("001").text
    assert [site.submit(id, key[id]).status_code for id in ("001", "002")] == [200, 403]
    assert site.scores() == {"001": 3, "002": "missing", "003": "missing"}


@pytest.mark.parametrize("site", ["attempts: 1\n"], indirect=True)
def test_of_many_attempts_at_once_only_one_is_taken(site):
    assert refusal(site.submit("001", {"1a": "?"})) == (400, "There is nothing to hand in")
    gate = threading.Barrier(8)

    def attempt(number):
        gate.wait()
        return site.submit("001", {"1a": str(number)})

    with ThreadPoolExecutor(8) as pool:
        responses = list(pool.map(attempt, range(8)))
    assert sorted(each.status_code for each in responses) == [200] + [403] * 7
    assert all(
        "used all your attempts" in each.text for each in responses if each.status_code > 200
    )
    (kept,) = site.submissions("001")
    assert kept.receipt in site.submit("001", kept.sheet.answers).text  # A double click.


def test_solutions_wait_for_the_instructor_and_for_an_extension(site):
    answer = site.course.key()["001"]["1a"]
    put(site.course.out / "private" / "students.csv", "student,due\n002,2077-03-09\n")
    receipt = site.submit("001", {"1a": "5"})
    site.now = DUE + timedelta(days=1)
    assert refusal(site.get("001", "feedback")) == (403, "The solutions are not out yet")
    assert not any(word in receipt.text + site.get("001").text for word in (answer, "Not right"))
    site.publish()
    assert answer in site.get("001", "feedback").text
    assert site.get("002", "feedback").status_code == 403
    assert site.submit("002", {"1a": "5"}).status_code == 200


def test_publishing_closes_the_quiz(site):
    site.publish()
    assert "have been published" in site.submit("001", site.course.key()["001"]).text
    assert site.submissions("001") == []


@pytest.mark.parametrize("site", ["reveal: instant\nattempts: 2\n"], indirect=True)
def test_instant_verdicts_run_code_and_hold_choices_back(site, isolation):
    key = site.course.key()["001"]
    pages = [site.submit("001", key | {"1a": n, "2a": BOOT_SE}).text for n in "12"]
    assert [page.count("Correct (") for page in pages] == [1, 2]
    assert all("Not right" in page and key["1a"] not in page for page in pages)
    assert site.scores()["001"] == 2


def test_sizes_and_rates_have_limits(site):
    assert refusal(site.submit("001", {"1a": "5" * 300_000})) == (413, "That is too much to send")
    client, path = site.app.test_client(), f"/p/{site.secrets['001']}/draft"
    assert 429 in (client.post(path, data={"1a": "5"}).status_code for _ in range(200))
    assert site.submit("001", {"1a": "5"}).status_code == 200


def test_a_secret_stays_out_of_logs_and_referers(site, caplog):
    assert site.get("001").headers["Referrer-Policy"] == "no-referrer"
    site.room.clock = None
    assert refusal(site.get("001")) == (500, "The server could not do that")
    assert "TypeError" in caplog.text
    assert site.secrets["001"] not in caplog.text


def test_a_file_that_disagrees_with_an_online_submission_goes_to_review(site):
    site.submit("001", site.course.key()["001"])
    site.course.grade(
        put(site.course.submissions / "a.txt", sheet(site.course.codes()["001"], {"1a": 6}))
    )
    assert site.course.scores()["001"] == "review"


@pytest.mark.parametrize("scripts", [True, False])
def test_a_student_goes_from_link_to_receipt_to_feedback(tmp_path, browser, scripts):
    course = Course.make(tmp_path, quiz_of("poll-interval", "joint-margins", "normal-area"))
    course.build()
    key, private = course.key()["002"], course.out / "private"
    phone = {"viewport": {"width": 360, "height": 700}, "java_script_enabled": scripts}
    with running("serve", course.out, "--port", 0), browser.new_context(**phone) as context:
        page, staff = context.new_page(), context.new_page()
        page.goto(rows(private / "links.csv")[1]["url"])
        page.fill("#box-1a", "1/8 <b>")
        page.fill("#box-1b", key["1b"])
        page.check(f"[name='1d'][value={key['1d']}]")
        page.fill("[name='2a.2']", "1/400")
        if not scripts:
            page.press("#box-1b", "Enter")
        page.get_by_text("2a.2: Read as 0.0025").wait_for()
        page.reload()
        assert page.input_value("#box-1a") == "1/8 <b>"
        assert page.locator(".trouble").count() == 1
        found = violations(page) if scripts else []
        page.get_by_role("button", name="Hand in").press("Enter")
        page.wait_for_url("**/check")
        found += violations(page) if scripts else []
        page.get_by_role("button", name="Hand in anyway").press("Enter")
        assert re.fullmatch(r"\w{12}", page.inner_text("#receipt"))
        found += violations(page) if scripts else []
        staff.goto((private / "instructor-link.txt").read_text().strip())
        assert "1 of 3 have handed in" in staff.inner_text("main")
        staff.click("summary")
        staff.get_by_role("button", name="Publish").click()
        staff.get_by_role("button", name="Take the marks back").wait_for()
        found += violations(staff) if scripts else []
        staff.get_by_role("link", name="Report").click()
        staff.get_by_text("Part by part").wait_for()
        page.get_by_role("link", name="Marks and solutions").click()
        page.wait_for_url("**/feedback")
        assert "You scored 2 out of" in page.inner_text(".total")
        if scripts:
            assert found + violations(page) == []
            assert page.evaluate("document.documentElement.scrollWidth") <= 360
    course.grade([])
    assert course.scores()["002"] == 2


def test_every_receipt_survives_a_kill(tmp_path):
    course = Course.make(tmp_path, exercises={"boxes": BOXES}, students=30)
    course.build()
    with running("serve", course.out, "--port", 0) as (server, _), ThreadPoolExecutor(8) as pool:
        urls, receipts = links(course.out), []
        for receipt in pool.map(receipt_at, urls[:-1], course.key().values()):
            receipts.append(receipt)
            if len(receipts) == 10:
                server.kill()
    with running("serve", course.out, "--port", 0):
        *again, unsent = map(receipt_at, links(course.out))
    assert all(receipts[:10]) and not unsent
    assert all(now == before for now, before in zip(again, receipts, strict=True) if before)
    assert sum(each.score == 3 for each in course.grade([]).grades) == sum(map(bool, again))


def test_the_report_so_far_changes_no_result(site):
    site.course.grade(site.course.hand_in({"001": {"1a": "5"}}), gradebook="canvas")
    before = {path: path.read_bytes() for path in site.course.results.rglob("*.*")}
    site.submit("002", site.course.key()["002"])
    response = site.app.test_client().get(f"/i/{site.instructor}/results/")
    assert {path: path.read_bytes() for path in site.course.results.rglob("*.*")} == before
    site.course.grade([])
    assert "<dt>Graded</dt><dd>2</dd>" in response.text
    assert "<dt>Graded</dt><dd>2</dd>" in (site.course.results / "report.html").read_text("utf-8")


def test_withdrawing_a_file_ends_its_conflict_with_online_work(site):
    site.submit("001", site.course.key()["001"])
    site.course.grade(site.course.hand_in({"001": {"1a": "5"}}))
    assert site.course.scores()["001"] == "review"
    site.course.grade()
    assert site.course.scores()["001"] == "review"
    site.course.grade(withdraw=str(site.course.submissions / "001.txt"))
    assert site.course.scores()["001"] == 3


def test_a_port_in_use_is_a_plain_message(site):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        command = [sys.executable, "-m", "statquiz", "serve", site.course.out, "--port", port]
        done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert done.stderr.startswith(f"Error: Port {port} of 127.0.0.1 cannot be used")


def test_a_bad_row_drops_no_other_extension_and_publishing_waits_for_it(site):
    site.now = DUE + timedelta(hours=1)
    site.course.rule("student,due\n009,2077-03-09\n002,2077-03-09\n", "students.csv")
    assert site.submit("002", {"1a": "5"}).status_code == 200
    assert "students.csv, line 2: No student here is `009`" in site.overview()
    assert refusal(site.publish()) == (409, "Nothing was published")
    site.course.rule("pupil;when\n002;soon\n", "students.csv")
    assert site.submit("002", {"1a": "6"}).status_code == 200
    assert site.get("001", "feedback").status_code == 403


def test_publishing_can_be_taken_back(site):
    site.publish()
    assert "Take the marks back" in site.overview()
    site.publish("unpublish")
    assert site.get("001", "feedback").status_code == 403
    assert site.submit("001", site.course.key()["001"]).status_code == 200
    assert site.scores()["001"] == 3


def test_a_student_who_is_added_while_serving_has_a_link_at_once(site):
    site.course.enrol(["001", "002", "003", "004"])
    assert "links.csv" in site.course.build().notes[0]
    assert site.secrets.items() < site.links().items()
    site.secrets = site.links()
    assert site.submit("004", site.course.key()["004"]).status_code == 200
    assert site.scores()["004"] == 3
