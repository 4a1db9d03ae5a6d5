"""Files that are held open with Windows's own share modes, as Excel and PDF readers hold them."""

import _winapi
import json
import threading
import zipfile
from contextlib import contextmanager
from datetime import timedelta

import pytest
from click.testing import CliRunner

import statquiz
from classes import BOXES, Course, edit, put, rows
from sites import DUE, TIMES, serving
from statquiz.cli import main
from statquiz.commands.links import write_links
from statquiz.files.writing import write
from terms import Term, serving_course, words

#: Excel lets others read, except while it saves and for some workbooks in OneDrive.
READING, NOTHING = 1, 0


@contextmanager
def held(path, shared=READING):
    access = _winapi.GENERIC_READ | _winapi.GENERIC_WRITE
    handle = _winapi.CreateFile(str(path), access, shared, 0, _winapi.OPEN_EXISTING, 0, 0)
    try:
        yield path
    finally:
        _winapi.CloseHandle(handle)


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def check_refused(path, shared, folder, *words):
    """The command names the file, and leaves everything in the folder as it was."""
    before = contents(folder)
    with held(path, shared):
        done = CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)
    assert done.exit_code == 1
    assert done.output.startswith(f"Error: {path}: This file is open in another program")
    assert contents(folder) == before


@pytest.mark.parametrize("shared", [READING, NOTHING])
@pytest.mark.parametrize("name", ["grades.csv", "parts.csv", "canvas.csv", "feedback/001.html"])
def test_results_are_all_old_or_all_new(course, name, shared):
    course.grade(course.hand_in({"001": {"1a": "5"}}), gradebook="canvas")
    late = put(course.folder / "late.txt", course.sheet("002"))
    check_refused(course.results / name, shared, course.out, "grade", course.out, late)
    course.grade(late)
    assert course.scores() == {"001": 0, "002": 3, "003": "missing"}


@pytest.mark.parametrize("name", ["results/term.csv", "two/results/grades.csv"])
def test_a_courses_results_are_all_old_or_all_new(tmp_path, name):
    term = Term.make(tmp_path, {"one": "", "two": ""})
    term.build()
    term.grade(*(put(term.inbox / f"{q}.txt", term[q].sheet_for("001", 4)) for q in ("one", "two")))
    late = put(term.inbox / "late.txt", term["one"].sheet_for("002", 7))
    check_refused(tmp_path / name, READING, tmp_path, "grade", term.file, late)
    term.grade(late)
    assert term.column("one")["002"] == 7


def test_overrides_that_are_open_count_or_else_stop_the_grading(course):
    course.grade(course.hand_in())
    overrides = course.rule("student,label,score\n001,total,1\n")
    check_refused(overrides, NOTHING, course.out, "grade", course.out)
    with held(overrides):
        course.grade()
    assert course.scores()["001"] == 1


def test_a_hand_in_that_cannot_be_read_is_not_taken_for_missing(course):
    course.grade(course.hand_in({"001": {"1a": "5"}}))
    course.hand_in()
    locked = course.submissions / "003.txt"
    check_refused(locked, NOTHING, course.out, "grade", course.out, course.submissions)


def test_a_build_waits_for_the_roster_its_tables_and_its_pdfs(course):
    course.build(formats="pdf")
    course.enrol(["001", "002", "003", "004"])
    edit(course.exercise("boxes"), "How many", "In all, how many")
    again = ("build", course.quiz, "--roster", course.roster, "--out", course.out)
    check_refused(course.roster, NOTHING, course.out, *again)
    private, pdf = course.out / "private", next(course.out.glob("papers/*/*.pdf"))
    for path in (private / "key.csv", private / "print.pdf", pdf):
        check_refused(path, READING, course.out, *again)
    with held(course.roster):
        built = course.build()
    assert built.added == 1
    assert built.changes


def test_the_server_starts_while_the_list_of_links_is_open(course):
    with serving(course) as site, held(course.out / "private" / "links.csv") as links:
        write_links(site.room.ledger, site.room.record, "http://localhost")
        with pytest.raises(statquiz.StatquizError, match=r"links\.csv: This file is open"):
            write_links(site.room.ledger, site.room.record, "https://example.edu")
    assert rows(links)[0]["url"].startswith("http://localhost/")
    assert not list(links.parent.glob("*.partial"))


def test_an_extension_counts_as_soon_as_its_file_is_closed(tmp_path):
    course = Course.make(
        tmp_path, f"title: T\nquestions: [boxes]\n{TIMES}", exercises={"boxes": BOXES}
    )
    course.build()
    with serving(course) as site:
        site.now = DUE + timedelta(hours=1)
        with held(course.rule("student,due\n001,2077-03-09\n", "students.csv"), NOTHING):
            assert "students.csv: This file is open" in site.overview()
        assert site.submit("001", {"1a": "5"}).status_code == 200
        assert "This file is open" not in site.overview()


def test_a_courses_extension_counts_as_soon_as_its_file_is_closed(tmp_path):
    term = Term.make(tmp_path, {"one": TIMES})
    term.build()
    with serving_course(term) as site:
        site.now = DUE + timedelta(hours=1)
        with held(term.allow("student,quiz,due\n001,one,2077-03-09\n"), NOTHING):
            assert "This file is open" in words(site.desk())
        assert site.earn("001", "one", 5).status_code == 200
        assert "This file is open" not in words(site.desk())


def test_a_file_that_is_held_for_a_moment_is_waited_for(tmp_path):
    holding = held(put(tmp_path / "a.csv", "old"))
    path = holding.__enter__()
    threading.Timer(0.1, holding.__exit__, (None, None, None)).start()
    write(path, "new")
    assert path.read_text() == "new"


def test_a_backup_has_every_file_or_is_not_made(course, tmp_path_factory):
    out, overrides = tmp_path_factory.mktemp("backups"), course.rule("student,label,score\n")
    for path in (overrides, course.roster):
        check_refused(path, NOTHING, out, "backup", course.out, "--out", out)
    with held(overrides), held(course.rule("Ann", "~$overrides.xlsx"), NOTHING):
        file = statquiz.backup(course.out, out=out).file
    with zipfile.ZipFile(file) as archive:
        assert {"roster.csv", "week1/private/overrides.csv"} < set(archive.namelist())


def test_no_command_leaves_a_database_open(course, tmp_path_factory):
    course.grade(course.hand_in())
    statquiz.explain(course.out, "001", "1a")
    statquiz.open_quiz(course.out).grades()
    statquiz.backup(course.out, out=tmp_path_factory.mktemp("backups"))
    with serving(course) as site:
        site.submit("001", {"1a": "5"})
    course.rule("student,label,score\n009,total,1\n")
    with pytest.raises(statquiz.StatquizError) as kept:  # A notebook keeps its last error.
        course.grade()
    assert "009" in str(kept.value)
    for database in list(course.out.rglob("*.sqlite")):
        database.unlink()


def with_copies(file, names):
    """The backup with its roster under other names too, as Linux would allow."""
    with zipfile.ZipFile(file) as old:
        entries = {name: old.read(name) for name in old.namelist()}
    listed = json.loads(entries["statquiz-backup.json"])
    listed["files"] |= dict.fromkeys(names, listed["files"]["roster.csv"])
    entries |= dict.fromkeys(names, entries["roster.csv"])
    with zipfile.ZipFile(file, "w") as new:
        for name, data in (entries | {"statquiz-backup.json": json.dumps(listed)}).items():
            new.writestr(name, data)
    return file


def test_a_backup_from_linux_is_restored_under_names_that_windows_allows(course, tmp_path_factory):
    out = tmp_path_factory.mktemp("backups")
    file = with_copies(statquiz.backup(course.out, out=out).file, ["at 10:30.csv", "old./con"])
    done = statquiz.restore(file, out / "new")
    assert done.renamed == {"at 10:30.csv": "at 10_30.csv", "old./con": "old_/_con"}
    assert (out / "new" / "old_" / "_con").read_bytes() == course.roster.read_bytes()
    with pytest.raises(statquiz.StatquizError, match=r"`Roster\.csv` and another file"):
        statquiz.restore(with_copies(file, ["Roster.csv"]), out / "other")
    assert not (out / "other").exists()


def test_a_quiz_cannot_have_a_device_s_name(tmp_path):
    term = Term.make(tmp_path, {"one": ""})
    edit(term.file, "one: {", "con: {")
    with pytest.raises(statquiz.StatquizError, match="line 4: `con` cannot be the name"):
        term.build()
