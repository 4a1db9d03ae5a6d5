"""Practice on one's own machine."""

import random
import re
import socket
from collections import Counter
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from accessibility import violations
from benchmarks.sites import running
from classes import put
from sites import listening
from statquiz.authoring.exercise_reader import read_exercise
from statquiz.authoring.library import Library
from statquiz.commands.list import list_exercises
from statquiz.errors import AuthorError
from statquiz.web.practice.alone import practice_app
from statquiz.web.practice.mastery import Level, choose
from statquiz.web.practice.progress import PartTry, Progress, Worksheet

SKILLED = """\
title: Skilled
skills: [adding, taking, doubling]
params:
  a: draw.integer(1001, 9999)
prompt: Take {{ a }}.
parts:
  one: {kind: count, ask: Add 1., answer: a + 1, skills: [adding]}
  two: {kind: count, ask: Take 1 away., answer: a - 1, skills: [taking], points: 3}
  three: {kind: count, ask: Double it., answer: 2 * a}
  why: {kind: text, ask: Say why.}
"""


@pytest.fixture
def own(tmp_path):
    """Practice of `SKILLED`. `send` posts to its variant 1, whose number is `a`."""
    put(tmp_path / "exercises" / "own" / "skilled.yaml", SKILLED)
    progress = Progress(tmp_path / "progress.sqlite")
    app = practice_app(Library(tmp_path), list_exercises("own", course=tmp_path), progress, "/s/")
    client = app.test_client()

    def send(action="check", **answers):
        form = {f"1{letter}": text for letter, text in answers.items()} | {"action": action}
        assert client.post("/s/skilled/1/", data=form).status_code == 303
        return client.get("/s/skilled/1/")

    a = int(re.search(r"Take (\d[\d,]+)", client.get("/s/skilled/1/").text)[1].replace(",", ""))
    return SimpleNamespace(app=app, progress=progress, send=send, a=a)


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name).click()


def test_a_learner_goes_through_a_mistake_to_the_solution_and_a_restart(tmp_path, page):
    command = ("practice", "geometric-wait", "--progress", tmp_path / "progress.sqlite")
    with running(*command) as (_, address):
        assert page.goto(re.sub(r"/[\w-]+/$", "/", address)).status == 404
        page.goto(address)
        page.get_by_text("Start an exercise").click()
        first = page.url
        p = float(re.search(r"probability (0\.\d+)", page.inner_text(".prompt"))[1])
        page.fill("#box-1c", f"{1 - p}/{p}")
        page.press("#box-1c", "Enter")
        assert "expected number of failures" in page.inner_text("#part-1c .result")
        assert page.locator(".solution").count() == 0
        page.fill("#box-1c", f"1/{p}")
        press(page, "Show the solution")
        assert "Correct" in page.inner_text("#part-1c .result")
        assert "In the long run" in page.inner_text(".solution")
        assert violations(page) == []
        page.get_by_text("The same with new numbers").click()
        assert page.url.partition("#")[0] != first
    page.fill("#box-1a", "0.25")
    expect(page.locator("#unsaved")).to_contain_text("cannot be saved")
    with running(*command) as (_, again):
        assert (again, page.reload().status) == (address, 200)
        expect(page.locator("#box-1a")).to_have_value("0.25")
        page.goto(address)
        shown = " ".join(page.inner_text(".mistakes").split())
        assert re.fullmatch("50% .*eometric distribution.* 1 try", shown)
        assert violations(page) == []


def test_another_port_is_taken_when_the_last_one_is_in_use(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        Progress(tmp_path / "progress").save_setting("port", str(port))
        with running("practice", "geometric-wait", "--progress", tmp_path / "progress") as (_, url):
            assert urlsplit(url).port != port


def test_each_parts_first_try_counts_towards_its_own_skills(own):
    own.send(a=own.a + 1)
    assert own.progress.levels() == {"adding": Level(1, 1)}
    own.send(a=own.a + 1, b=7, c=7, d="Because.")
    own.send(a=7, b=own.a - 1, c=2 * own.a)
    expected = {"adding": Level(1, 1 / 2), "taking": Level(1, 0), "doubling": Level(1, 0)}
    assert own.progress.levels() == expected


def test_an_unreadable_try_costs_nothing_and_parts_count_by_their_points(own):
    own.send(b="no idea", c="1..2")
    assert own.progress.levels() == {}
    own.send("solution", b=own.a - 1, c=7)
    assert own.progress.levels()["taking"] == Level(1, 3 / 4)


def test_nothing_counts_after_the_solution_was_shown_on_a_blank_form(own):
    assert f"{2 * own.a}" in own.send("solution").text.replace(",", "")
    assert "Correct" in own.send(a=own.a + 1, b=7).text
    own.send(a=own.a + 1, b=7)
    assert own.progress.levels() == {}


def test_typing_outlasts_a_reload_a_visit_and_going_back(own, page):
    with listening(own) as address:
        page.goto(f"{address}/s/skilled/1/")
        page.fill("#box-1a", "11")
        page.reload()
        expect(page.locator("#box-1a")).to_have_value("11")
        with page.expect_response("**/draft"):
            page.fill("#box-1d", "</textarea><b>So</b>")
        page.get_by_text("Your progress").click()
        page.get_by_text("go back to “Skilled”").click()
        expect(page.locator("#box-1d")).to_have_value("</textarea><b>So</b>")
        press(page, "Check")
        page.get_by_text("Next exercise").click()
        page.go_back()
        expect(page.locator("#part-1a .verdict")).to_contain_text("Not right")
        page.go_back()
        expect(page.locator("#box-1a")).to_have_value("11")


def test_a_check_opens_at_the_fault_and_no_verdict_outlives_its_answer(own, page):
    page.set_viewport_size({"width": 375, "height": 400})
    with listening(own) as address:
        page.goto(f"{address}/s/skilled/1/")
        page.fill("#box-1a", str(own.a + 1))
        press(page, "Show the solution")
        page.fill("#box-1c", "7")
        press(page, "Check")
        expect(page.locator("#part-1c .verdict")).to_be_in_viewport()
        expect(page.locator("#solution")).to_be_visible()
        correct = page.locator("#part-1a .verdict")
        expect(correct).to_be_visible()
        page.fill("#box-1a", "5")
        assert not correct.is_visible()
        expect(page.locator("[data-read='1a']")).to_have_text("Read as 5")
        page.reload()
        assert not (correct.is_visible() or page.is_visible("#total"))
        page.fill("#box-1a", str(own.a + 1))
        expect(correct).to_be_visible()


def test_a_phrase_finds_its_exercises_and_next_stays_in_a_topic(tmp_path):
    listed, progress = list_exercises("confidence intervals"), Progress(tmp_path / "progress")
    progress.count("poll-interval", 1, [PartTry("ci", "ci-proportion", 0, 1)])
    client = practice_app(Library(tmp_path), listed, progress, "/s/").test_client()
    home = BeautifulSoup(client.get("/s/").text, "html.parser")
    for id in ("poll-interval", "small-sample-interval", "mean-or-proportion"):
        assert home.select(f"a[href^='next?exercise={id}&']")
    assert home.select_one(".mistakes a").text == "Confidence interval for a proportion"
    link, seen = home.find("a", string="Z and t")["href"], []
    for _ in range(4):
        address = client.get(f"/s/{link}").location
        seen.append(address.partition("/")[0])
        shown = BeautifulSoup(client.get(f"/s/{address}").text, "html.parser")
        link = shown.find("a", string="Next exercise")["href"].removeprefix("../../")
    assert set(seen) <= {each.id for each in listed if each.topic == "z-and-t"}
    assert seen[0] != seen[1] != seen[2] != seen[3]


def test_a_part_may_name_only_skills_of_its_exercise(tmp_path):
    put(tmp_path / "exercises" / "own" / "odd.yaml", SKILLED.replace("[adding]", "[addin]"))
    with pytest.raises(AuthorError, match="`addin` is not one of this exercise's skills"):
        read_exercise(Library(tmp_path).files("odd"))


def test_every_skill_of_a_broad_exercise_in_the_bank_has_a_part(tmp_path):
    broad = [each for each in list_exercises(course=tmp_path) if len(each.skills) > 2]
    assert broad
    for each in broad:
        parts = read_exercise(Library(tmp_path).files(each.id)).parts.values()
        assert {skill for part in parts for skill in part.skills} == set(each.skills)
        assert any(len(part.skills) < len(each.skills) for part in parts), each.id


def test_only_the_oldest_worksheets_make_room(tmp_path, monkeypatch):
    monkeypatch.setattr("statquiz.web.practice.progress.MOST_WORKSHEETS", 2)
    record, sheet = Progress(tmp_path / "progress"), Worksheet({"1a": "5"})
    for variant in range(3):
        record.change("sums", variant, lambda old: sheet)
    assert [record.worksheet("sums", variant) for variant in (0, 1)] == [Worksheet(), sheet]


def test_weak_skills_come_back_most_and_recover(tmp_path):
    record, chance = Progress(tmp_path / "progress.sqlite"), random.Random(0)
    skills = {name: [name] for name in ("weak", "new", "strong")}
    record.count("weak", 1, [PartTry("a", "weak", 0, 1)])
    record.count("strong", 1, [PartTry("a", "strong", 1, 1)])
    levels = record.levels()
    picks = Counter(choose(skills, levels, chance) for _ in range(2000))
    assert picks["weak"] > 5 * picks["new"] > 10 * picks["strong"] > 0
    for variant in (2, 3):
        record.count("weak", variant, [PartTry("a", "weak", 1, 1)])
    assert record.levels()["weak"].share == 0.75
