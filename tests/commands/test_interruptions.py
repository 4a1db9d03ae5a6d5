"""Kills, a full disk, two commands at once, many workers and a cluster."""

import os
import random
import subprocess
import sys
import threading
import time

import pytest

from benchmarks.classes import notebook
from classes import BOOT_SE, BOXES, SPREAD, Course, cells, put

pytestmark = pytest.mark.slow

STATQUIZ = [sys.executable, "-m", "statquiz"]
posix = pytest.mark.skipif(os.name != "posix", reason="it needs limits on a process")


def building(course):
    return [
        *STATQUIZ,
        "build",
        course.quiz,
        "--roster",
        course.roster,
        "--out",
        course.out,
        "--seed",
        "1",
    ]


def grading(course):
    return [*STATQUIZ, "grade", course.out, course.submissions]


def kill_when(command, is_time):
    """Whether the command was still at work to be killed."""
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None and not is_time():
            time.sleep(0.002)
        was_at_work = process.poll() is None
        process.kill()
    return was_at_work


def count(folder):
    """How many papers or feedback pages the folder has. Its `index.html` is neither."""
    return len(list(folder.glob("[!i]*")))


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    """An undisturbed class of 150, built and graded in one process."""
    course = Course.make(tmp_path_factory.mktemp("whole"), students=150)
    course.build(jobs=1)
    hand_in_as(course, course)
    course.grade(jobs=1)
    return course


def hand_in_as(whole, course):
    """Every third student hands in the answers of 001, so that the marks vary."""
    key = whole.key()
    course.hand_in({id: key[id if int(id) % 3 else "001"] for id in key})


def assert_same(whole, course):
    assert course.key() == whole.key()
    for name in ("grades.csv", "parts.csv", "report.html"):
        texts = [(each.results / name).read_text("utf-8") for each in (whole, course)]
        assert texts[0] == texts[1]


def test_the_output_does_not_depend_on_the_number_of_workers(whole, tmp_path):
    """In a new process, since one that has loaded Typst uses threads."""
    course = Course.make(tmp_path, students=150)
    eager = "import statquiz.cli as c, statquiz.execution.workers as p; p._WORTH_SHARING = 0"
    start = [sys.executable, "-c", f"{eager}; c.main()"]
    subprocess.run([*start, *building(course)[len(STATQUIZ) :], "--jobs", "3"], check=True)
    hand_in_as(whole, course)
    subprocess.run([*start, *grading(course)[len(STATQUIZ) :], "--jobs", "3"], check=True)
    assert_same(whole, course)


def test_commands_killed_at_random_points_are_finished_by_running_again(whole, tmp_path):
    course, chance = Course.make(tmp_path, students=150), random.Random(0)
    assert kill_when(building(course), (course.out / "private" / "ledger.sqlite").exists)
    for papers in sorted(chance.sample(range(1, 100), 2)):
        assert kill_when(building(course), lambda n=papers: count(course.out / "papers") >= n)
        if (course.out / "private" / "papers.csv").exists():
            assert all(course.page(id).exists() for id in course.codes())
        pages = course.out.glob("papers/[!.]*/*.html")  # A folder is hidden until it is whole.
        assert all(each.read_text("utf-8").endswith("</html>") for each in pages)
    subprocess.run(building(course), check=True)
    assert count(course.out / "papers") == 150
    assert not list(course.out.glob("papers/.*"))
    hand_in_as(whole, course)
    for pages in sorted(chance.sample(range(1, 100), 2)):
        assert kill_when(grading(course), lambda n=pages: count(course.results / "feedback") >= n)
        if (course.results / "grades.csv").exists():
            assert_same(whole, course)
    subprocess.run(grading(course), check=True)
    assert_same(whole, course)


@posix
def test_a_disk_that_takes_no_more_gives_a_message_and_loses_nothing(whole, tmp_path):
    course = Course.make(tmp_path, students=150)

    def cramped(command, blocks):
        limited = ["sh", "-c", f'ulimit -f {blocks}; exec "$@"', "sh", *command]
        done = subprocess.run(limited, capture_output=True, text=True)
        assert (done.returncode, "Traceback" in done.stderr) == (1, False)
        assert "the disk" in done.stderr

    cramped(building(course), 100)
    course.build()
    cramped(building(course), 10)
    course.build()
    hand_in_as(whole, course)
    cramped(grading(course), 200)
    assert not (course.results / "grades.csv").exists()
    course.grade()
    assert_same(whole, course)


def test_two_builds_at_once_issue_one_set_of_papers(whole, tmp_path):
    course = Course.make(tmp_path, students=150)
    both = [subprocess.Popen(building(course), stderr=subprocess.PIPE, text=True) for _ in "ab"]
    errors = [process.communicate()[1] for process in both]
    assert "" in errors
    assert all(error.startswith("Error: ") and "Another" in error for error in errors if error)
    assert (course.key(), count(course.out / "papers")) == (whole.key(), 150)


def test_a_cluster_marks_everyone_though_a_worker_is_lost(tmp_path, bubblewrap):
    from distributed import Client, LocalCluster

    course = Course.make(tmp_path, exercises={"boxes": BOXES, "spread": SPREAD}, students=24)
    course.build()
    key_file = course.out / "private" / "key.csv"
    peek = f"import os\nif os.path.exists({str(key_file)!r}): answers.clear()"
    for id, key in course.key().items():
        work = [*cells(course.codes()[id], {"1a": key["1a"]}), peek, BOOT_SE]
        put(course.submissions / f"{id}.ipynb", notebook(work))
    options = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with LocalCluster(n_workers=2, **options) as cluster, Client(cluster) as client:
        pids = client.run(os.getpid)

        def lose_one():
            while not (busy := [worker for worker, tasks in client.processing().items() if tasks]):
                time.sleep(0.01)
            os.kill(pids[busy[0]], 9)

        saboteur = threading.Thread(target=lose_one, daemon=True)
        saboteur.start()
        course.grade(scheduler=cluster.scheduler_address)
        assert not saboteur.is_alive()
    assert list(course.scores().values()) == [3] * 24
