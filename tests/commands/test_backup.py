"""`backup` and `restore`."""

import json
import random
import shutil
import subprocess
import sys
import threading
import urllib.request
import zipfile
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from itertools import count

import pytest
from click.testing import CliRunner

import statquiz
from benchmarks.load import receipt_at
from benchmarks.sites import running
from classes import Course, archive, edit, files_in, put, rows
from statquiz.cli import main
from statquiz.errors import InputError, LedgerError
from statquiz.files.locks import claimed
from statquiz.storage.record import Record
from terms import Term, earning, serving_course, words

OPEN = "opens: 2020-01-01 09:00 UTC\n"


def test_links_clocks_drafts_and_grades_are_the_same_after_a_restore(tmp_path):
    term = Term.make(tmp_path / "stat", {"one": OPEN, "exam": OPEN + "time_limit: 50\n"})
    term.allow("student,time_factor\n001,1.5\n")
    term.build()
    put(term["one"].out / "private" / "overrides.csv", "student,label,score\n002,total,6\n")
    put(term.folder / "private" / "notes" / "mine.txt", "Kept too.")
    term.grade(put(term.inbox / "a.txt", term["one"].sheet_for("003", 9)))
    with serving_course(term) as site:
        site.earn("001", "one", 7)
        site.post("001", "exam/start")
        site.draft("001", "exam", 4)
        file, secrets = statquiz.backup(term.file, out=tmp_path / "safe").file, site.secrets
        site.now += timedelta(hours=1)
        later, page = site.now, site.get("001", "exam/")
    assert "23:15" in words(page)  # It began at 22:00, with 75 minutes.
    term.grade()
    table, paper = term.table(), term["one"].page("001").read_bytes()
    assert term.column("one") == {"001": 7, "002": 6, "003": 9}
    shutil.rmtree(term.folder)

    again = Term(statquiz.restore(file, tmp_path / "new").path.parent)
    with serving_course(again) as site:
        site.now = later
        assert site.secrets == secrets
        assert words(site.get("001", "exam/")) == words(page)
        assert again["exam"].key()["001"]["1d"] in site.get("001", "exam/").text
    again.grade()
    assert again.table() == table
    assert (again.folder / "private" / "notes" / "mine.txt").read_text() == "Kept too."
    built = again.build()
    assert (built.added, built.changes, again["one"].page("001").read_bytes()) == (0, (), paper)


def test_a_backup_during_a_rush_has_all_that_was_acknowledged_before_it(tmp_path):
    term = Term.make(tmp_path / "stat", {"one": OPEN, "two": OPEN}, students=4)
    term.build()
    acknowledged, stop, backups = [], threading.Event(), []

    def keep_handing_in(url):
        for number in count(1):
            quiz = ("one", "two")[number % 2]
            acknowledged.append((quiz, receipt_at(f"{url}{quiz}/", {"1a": str(number)})))
            if stop.is_set():
                return

    with running("serve", term.file, "--port", 0), ThreadPoolExecutor(4) as pool:
        urls = {row["student"]: row["url"] for row in rows(term.folder / "private" / "links.csv")}
        students = [pool.submit(keep_handing_in, url) for url in urls.values()]
        try:
            while len(backups) < 4 and not any(each.done() for each in students):
                if len(before := list(acknowledged)) > 8 * len(backups) + 8:
                    out = tmp_path / f"{len(backups)}.zip"
                    backups.append((statquiz.backup(term.file, out=out).file, before))
                stop.wait(0.01)
        finally:
            stop.set()
        assert [each.result() for each in students] == [None] * 4
    for file, before in backups:
        again = Term(statquiz.restore(file, file.with_suffix("")).path.parent)
        for quiz in ("one", "two"):
            with Record(again[quiz].out / "private" / "class.sqlite") as record:
                kept = [h for code in again[quiz].codes().values() for h in record.hand_ins(code)]
                assert all(record.content(each.receipt) for each in kept)
            assert {r for q, r in before if q == quiz} <= {each.receipt for each in kept}
    with running("serve", again.file, "--port", 0) as (_, address):
        url = f"{address}/p/{urls['001'].partition('/p/')[2]}one/"
        with urllib.request.urlopen(url) as page:
            assert "Student 001" in page.read().decode()
        assert receipt_at(url, earning(10, again["one"].key()["001"]))
    again.grade()
    assert again.column("one")["001"] == 10


def test_a_write_that_a_kill_cut_short_is_not_in_the_backup(course, tmp_path_factory):
    course.grade(course.hand_in())
    unfinished = (
        "import os, sqlite3, sys; sql = sqlite3.connect(sys.argv[1]);"
        "sql.execute('PRAGMA cache_size = 1'); sql.execute('DELETE FROM arrivals');"
        "sql.execute(\"INSERT INTO contents VALUES ('', zeroblob(900000))\"); os._exit(0)"
    )
    record = course.out / "private" / "class.sqlite"
    subprocess.run([sys.executable, "-c", unfinished, record], check=True)
    assert list(record.parent.glob("class.sqlite-*"))
    safe = tmp_path_factory.mktemp("safe")
    restored = statquiz.restore(statquiz.backup(course.out, out=safe).file, safe / "new")
    assert statquiz.open_quiz(restored.path).result("002").score == 3


def test_a_quiz_by_itself_comes_back_with_the_files_that_it_is_built_from(course, tmp_path_factory):
    elsewhere = tmp_path_factory.mktemp("elsewhere")
    put(course.folder / "budget.csv", "item,cost\nchalk,3\n")
    course.grade(course.hand_in())
    run = CliRunner().invoke
    assert run(main, ["backup", str(course.out), "--out", str(elsewhere / "b.zip")]).exit_code == 0
    said = run(main, ["restore", str(elsewhere / "b.zip"), str(elsewhere / "new")]).output
    again = Course(elsewhere / "new")
    assert f"grade {again.out}" in said
    outside = {name for name in files_in(again.folder) if not name.startswith("week1/private/")}
    assert outside == {"quiz.yaml", "roster.csv", "exercises/own/boxes.yaml"}
    again.grade([])
    assert again.scores() == {"001": 3, "002": 3, "003": 3}


def test_files_outside_the_course_and_a_quiz_taken_out_of_it_are_kept(tmp_path):
    term = Term.make(tmp_path / "fall" / "stat", {"one": "", "two": ""})
    term.build()
    (term.folder / "roster.csv").rename(tmp_path / "fall" / "roster.csv")
    edit(term.file, "roster.csv", "../roster.csv")
    edit(term.file, "  two: {file: two.yaml}\n", "")
    made = statquiz.backup(term.folder, out=tmp_path / "b.zip")
    assert made.quizzes == ("one", "two")
    again = Term(statquiz.restore(made.file, tmp_path / "new").path.parent)
    assert again.folder == tmp_path / "new" / "stat"
    assert again.build().added == 0


def test_one_quiz_of_a_course_takes_the_courses_extensions_along(tmp_path):
    term = Term.make(tmp_path / "stat", {"one": ""}, students=1)
    term.allow("student,excused\n001,yes\n")
    term.build()
    made = statquiz.backup(term["one"].out, out=tmp_path / "b.zip")
    restored = statquiz.restore(made.file, tmp_path / "new").path
    assert statquiz.open_quiz(restored).result("001").status == "excused"


@pytest.fixture
def file(course, tmp_path_factory):
    return statquiz.backup(course.out, out=tmp_path_factory.mktemp("safe")).file


def test_nothing_is_written_over_existing_work(course, file):
    before = files_in(course.folder), file.read_bytes()
    for folder in (course.folder, course.out, course.roster):
        with pytest.raises(InputError, match="never restored over it"):
            statquiz.restore(file, folder)
    refused = {
        file: "there already",
        course.out / "papers" / "b.zip": "what students get",
        course.out / "private" / "b.zip": "every later one",
    }
    for out, why in refused.items():
        with pytest.raises(InputError, match=why):
            statquiz.backup(course.out, out=out)
    assert (files_in(course.folder), file.read_bytes()) == before


def test_a_damaged_backup_is_refused_or_else_restored_exactly(file):
    data, rng, folder = file.read_bytes(), random.Random(1), file.parent / "new"
    statquiz.restore(file, folder)
    right, refusals = files_in(folder), 0
    for trial in range(150):
        shutil.rmtree(folder, ignore_errors=True)
        place = rng.randrange(len(data) - 900 * (trial % 2)) if trial % 3 else -rng.randint(2, 900)
        flipped = bytes([data[place] ^ 1 << rng.randrange(8)])
        file.write_bytes(data[:place] + (flipped + data[place + 1 :]) * bool(trial % 10))
        try:
            statquiz.restore(file, folder)
        except InputError:
            refusals += 1
            assert not folder.exists()
        else:
            assert files_in(folder) == right
    assert refusals > 75


@pytest.mark.parametrize("change", ["edited", "lacking", "outside", "newer", "foreign"])
def test_a_zip_that_backup_did_not_write_is_refused(file, change):
    with zipfile.ZipFile(file) as made:
        entries = {name: made.read(name) for name in made.namelist()}
    listed = json.loads(entries.pop("statquiz-backup.json"))
    if change == "edited":
        entries["roster.csv"] += b"004,New,n@example.edu\n"
    elif change == "lacking":
        del entries["roster.csv"]
    elif change == "outside":
        entries["../../out.csv"] = entries["roster.csv"]
        listed["files"]["../../out.csv"] = listed["files"]["roster.csv"]
    listed["format"] += change == "newer"
    name = "other.json" if change == "foreign" else "statquiz-backup.json"
    archive(file, entries | {name: json.dumps(listed)})
    with pytest.raises(InputError, match="newer statquiz" if change == "newer" else "not a backup"):
        statquiz.restore(file, file.parent / "new")
    assert list(file.parent.iterdir()) == [file]


def test_a_backup_that_could_not_be_trusted_is_not_written(course, tmp_path_factory):
    safe, private = tmp_path_factory.mktemp("safe"), course.out / "private"
    course.grade(course.hand_in())
    with claimed(private), pytest.raises(InputError, match="Another statquiz command"):
        statquiz.backup(course.out, out=safe)
    with pytest.raises(InputError, match="neither a course nor a built quiz"):
        statquiz.backup(course.quiz, out=safe)
    data = (private / "class.sqlite").read_bytes()
    (private / "class.sqlite").write_bytes(data[:8192] + bytes(8192) + data[16384:])
    with pytest.raises(LedgerError, match="damaged"):
        statquiz.backup(course.out, out=safe)
    assert not list(safe.iterdir())
