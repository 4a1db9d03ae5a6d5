"""Kills, a full disk, two commands at once, many workers and a cluster."""

import contextlib
import os
import random
import re
import sqlite3
import subprocess
import sys
import threading
import time
import zipfile

import pytest

from classes import BOOT_SE, BOXES, SPREAD, Course, cells, notebook, put, rows
from statquiz.errors import LedgerError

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
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None and not is_time():
            time.sleep(0.002)
        process.kill()


def count(folder):
    return len(list(folder.glob("*")))


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    """An undisturbed class of 150, built and graded in one process."""
    course = Course.make(tmp_path_factory.mktemp("whole"), students=150)
    course.build(jobs=1)
    key = course.key()
    # Every third student hands in a neighbour's answers, so that the marks vary.
    course.grade(course.hand_in({id: key[id if int(id) % 3 else "001"] for id in key}), jobs=1)
    return course


def hand_in_as(whole, course):
    key = whole.key()
    course.hand_in({id: key[id if int(id) % 3 else "001"] for id in key})


def assert_same(whole, course):
    assert course.key() == whole.key()
    for name in ("grades.csv", "parts.csv", "report.html"):
        texts = [(each.results / name).read_text("utf-8") for each in (whole, course)]
        assert texts[0] == texts[1]


def test_the_output_does_not_depend_on_the_number_of_workers(whole, tmp_path, monkeypatch):
    monkeypatch.setattr("statquiz.workflows.parallel._WORTH_SHARING", 0)
    course = Course.make(tmp_path, students=150)
    course.build(jobs=3)
    hand_in_as(whole, course)
    course.grade(jobs=3)
    assert_same(whole, course)


def test_commands_killed_at_random_points_are_finished_by_running_again(whole, tmp_path):
    course, chance = Course.make(tmp_path, students=150), random.Random(0)
    kill_when(building(course), (course.out / "private" / "ledger.sqlite").exists)
    for papers in sorted(chance.sample(range(1, 140), 2)):
        kill_when(building(course), lambda n=papers: count(course.out / "papers") >= n)
        if (course.out / "private" / "papers.csv").exists():
            assert all(course.page(id).exists() for id in course.codes())
        assert all(
            p.read_text("utf-8").endswith("</html>") for p in course.out.glob("papers/*/*.html")
        )
    subprocess.run(building(course), check=True)
    assert count(course.out / "papers") == 150
    hand_in_as(whole, course)
    for pages in sorted(chance.sample(range(1, 140), 2)):
        kill_when(grading(course), lambda n=pages: count(course.results / "feedback") >= n)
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
        assert "disk" in done.stderr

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


def test_a_damaged_paper_in_the_ledger_is_a_plain_refusal(course):
    course.hand_in()
    with contextlib.closing(sqlite3.connect(course.out / "private" / "ledger.sqlite")) as sql, sql:
        sql.execute("UPDATE papers SET body = x'00' WHERE student = '002'")
    with pytest.raises(LedgerError, match="damaged"):
        course.grade()
    assert not (course.results / "grades.csv").exists()


def test_no_zip_entry_or_id_writes_outside_the_results(tmp_path):
    course = Course.make(tmp_path / "course", exercises={"boxes": BOXES})
    put(course.roster, "id,name\n../../../escaped,A\n")
    course.build()
    with zipfile.ZipFile(tmp_path / "in.zip", "w") as archive:
        archive.writestr("../../escaped.txt", f"paper: {course.codes()['../../../escaped']}\n1a: 5")
    course.grade(tmp_path / "in.zip")
    assert [path.parent for path in tmp_path.rglob("*escaped*")] == [course.results / "feedback"]


PART = "parts:\n  x: {ask: A, answer: 1}\n"
ALIASES = "".join(f"  k{n + 1}: &k{n + 1} [{f'*k{n}, ' * 9}]\n" for n in range(12))


@posix
@pytest.mark.parametrize(
    "text",
    [
        "#" * 2_000_000,
        f"pools:\n  k0: &k0 [1]\n{ALIASES}{PART}",
        f"pools: {{deep: {'[' * 5000}{']' * 5000}}}\n{PART}",
        *(
            f"params:\n  big: {formula}\n{PART}"
            for formula in (
                "9 ** 9 ** 9",
                "len(range(10 ** 12))",
                "draw.normal(0, 1, [10 ** 6, 10 ** 6])",
                "sum([a * b for a in range(10 ** 5) for b in range(10 ** 5)])",
                "factorial(10 ** 9)",
                "1 + " * 2000 + "1",
            )
        ),
    ],
    ids=lambda text: re.sub(r"\W+", " ", text[:40]),
)
def test_past_a_limit_an_exercise_is_refused_in_little_time_and_memory(tmp_path, text):
    path = put(tmp_path / "big.yaml", f"title: Big\n{text}")
    capped = ["sh", "-c", 'ulimit -t 20; ulimit -d 1000000; exec "$@"', "sh", *STATQUIZ]
    done = subprocess.run([*capped, "preview", path], capture_output=True, text=True)
    assert done.stderr.startswith(f"Error: {path}")
    assert "limit" in done.stderr


@posix
def test_past_a_limit_a_submission_is_refused_in_little_time_and_memory(course):
    course.hand_in({"001": {"1a": "9" * 100_000}, "002": {"1a": "9^9^9^9"}})
    with zipfile.ZipFile(course.submissions / "003.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("answers.txt", bytes(200 * 2**20))
    put(course.submissions / "long.txt", "1a: 5\n" * 100_000)
    capped = ["sh", "-c", 'ulimit -t 20; ulimit -d 1000000; exec "$@"', "sh"]
    subprocess.run([*capped, *grading(course)], check=True)
    assert course.scores() == {"001": 0, "002": 0, "003": "review"}
    assert len(rows(course.results / "review.csv")) == 2


def test_a_cluster_marks_everyone_though_a_worker_is_lost(tmp_path, isolation):
    from distributed import Client, LocalCluster

    course = Course.make(tmp_path, exercises={"boxes": BOXES, "spread": SPREAD}, students=24)
    course.build()
    ledger = course.out / "private" / "key.csv"
    peek = f"import os\nif os.path.exists({str(ledger)!r}): answers.clear()"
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


@pytest.mark.parametrize("command", ["--help", "list"])
def test_quick_commands_import_nothing_slow(command):
    done = subprocess.run(
        [sys.executable, "-X", "importtime", *STATQUIZ[1:], command],
        capture_output=True,
        text=True,
        check=True,
    )
    assert "statquiz.cli" in done.stderr
    assert not re.search(r"\| +(scipy|pandas|otter|typst|flask)\b", done.stderr)
