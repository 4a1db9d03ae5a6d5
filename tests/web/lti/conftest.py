"""A small course, built once and copied, and the same course connected to a platform."""

import shutil

import pytest

from lti_course import connected
from lti_platform import Platform, running
from sites import TIMES
from statquiz.web.lti import signing
from terms import Term

_LATE = "late: {per_day: 0.1, days: 3}\n"


@pytest.fixture(scope="session")
def private_key():
    return signing.new_private_key()


@pytest.fixture(autouse=True)
def one_key_for_all(private_key, monkeypatch):
    """Making and checking a key is slow."""
    monkeypatch.setattr(signing, "new_private_key", lambda: private_key)


@pytest.fixture(scope="session")
def built_term(tmp_path_factory):
    term = Term.make(
        tmp_path_factory.mktemp("lti"), {"one": TIMES, "two": TIMES + _LATE, "new": ""}
    )
    term.build()
    return term


@pytest.fixture
def term(built_term, tmp_path):
    """Quizzes `one`, `two` (which takes late work) and `new` (unreleased), for 001 to 003."""
    return Term(shutil.copytree(built_term.folder, tmp_path / "course"))


@pytest.fixture
def lms(term):
    """The quizzes have the columns 0, 1 and 2."""
    with connected(term, "one", "two", "new") as made:
        yield made


@pytest.fixture
def stranger():
    """A second server, which is not registered and must never be called."""
    with running(Platform(None)) as other:
        yield other
    assert other.calls == []
