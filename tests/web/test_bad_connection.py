"""Two devices type while connections fail and the server restarts. No answer is lost unseen.

Set STATQUIZ_SEEDS to a list, such as `1,2,3`, to try other stories.
"""

import json
import os
import random
import signal
import sqlite3
from contextlib import ExitStack, closing, suppress
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Error, expect

from benchmarks.load import links
from benchmarks.sites import running
from classes import Course, quiz_of

pytestmark = pytest.mark.slow

LABELS = ("1a", "1b", "1c")
EVENTS = ("type",) * 7 + ("save",) * 3 + ("network",) * 3 + ("reopen", "pause")
NETWORKS = ("fine", "fine", "down", "loses replies", "stalls")
# Notes what a box held before a keystroke, which is given up knowingly, and what it held after.
# That is not always what the test typed: the other device's text can arrive just before it.
WATCH = """for (const name of ["beforeinput", "input"])
    addEventListener(name, (event) => { window[`at_${name}`] = event.target.value; })"""


class Device:
    def __init__(self, page):
        self.page, self.network, self.stalled, self.typed = page, "fine", [], []
        page.context.add_init_script(WATCH)
        page.context.route("**/draft", self.carry)
        page.reload()

    def carry(self, route):
        with suppress(Error):  # The tab may have gone, or the server.
            if self.network == "fine":
                route.continue_()
                return
            if self.network == "stalls":
                self.stalled.append((route.request.url, route.request.post_data))
            if self.network == "loses replies":
                self.deliver(route.request.url, route.request.post_data)
            route.abort()

    def deliver(self, url, body):
        headers = {"Content-Type": "application/x-www-form-urlencoded"}
        with suppress(Error):
            self.page.context.request.post(url, data=body, headers=headers, timeout=300)

    def reopen(self):
        old, self.page = self.page, self.page.context.new_page()
        url = old.url
        old.close()
        self.page.goto(url)


def on_server(course):
    """Every text in the record's drafts, whether it stands or is shown as a clash."""
    with closing(sqlite3.connect(course.out / "private" / "class.sqlite", timeout=30)) as record:
        rows = record.execute("SELECT text, history FROM drafts").fetchall()
    return {each for text, history in rows for each in (text, *json.loads(history)[-1])}


@pytest.mark.parametrize("seed", os.environ.get("STATQUIZ_SEEDS", "1").split(","))
def test_what_is_called_saved_is_saved_and_nothing_goes_unseen(tmp_path, device, seed):
    chance, given_up = random.Random(seed), set()
    course = Course.make(tmp_path, quiz_of("poll-interval"), students=1)
    course.build()

    def type_on(one, text):
        one.page.fill(f"#box-{chance.choice(LABELS)}", text)
        given_up.add(one.page.evaluate("at_beforeinput"))
        one.typed.append(one.page.evaluate("at_input"))

    def check_claims():
        for one in devices:
            if "Draft saved" in one.page.inner_text("#done"):
                assert set(one.typed) - given_up <= on_server(course)

    with ExitStack() as servers:
        server, address = servers.enter_context(running("serve", course.out, "--port", 0))
        devices = [Device(device(links(course.out)[0])) for _ in range(2)]
        for step in range(50):
            one, event, text = chance.choice(devices), chance.choice(EVENTS), str(1000 + step)
            if step == 25:
                type_on(one, text)
                one.page.keyboard.press("Enter")
                server.kill()
                server.wait()
                type_on(chance.choice(devices), "999")
                check_claims()
                again = running("serve", course.out, "--port", urlsplit(address).port)
                server, _ = servers.enter_context(again)
            elif event == "type":
                type_on(one, text)
            elif event == "save":
                one.page.press("#box-1a", "Enter")
                one.page.wait_for_timeout(60)
            elif event == "network":
                one.network = chance.choice(NETWORKS)
                # Requests that the page gave up on arrive after all, and the oldest last.
                while one.stalled and chance.random() < 0.7:
                    one.deliver(*one.stalled.pop())
            elif event == "reopen":
                one.reopen()
            else:
                server.send_signal(signal.SIGSTOP)
                type_on(one, text)
                one.page.keyboard.press("Enter")
                one.page.wait_for_timeout(60)
                assert "Draft saved" not in one.page.inner_text("#done")
                server.send_signal(signal.SIGCONT)
            check_claims()
        for one in devices:
            one.network = "fine"
            expect(one.page.locator("#done")).to_contain_text("Draft saved", timeout=30_000)
        views = []
        for one in devices:
            while one.stalled:
                one.deliver(*one.stalled.pop())
        for one in devices:
            one.page.reload()
            boxes = [one.page.input_value(f"#box-{label}") for label in LABELS]
            views.append(boxes + one.page.locator("[data-clash] .typed").all_inner_texts())
    assert views[0] == views[1]
    assert {text for one in devices for text in one.typed} - given_up <= set(views[0])
