"""Practice from a student's link to a served course."""

import re
import threading
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from accessibility import violations
from classes import edit, put
from sites import DUE, TIMES, listening
from statquiz.execution import supervisor
from statquiz.storage.ledger import Ledger
from statquiz.web import code_queue
from terms import SUMS, Term, earning, serving_course, words

HOME = "-/practice/"
FEW = """\
title: Few
params:
  a: draw.integer(11, 16)
prompt: Take {{ a }}.
parts:
  one: {kind: count, ask: Double it., answer: 2 * a}
"""
CODED = """\
title: Coded
params:
  unseen: draw.integer(10, 99, 9)
parts:
  function:
    {kind: code, ask: Add up., signature: added(data), inputs: [{data: unseen}], answer: sum(data)}
"""
ADDED = "def added(data):\n    return sum(data)"


def built(folder, quizzes, **options):
    term = Term.make(folder, quizzes, **options)
    for id, text in {"few": FEW, "coded": CODED, "more": SUMS.replace("Sums", "More")}.items():
        put(folder / "exercises" / "own" / f"{id}.yaml", text)
    term.build()
    return term


def publish(site, *quizzes):
    site.now = DUE + timedelta(minutes=1)
    for quiz in quizzes:
        site.press(quiz, "publish")


def offered(site, student):
    return re.findall(r'href="next\?exercise=([^&]+)', site.get(student, HOME).text)


def start(site, student, name):
    return HOME + site.get(student, f"{HOME}next?exercise={name}").location


def numbers(text):
    found = re.search(r"Take ([\d,]+)(?: and (\d+))?\.", text).groups("0")
    return [int(each.replace(",", "")) for each in found]


def test_a_student_practises_what_they_got_wrong_and_no_mark_changes(tmp_path, page):
    term = built(tmp_path, {"one": TIMES + "questions: [sums, more]\n"})
    with serving_course(term) as site, listening(site) as address:
        key = term["one"].key()["001"]
        site.submit("001", "one", earning(10, key) | earning(4, key, 2))
        assert "Practise" not in words(site.get("001"))
        assert "nothing to practise" in words(site.get("001", HOME))
        publish(site, "one")
        files = (term["one"].out / "private").glob("*.sqlite")
        before = {each: each.read_bytes() for each in files}
        link = f"{address}/p/{site.secrets['001']}/"
        for source in ("", "one/feedback"):
            page.goto(link + source)
            page.get_by_text("Practise what you got wrong").click()
            assert page.locator("#topic-one li").all_inner_texts() == ["More"]
        page.get_by_role("link", name="More").click()
        a, b = numbers(page.inner_text(".prompt"))
        page.fill("#box-1a", str(a + b))
        page.fill("#box-1c", "7")
        page.get_by_role("button", name="Show the solution").click()
        expect(page.locator("#part-1a .verdict")).to_contain_text("Correct")
        assert str(a * b) in page.inner_text("#part-1c .right-answer").replace(",", "")
        assert violations(page) == []
        page.get_by_text("Your progress").click()
        expect(page.locator(".mistakes")).to_contain_text("25%")
        assert violations(page) == []
        assert before == {each: each.read_bytes() for each in before}
        assert site.get("001", f"{HOME}one/sums/1/").status_code == 404


def test_progress_is_each_students_own_and_outlasts_a_link_an_id_and_a_restart(tmp_path):
    term = built(tmp_path, {"one": TIMES})
    with serving_course(term) as site:
        publish(site, "one")
        address = start(site, "003", "one/sums")
        site.post("003", address, {"1a": "424242"})
        assert "424242" in site.get("003", address).text
        assert "424242" not in site.get("002", address).text
        assert "tried 0 of 1" in words(site.get("002", HOME))
    edit(term.folder / "roster.csv", "003,Student", "903,Student")
    term.build()
    with serving_course(term) as site:
        old, client = site.secrets["903"], site.app.test_client()
        site.relink("903")
        assert "tried 1 of 1" in words(site.get("903", HOME))
        for secret in (old, site.instructor):
            for page in (HOME, f"{HOME}next", address):
                assert client.get(f"/p/{secret}/{page}").status_code == 404
            assert client.post(f"/p/{secret}/{address}draft").status_code == 404
        foreign = {"data": {"1a": "1"}, "headers": {"Sec-Fetch-Site": "cross-site"}}
        assert client.post(f"/p/{site.secrets['903']}/{address}", **foreign).status_code == 403
        assert "424242" in site.get("903", address).text


@pytest.mark.parametrize(
    "other",
    [
        "",
        "opens: 2077-04-01 09:00 America/Chicago\n",
        "opens: 2077-03-01 09:00 America/Chicago\n",
        TIMES + "time_limit: 10\n",
        "questions: [{pick: 1, from: [sums, few]}]\n",
    ],
    ids=["hidden", "coming", "open", "closed unseen", "in a pool"],
)
def test_an_exercise_of_an_unpublished_quiz_is_held_back(tmp_path, other):
    term = built(tmp_path, {"one": TIMES + "questions: [sums, more]\n", "two": other})
    with serving_course(term) as site:
        publish(site, "one")
        assert offered(site, "001") == ["one/more"]
        for page in ("one/sums/1/", "two/sums/1/", "next?exercise=one/sums"):
            assert site.get("001", HOME + page).status_code == 404
        for page in ("", "draft"):
            sent = site.post("001", f"{HOME}one/sums/1/{page}", {"action": "solution"})
            assert sent.status_code == 404


def test_a_later_section_a_make_up_and_a_new_quiz_hold_an_exercise_back(tmp_path):
    later = TIMES + "sections:\n  b: {opens: 2077-03-06 09:00, due: 2077-03-06 17:00}\n"
    term = built(tmp_path, {"one": TIMES, "two": later})
    with serving_course(term) as site:
        publish(site, "one", "two")
        assert (offered(site, "001"), offered(site, "002")) == (["one/sums", "two/sums"], [])
        term["two"].build(reissue=["003"])
        assert offered(site, "003") == []
        address = start(site, "001", "one/sums")
        put(term["new"].quiz, "title: New\nquestions: [sums]\n")
        edit(term.file, "quizzes:\n", "quizzes:\n  new: new.yaml\n")
        assert site.get("001", address).status_code == 404
        term.build()
        assert site.get("001", address).status_code == 404


def test_no_variant_that_any_quiz_issued_is_shown(tmp_path):
    quiz = TIMES + "questions: [few]\n"
    term = built(tmp_path, {"one": quiz, "two": quiz + "retry: fresh\n"}, students=2)

    def unissued():
        seen = set()
        for name in ("one", "two"):
            with Ledger(term[name].out) as ledger:
                codes = [*term[name].codes().values(), *(each.name for each in ledger.tries())]
                seen |= {ledger.paper(code).questions[0].values["a"] for code in codes}
        return set(range(11, 17)) - seen

    with serving_course(term) as site:
        site.post("002", "two/question/1/1/", {"1a": "1", "action": "submit"})
        site.post("002", "two/question/1/1/again")
        publish(site, "one", "two")
        pages = [site.get("001", f"{HOME}one/few/{n}/") for n in range(30)]
        shown = {numbers(words(each))[0] for each in pages if each.status_code == 200}
        assert shown == unissued() != set()
        term.enrol([f"{n:03}" for n in range(1, 30)])
        term.build()
        assert unissued() == set()
        assert "nothing new" in site.get("001", f"{HOME}next").text


def test_the_quizs_conventions_and_issued_sources_are_used(tmp_path):
    term = Term.make(tmp_path, {"one": TIMES + "questions: [spread]\nconventions: {sd_divisor: n}"})
    text = "title: Spread\nparams:\n  a: draw.integer(1001, 9999)\nprompt: Take {{ a }}.\nparts:\n"
    file = put(
        tmp_path / "exercises/own/spread.yaml", text + "  s: {ask: SD, answer: 'sd([0, a])'}"
    )
    term.build()
    file.unlink()
    with serving_course(term) as site:
        publish(site, "one")
        address = start(site, "001", "one/spread")
        site.post("001", address, {"1a": numbers(words(site.get("001", address)))[0] / 2})
        assert "Correct" in words(site.get("001", address))


def test_one_student_is_slowed_down_and_nobody_else(tmp_path):
    with serving_course(built(tmp_path, {"one": TIMES})) as site:
        assert any(site.get("001", HOME).status_code == 429 for _ in range(200))
        assert [site.get("001").status_code, site.get("002", HOME).status_code] == [200, 200]


@pytest.fixture
def coding(tmp_path):
    with serving_course(built(tmp_path, {"one": TIMES + "questions: [coded]\n"})) as site:
        publish(site, "one")
        site.address = start(site, "001", "one/coded")
        with listening(site) as host:
            site.url = f"{host}/p/{site.secrets['001']}/{site.address}"
            yield site


def test_code_is_run_once_in_the_background(coding, isolation, page, monkeypatch):
    gate, jobs = threading.Event(), []

    def held(job, **options):
        jobs.append(job)
        gate.wait(30)
        return supervisor.run(job, **options)

    monkeypatch.setattr(code_queue, "run", held)
    coding.post("001", coding.address, {"1a": ADDED.replace(":", "")})
    coding.post("001", coding.address, {"1a": ADDED})
    page.goto(coding.url)
    expect(page.locator("[data-waiting]")).to_be_visible()
    gate.set()
    expect(page.locator(".verdict")).to_contain_text("Correct", timeout=30_000)
    assert "100%" in words(coding.get("001", HOME))
    assert len(jobs) == 1


def test_code_that_cannot_be_isolated_is_not_run_and_costs_nothing(coding, page, monkeypatch):
    monkeypatch.setattr(supervisor, "isolate", lambda private: None)
    trace = coding.term.folder / "ran"
    coding.post("001", coding.address, {"1a": f"open({str(trace)!r}, 'w')\n{ADDED}"})
    page.goto(coding.url)
    expect(page.locator(".notice")).to_contain_text("cannot be run safely", timeout=30_000)
    assert not trace.exists()
    assert "tried 0 of 1" in words(coding.get("001", HOME))
