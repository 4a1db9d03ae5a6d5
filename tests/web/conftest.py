"""An online quiz whose clock and record the tests can reach, phones, and quick desk jobs."""

import pytest

from classes import BOXES, SPREAD, Course, quiz_of
from sites import TIMES, listening, serving
from statquiz.web.instructor import jobs, tasks


@pytest.fixture
def exam(tmp_path):
    """Boxes 1a (a count), 1b (a choice), 2a (code), 3a and 3b; `url` is student 001's link."""
    quiz = quiz_of("boxes", "spread", "crates") + TIMES + "attempts: 2\n"
    exercises = {"boxes": BOXES, "spread": SPREAD, "crates": BOXES.replace("Boxes", "Crates")}
    course = Course.make(tmp_path, quiz, exercises=exercises, students=2)
    course.build()
    with serving(course) as site, listening(site) as address:
        site.url = f"{address}/p/{site.secrets['001']}/"
        yield site


@pytest.fixture
def device(browser):
    """Opens a link on a new phone, which shares no storage with any other."""
    contexts = []

    def open_link(url, *, scripts=True):
        phone = {"viewport": {"width": 360, "height": 640}, "java_script_enabled": scripts}
        contexts.append(browser.new_context(**phone))
        page = contexts[-1].new_page()
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(url)
        return page

    yield open_link
    for each in contexts:
        each.close()


@pytest.fixture
def quick_jobs(monkeypatch, tmp_path):
    """The desk's jobs are done in a thread, since starting a process for each takes a second."""
    monkeypatch.setattr(jobs, "_in_a_process", lambda task, to: jobs.attempt(lambda: task(to)))
    monkeypatch.setattr(tasks, "_JOBS", 1)
    monkeypatch.chdir(tmp_path)  # A job changes the working folder, and this puts it back.
