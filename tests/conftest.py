"""Settings and fixtures for every test."""

import os
import shutil
import sys
from collections import Counter

import pytest
from hypothesis import settings

from autograders import gradescope  # noqa: F401
from classes import BOXES, Course

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# These need Windows's own locks, consoles and job objects.
collect_ignore = [] if sys.platform == "win32" else ["windows"]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs every system program that the tests use, so a skip there is a failure."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"No test may be skipped in CI: {report.longrepr}"
    return report


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Long files go first, so that no process is left to work alone at the end."""
    sizes = Counter(item.path for item in items)
    slow = {item.path for item in items if item.get_closest_marker("slow")}
    items.sort(key=lambda item: (item.path not in slow, -sizes[item.path], item.path))


@pytest.fixture(scope="session")
def browser():
    """Headless Chromium, from STATQUIZ_CHROMIUM or the PATH."""
    names = [os.environ.get("STATQUIZ_CHROMIUM"), "chromium", "chromium-browser", "google-chrome"]
    program = next(filter(None, map(shutil.which, filter(None, names))), None)
    if program is None:
        pytest.skip("Chromium is not installed; set STATQUIZ_CHROMIUM to a Chrome or Chromium")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=program, args=["--disable-quic"])
        yield chromium
        chromium.close()


@pytest.fixture
def page(browser):
    context = browser.new_context(accept_downloads=True)
    yield context.new_page()
    context.close()


@pytest.fixture(scope="session")
def bubblewrap():
    from statquiz.execution.supervisor import isolate

    found = sys.platform == "linux" and isolate()
    return found or pytest.skip("bubblewrap is not installed, or cannot run here")


@pytest.fixture(scope="session")
def isolation(request):
    """What students' code is run in. Only Linux can isolate it, so elsewhere it is trusted."""
    from statquiz.execution.isolation import unisolated

    return request.getfixturevalue("bubblewrap") if sys.platform == "linux" else unisolated()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """Off Linux, a test that asks for `isolation` has its own code run by every command."""
    if sys.platform == "linux" or "isolation" not in item.fixturenames:
        return (yield)
    from statquiz.execution.isolation import unisolated

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("statquiz.execution.supervisor.isolate", lambda private=(): unisolated())
        patch.setenv("STATQUIZ_TRUST_CODE", "1")  # For Otter, which is another process.
        return (yield)


@pytest.fixture
def course(tmp_path):
    """Three students with issued papers of three points."""
    made = Course.make(tmp_path, exercises={"boxes": BOXES})
    made.build()
    return made
