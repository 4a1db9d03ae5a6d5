"""An autograder gives the result that the desk's decisions give."""

import zipfile
from datetime import datetime, timezone

import pytest

import statquiz
from classes import archive, put, sheet
from review_queue import ANN, BOB, queue_of
from statquiz.execution.supervisor import run
from statquiz.papers.paper import Student
from statquiz.platforms.autograder.history import History
from statquiz.platforms.autograder.upload import Upload, mark_upload
from terms import earning


@pytest.fixture
def q(tmp_path):
    with queue_of(tmp_path) as queue:
        yield queue


def uploaded(q, *texts):
    """Ann uploads these on successive days, and the instructor grades Gradescope's download."""
    for day, text in enumerate(texts, 1):
        listing = (
            f"submission_{day}:\n  :submitters:\n  - :email: ann@example.edu\n"
            f"  :created_at: 2021-03-0{day} 02:00:00.25 -08:00\n"
        )
        files = {"x/submission_metadata.yml": listing, f"x/submission_{day}/answers.txt": text}
        q.quiz.grade(archive(q.term.folder / f"{day}.zip", files), jobs=1)


def autograded(q, *texts):
    """What a new export makes of the same uploads."""
    file, bundle = q.term.folder / "autograder.zip", q.term.folder / "bundle"
    statquiz.export("gradescope", q.quiz.out, out=file)
    with zipfile.ZipFile(file) as zipped:
        zipped.extractall(bundle, [n for n in zipped.namelist() if n.startswith("private/")])
    history, senders = History(), (Student("", email="ann@example.edu"),)
    for day, text in enumerate(texts, 1):
        folder = put(q.term.folder / f"upload{day}" / "answers.txt", text).parent
        time = datetime(2021, 3, day, 10, 0, 0, 250000, timezone.utc)
        outcome = mark_upload(bundle, Upload("Gradescope", folder, senders, time), history, run)
        history = outcome.history
    assert outcome.result.student.id == ANN
    return outcome.result.outcome


def stale(q):
    return [each.target for each in q.quiz.grade([], jobs=1).stale]


def test_a_reading_travels_and_makes_the_export_stale(q):
    key = q.quiz.key()[ANN]
    text = sheet(q.quiz.codes()[ANN], earning(3, key) | {"1d": f"{key['1d']} or 5"})
    uploaded(q, text)
    assert (autograded(q, text), stale(q)) == ("review", [])
    q.open().press(f"Read it as {key['1d']}")
    assert stale(q) == ["gradescope"]
    assert "export to gradescope is out of date" in q.open("one/history/").text
    assert (autograded(q, text), stale(q)) == ("7", [])
    q.press("Undo")
    assert stale(q) == ["gradescope"]


def test_the_choice_of_an_upload_travels(q):
    fewer = sheet(q.quiz.codes()[ANN], {"1a": q.quiz.key()[ANN]["1a"]})
    uploaded(q, full := q.quiz.sheet_for(ANN, 8), fewer)
    assert autograded(q, full, fewer) == "review"
    assert q.open().press("Count B").scores() == {ANN: 8}
    assert stale(q) == ["gradescope"]
    assert autograded(q, full, fewer) == "8"


def test_work_that_counts_for_a_classmate_shows_its_sender_nothing(q):
    uploaded(q, text := q.quiz.sheet_for(BOB, 8))
    assert q.open().press("It is the work of Bob Roy").scores() == {BOB: 8}
    assert autograded(q, text) == "missing"
