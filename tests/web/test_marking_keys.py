"""Marking by hand in Chromium, with the keyboard alone."""

import re

import pytest

from accessibility import violations
from essays import RUBRIC, WHY, Marker, add_assistant, essay_course
from sites import listening, serving

pytestmark = pytest.mark.slow


class Keyboard:
    """Counts the key presses that the browser itself reports."""

    def __init__(self, page):
        self.page, self.presses = page, 0
        page.expose_function("pressed", self._count)
        page.add_init_script("addEventListener('keydown', () => pressed(), true)")

    def _count(self):
        self.presses += 1

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def leave(self, *keys):
        """Press these, of which the last leads to another page."""
        with self.page.expect_navigation():
            self.press(*keys)


@pytest.fixture
def keyboard(browser):
    with browser.new_context(viewport={"width": 1280, "height": 800}) as context:
        yield Keyboard(context.new_page())


def keys_for(earned):
    """The fewest keys that tick these of the items 1 to 4."""
    lacking = [each for each in "1234" if each not in earned]
    return min(earned or ["0"], ["a", *lacking], key=len)


def test_sixty_essays_take_at_most_three_presses_each(tmp_path, keyboard):
    deserved = {f"{number:03}": number % 16 for number in range(1, 61)}
    essays = [{"1b": f"Essay {id} deserves {points}."} for id, points in deserved.items()]
    page, presses = keyboard.page, []
    with serving(essay_course(tmp_path, essays)) as site, listening(site) as address:
        Marker(site).add_rubric()
        page.goto(f"{address}/i/{site.instructor}/marking/")
        keyboard.leave("1")
        for _ in essays:
            points = int(re.search(r"deserves (\d+)", page.text_content("#answer"))[1])
            earned = [str(n) for n, worth in enumerate(RUBRIC.values(), 1) if points & worth]
            before = keyboard.presses
            keyboard.leave(*keys_for(earned), "Enter")
            presses.append(keyboard.presses - before)
        assert "60 of 60 marked" in page.inner_text("main")
        keyboard.leave("j")
        assert page.locator("tbody tr").count() == 10
        assert site.scores() == deserved
    assert set(presses) == {2, 3}


def test_the_whole_job_by_keyboard(tmp_path, keyboard):
    essays = [{"1b": text} for text in ("Perhaps.", "It <b>does</b>.", "Who knows?")]
    page = keyboard.page
    with serving(essay_course(tmp_path, essays)) as site, listening(site) as address:
        page.goto(f"{address}/i/{site.instructor}/marking/")
        assert violations(page) == []
        keyboard.leave("1")
        first = page.text_content(".card h2")[-3:]
        keyboard.press("7", ".", "5", "Escape", "c")
        page.keyboard.type("a 1 b, then n.")  # Keys do nothing while one types.
        keyboard.leave("Enter")

        second = page.text_content(".card h2")[-3:]
        keyboard.leave("u")
        page.wait_for_selector("[name=text]:focus")
        page.keyboard.type("Says no")
        keyboard.leave("Tab", "3", "Enter")
        page.wait_for_selector("[name=text]:focus")
        assert violations(page) == []
        keyboard.leave("Escape", "b")
        keyboard.leave("Enter")  # An empty form is not a zero.
        assert "Not saved" in page.inner_text("[role=alert]")
        keyboard.press("0", "1", "q")
        assert violations(page) == []
        keyboard.leave("Enter")
        assert "a 1 b, then n." in site.room.record.desk.history()[-1].decided.value["comment"]

        keyboard.leave("h")
        assert "Student 0" not in page.content()
        keyboard.leave("b")
        keyboard.leave("b")
        assert page.input_value("[name=score]") == "7.5"
        keyboard.leave("s", "9", "Enter")
        keyboard.leave("l")
        assert violations(page) == []
        scores = site.scores()
        assert (scores.pop(first), scores.pop(second), *scores.values()) == (9, 3, "review")

        keyboard.leave("n")
        assert page.locator("kbd:visible").count()
        page.get_by_label("Use single keys").uncheck()
        page.reload()
        keyboard.press("1")
        assert not page.is_checked("[name=item]")
        assert not page.locator("kbd:visible").count()
        page.goto(page.url.split("/marking/")[0] + "/review/")
        assert not page.get_by_label("Use single keys").is_checked()


def test_an_assistant_is_given_a_link_and_meets_another_marker(tmp_path, keyboard):
    page = keyboard.page
    with serving(essay_course(tmp_path, [{"1b": "No."}])) as site, listening(site) as address:
        page.goto(desk := f"{address}/i/{site.instructor}/assistants/")
        page.fill("[name=name]", "Ann")
        keyboard.leave("Enter")
        assert violations(page) == []
        page.goto(link := page.inner_text(".values").replace("http://localhost", address))
        keyboard.leave("1")
        Marker(site, add_assistant(site, "Bo")).go(f"answers?part={WHY}").follow("001").save(
            score=4
        )
        keyboard.leave("a", "Enter")
        assert re.search("Bo, .*: 4 points", page.inner_text("[role=alert]"))
        assert violations(page) == []
        keyboard.press("Enter", "s", "Enter", "Escape")
        assert site.scores() == {"001": 4}
        keyboard.leave("m")
        assert site.scores() == {"001": 15}

        page.goto(desk)
        page.click(".assistant:has-text('Ann') summary")
        with page.expect_navigation():
            page.click(".assistant:has-text('Ann') [name=revoke]")
        assert page.goto(link).status == 404
