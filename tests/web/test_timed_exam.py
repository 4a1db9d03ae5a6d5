"""A timed exam as the server keeps it: who sees the questions, and how long each student has."""

import json
import os
import signal
import sys
import time
from contextlib import closing
from datetime import datetime, timedelta, timezone
from http.client import HTTPConnection
from urllib.parse import urlencode, urlsplit

import pytest
from playwright.sync_api import expect

from benchmarks.load import links
from benchmarks.sites import running
from classes import rows
from sites import DUE, TIMES
from statquiz.storage.ledger import Ledger
from terms import Term, earning, serving_course, words

pytestmark = pytest.mark.slow

OPEN_NOW = "opens: 2020-01-01 09:00 UTC\ntime_limit: 50\n"


def built(folder, settings):
    term = Term.make(folder, {"exam": settings})
    term.build()
    return term


def minutes_left(site, student):
    return site.post(student, "exam/draft").json["clock"]["secondsLeft"] / 60


def end_in(term, seconds):
    """Make the exam end for student 001 about so soon, and give that Unix time."""
    due = datetime.now(timezone.utc).replace(microsecond=0) + timedelta(seconds=seconds)
    term.allow(f"student,quiz,due\n001,exam,{due.isoformat()}\n")
    return due.timestamp()


def score_after(term, due):
    time.sleep(max(due + 5.5 - time.time(), 0))
    return term.grade().quizzes["exam"].grades[0].score


def test_pressing_start_again_gives_no_time_and_costs_no_work(tmp_path):
    with serving_course(built(tmp_path, TIMES + "time_limit: 50\n")) as site:
        site.post("001", "exam/start")
        site.post("001", "exam/draft", {"1a": "11"})
        for minutes, left in ((10, 40), (45, -5)):
            site.now += timedelta(minutes=minutes)
            site.post("001", "exam/start")
            assert minutes_left(site, "001") == left
        assert "your draft counts" in words(page := site.get("001", "exam/"))
        assert '"typed">11<' in page.text


def test_a_time_factor_and_sections_set_each_student_s_end(tmp_path):
    """Section A sits from 15:30 to 16:30, and B from 16:30 to 18:00. It is 16:00."""
    sections = """time_limit: 40
sections:
  A: {opens: 2077-03-05 15:30, due: 2077-03-05 16:30}
  B: {opens: 2077-03-05 16:30, due: 2077-03-05 18:00}
"""
    term = Term.make(tmp_path, {"exam": TIMES + sections}, students=4)
    term.build()
    term.allow("student,time_factor\n003,1.5\n004,1.5\n")
    with serving_course(term) as site:
        assert "you have only 30 minutes" in words(site.get("001", "exam/"))
        assert "You have 1 hour from" in words(site.get("003", "exam/"))
        pressed = [site.post(f"00{n}", "exam/start").status_code for n in (1, 2, 3, 4)]
        assert pressed == [303, 403, 303, 403]
        assert [minutes_left(site, each) for each in ("001", "003")] == [30, 50]
        site.now += timedelta(minutes=45)
        for student in ("002", "004"):
            site.post(student, "exam/start")
        assert [minutes_left(site, each) for each in ("002", "004")] == [40, 60]
        assert [site.earn(each, "exam", 7).status_code for each in ("001", "003")] == [403, 200]


@pytest.mark.parametrize("hours", [-12, -1, 1], ids=["before", "open", "closed"])
def test_no_address_shows_a_question_to_someone_who_has_not_started(tmp_path, hours):
    term = built(tmp_path, f"{TIMES}time_limit: 50\nreveal: instant\n")
    code = term["exam"].codes()["001"]
    with Ledger(term["exam"].out) as ledger:
        prompt = ledger.paper(code).questions[0].prompt.strip()
    secrets = (prompt, "Sums", "Multiply them", "Read as", term["exam"].key()["001"]["1c"])
    edits = json.dumps([["1a", "11", "page", {"page": 1}, 0]])
    forms = [{}, {"paper": code, "edits": edits}]
    forms += [{"1a": "11", "action": each} for each in ("save", "check", "submit")]
    with serving_course(term) as site:
        site.post("002", "exam/start")
        site.now = DUE + timedelta(hours=hours)
        adapter, client, seen = site.app.url_map.bind(""), site.app.test_client(), []
        for rule in site.app.url_map.iter_rules():
            known = {"secret": site.secrets["001"], "quiz": "exam"}
            address = adapter.build(rule.endpoint, {k: known.get(k, 1) for k in rule.arguments})
            seen.append(client.get(address).text)
            if "POST" in rule.methods and rule.endpoint != "student.start":
                seen += [client.post(address, data=form).text for form in forms]
        assert [each for each in secrets if each in "".join(seen)] == []
        site.now = DUE - timedelta(hours=1)
        site.post("001", "exam/start")
        assert prompt in site.get("001", "exam/").text


def test_a_restart_gives_no_time_and_costs_no_work(tmp_path, device):
    term = built(tmp_path, OPEN_NOW)
    with running("serve", term.file, "--port", 0) as (_, address):
        page = device(links(tmp_path)[0] + "exam/")
        page.get_by_role("button", name="Start").dblclick()
        page.fill("#box-1a", "11")
        expect(page.locator("#done")).to_have_text("Draft saved.")
        asked = time.time()
        left = page.request.post(page.url + "draft").json()["clock"]["secondsLeft"]
        answered = time.time()
    page.fill("#box-1b", "22")
    expect(page.locator("#done")).to_contain_text("kept on this device")
    with running("serve", term.file, "--port", urlsplit(address).port):
        expect(page.locator("#done")).to_have_text("Draft saved.", timeout=15_000)
        other = device(page.url)
        assert [other.input_value(f"#box-1{each}") for each in "ab"] == ["11", "22"]
        before = time.time()
        reply = other.request.post(page.url + "draft")
        lost = left - reply.json()["clock"]["secondsLeft"]
        assert before - answered <= lost <= time.time() - asked
    assert reply.headers["connection"] == "close"


def test_typing_until_the_box_locks_counts_to_the_last_key(tmp_path, device):
    term = built(tmp_path, OPEN_NOW)
    with running("serve", term.file, "--port", 0):
        page = device(links(tmp_path)[0] + "exam/")
        page.get_by_role("button", name="Start").click()
        page.fill("#box-1d", earning(4, term["exam"].key()["001"])["1d"])
        due = end_in(term, 3)
        page.press("#box-1a", "Enter")
        while page.is_editable("#box-1a"):
            page.keyboard.type("7", delay=30)
        expect(page.locator("#done")).to_contain_text("they count")
    assert score_after(term, due) == 4
    marked = rows(term["exam"].out / "results" / "parts.csv")[0]
    assert marked["typed"].lstrip("'") == page.input_value("#box-1a")


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux says when a request came")
def test_a_save_that_waits_at_a_busy_server_counts_from_when_it_came(tmp_path):
    term = built(tmp_path, OPEN_NOW)
    form = urlencode(earning(7, term["exam"].key()["001"]))
    headers = {"Content-Type": "application/x-www-form-urlencoded"}
    with running("serve", term.file, "--port", 0) as (server, _):
        link = urlsplit(links(tmp_path)[0])
        with closing(HTTPConnection(link.netloc)) as connection:
            connection.request("POST", f"{link.path}exam/start")
            connection.getresponse().read()
            server.send_signal(signal.SIGSTOP)
            os.waitpid(server.pid, os.WUNTRACED)
            due = end_in(term, -1)
            connection.request("POST", f"{link.path}exam/draft", form, headers)
            assert score_after(term, due) is None
            server.send_signal(signal.SIGCONT)
            assert connection.getresponse().status == 200
    assert score_after(term, due) == 7
