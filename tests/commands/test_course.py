"""`build` and `grade` on a course file."""

import pytest
from click.testing import CliRunner

import statquiz
from classes import archive, edit, put, rows, sheet
from sites import TIMES
from statquiz.cli import main
from statquiz.submissions import reading
from terms import Term, earning

PAST = TIMES.replace("2077", "2021")


@pytest.fixture
def term(tmp_path):
    made = Term.make(tmp_path, {"one": PAST, "two": PAST, "three": TIMES})
    made.build()
    return made


def fault(call):
    with pytest.raises(statquiz.StatquizError) as caught:
        call()
    return caught.value


def test_a_mixed_inbox_is_shared_out_by_paper_code(term):
    for quiz, student, score in (("one", "001", 8), ("two", "001", 4), ("two", "002", 10)):
        term.hand_in(quiz, student, score)
    graded = term.grade(term.inbox)
    assert graded.review == ()
    assert list(term.table()["001"].values()) == [
        *("001", "Student 001", "s001@example.edu", "A"),
        *("8", "4", "", "60"),
    ]
    assert term.column("total") == {"001": 60, "002": 50, "003": 0}
    term.grade(term.inbox)
    assert term.column("total") == {"001": 60, "002": 50, "003": 0}


def test_a_quiz_reads_only_its_own_sheets_of_a_mixed_inbox_again(term, monkeypatch):
    for quiz in ("one", "two", "three"):
        term.hand_in(quiz, "001", 8)
    names, read_file = [], reading.read_file
    monkeypatch.setattr(reading, "read_file", lambda f, *a: names.append(f) or read_file(f, *a))
    term.grade(term.inbox)
    assert len(names) == 2 * 3
    assert [term.column(name)["001"] for name in ("one", "two", "three")] == [8, 8, 8]


def test_the_last_files_given_are_undone_in_every_quiz_that_got_some(term):
    term.grade(term.hand_in("one", "001", 8))
    term.grade(term.hand_in("two", "001", 4), term.hand_in("three", "001", 6))
    term.grade(undo=True)
    assert [term.column(name)["001"] for name in ("one", "two", "three")] == [8, 0, None]


@pytest.mark.parametrize("places", [(0,), (0, 5), (2, 11), (6, 7)])
def test_a_mistyped_code_finds_its_quiz(term, places):
    code = term["two"].codes()["001"]
    slip = "".join(("7" if c != "7" else "8") if n in places else c for n, c in enumerate(code))
    text = "student: 001\n" + term["two"].sheet_for("001", 9).replace(code, slip)
    term.grade(put(term.inbox / "answers.txt", text))
    assert term.column("two")["001"] == 9


def test_a_sheet_with_no_code_waits_until_it_is_placed(term):
    term.hand_in("one", "001", 8)
    text = "student: 002\n" + sheet("", earning(9, term["two"].key()["002"]))
    loose = put(term.inbox / "loose.txt", text)
    graded = term.grade(term.inbox)
    assert term.column("total") == {"001": 40, "002": None, "003": 0}
    assert all("not clear which quiz" in each.cause for each in graded.review)
    statquiz.grade(term["two"].out, count=graded.review[0].receipt)
    assert term.grade().review == ()
    assert term.column("total")["002"] == 45
    mend = fault(lambda: term.grade(loose)).mend
    assert "statquiz grade QUIZ" in mend
    assert "The quizzes are one, two" in mend


def test_in_a_download_a_file_with_no_code_goes_with_the_rest(term):
    files = {
        "Student 001_11_assignsubmission_file/a.txt": term["two"].sheet_for("001", 7),
        "Student 002_12_assignsubmission_file/a.txt": sheet(
            "", earning(9, term["two"].key()["002"])
        ),
        "Student 003_13_assignsubmission_file/scan.pdf": b"%PDF-1.4",
    }
    term.grade(archive(term.folder / "download.zip", files))
    assert term["two"].scores() == {"001": 7, "002": 9, "003": "review"}
    assert term.column("one") == dict.fromkeys(("001", "002", "003"), 0)


def test_a_late_add_and_a_drop_are_one_edit_and_one_command(term):
    term.grade(term.hand_in("one", "002", 8))
    term.enrol(["001", "003", "004"])
    assert "statquiz build" in fault(term.grade).mend
    notes = " ".join(term.build().notes)
    assert "Student 004 (004) has joined too late for one, two," in notes
    assert "out of the gradebook from now on: Student 002 (002)" in notes
    assert term.build().notes == ()
    term.allow("Student;Quiz;Excused\n004;One;yes\n002;;\n")
    assert len(term.grade().quizzes["one"].grades) == 3
    assert list(term.table()) == ["001", "003", "004"]
    assert [term.table()["004"][name] for name in ("one", "two")] == ["", "0"]
    statquiz.grade(term["one"].out, gradebook="canvas")
    assert "002" not in (term["one"].results / "canvas.csv").read_text()
    term.enrol(["001", "002", "003", "004"])
    term.build()
    term.grade()
    assert term.column("one")["002"] == 8


def test_a_quiz_that_was_built_before_joins_as_it_is(tmp_path):
    term = Term.make(tmp_path, {"old": PAST, "hall": PAST, "new": PAST})
    term["old"].build(seed=None)
    term["hall"].build(versions=2)
    term["old"].grade(term.hand_in("old", "001", 7))
    codes = term["old"].codes()
    edit(term.file, "old: {file: old.yaml}", "old:")
    term.build()
    assert term["old"].codes() == codes
    ((code, key), _) = term["hall"].key("paper").items()
    term.grade(put(tmp_path / "hall.txt", "student: 001\n" + sheet(code, earning(5, key))))
    assert term.column("total") == {"001": 40, "002": 0, "003": 0}


def test_a_renamed_quiz_keeps_its_work_or_is_refused(term):
    term.grade(term.hand_in("two", "001", 8))
    edit(term.file, "  two:", "  second:")
    assert "rename that folder to `second`" in fault(term.build).mend
    term["two"].out.rename(term["second"].out)
    term.build()
    term.grade()
    assert term.column("second")["001"] == 8


def test_groups_are_weighed_and_an_empty_one_is_left_out(tmp_path):
    quizzes = {"a": PAST, "b": PAST, "c": PAST, "exam": PAST, "final": TIMES}
    groups = {
        "work: {weight: 20, drop_lowest: 1}": "abc",
        "exams: {weight: 30%}": ["exam"],
        "finals: 50": ["final"],
    }
    term = Term.make(tmp_path, quizzes, groups=groups, students=2)
    term.build()
    for quiz, score in (("a", 10), ("b", 2), ("c", 6), ("exam", 5)):
        term.hand_in(quiz, "001", score)
    term.hand_in("c", "002", 7)
    term.allow("student,quiz,excused\n002,a,yes\n002,b,yes\n002,exam,yes\n")
    term.grade(term.inbox)
    assert term.column("work") == {"001": 80, "002": 70}
    assert term.column("total") == {"001": (20 * 80 + 30 * 50) / 50, "002": 70}


def test_a_figure_typed_into_the_term_table_is_not_written_over(term):
    term.grade(term.hand_in("one", "001", 8))
    path = term.folder / "results" / "term.csv"
    edit(path, ",40", ",45")
    assert fault(term.grade).place.line == 2
    assert ",45" in path.read_text()


@pytest.mark.parametrize(
    ("file", "old", "new", "line", "said"),
    [
        ("course.yaml", "roster:", "rooster:", 2, "Did you mean `roster`?"),
        ("course.yaml", "{file: two.yaml}", "{file: two.yaml, wieght: 2}", 5, "`wieght` is not"),
        ("course.yaml", "{file: two.yaml}", "{file: too.yaml}", 5, "There is no file"),
        ("course.yaml", "{file: two.yaml}", "{file: two.yaml, group: hw}", 5, "has no `hw`"),
        ("course.yaml", "  two:", "  Total:", 5, "two columns"),
        ("course.yaml", "  two:", "  ../two:", 5, "cannot be the name"),
        ("course.yaml", "quizzes:", "groups: {hw: {weight: 1, drop: 1}}\nquizzes:", 3, "`drop`"),
        ("course.yaml", "quizzes:", "groups: {hw: 1}\nquizzes:", 5, "in no group"),
        ("two.yaml", "opens:", "late: {per_day: 10, days: 3}\nopens:", 3, "write 0.1 or 10%"),
        ("two.yaml", "opens:", "late: {per_day: 0.1, day: 3}\nopens:", 3, "Did you mean `days`?"),
        ("two.yaml", "opens:", "late: 0.1\nopens:", 3, "per_day"),
        ("two.yaml", "opens:", "time_limit: 1 hour\nopens:", 3, "minutes"),
        ("two.yaml", "opens:", "counts: highest\nopens:", 3, "best, last"),
        ("two.yaml", "opens:", "sections: {A: {closes: 2021-03-06}}\nopens:", 3, "`closes`"),
        ("two.yaml", "opens:", "sections: {A: {opens: 2021-03-06}}\nopens:", 3, "before it opens"),
        ("two.yaml", "opens:", "sections:\n  A: {}\n  C: {}\nopens:", 5, "section `C`"),
    ],
)
def test_a_slip_is_refused_with_its_line(tmp_path, file, old, new, line, said):
    term = Term.make(tmp_path, {"one": PAST, "two": PAST})
    edit(tmp_path / file, old, new)
    error = fault(term.build)
    assert (error.place.file, error.place.line) == (str(tmp_path / file), line)
    assert said in str(error)
    assert not term["two"].out.exists()


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ("Accommodations\n\nstudent,extra_time\n001,1.5\n", 3, "column `extra_time`"),
        ("student,time_factor\n001,1.5\n009,2\n", 3, "No student here is `009`"),
        ("student,quiz,excused\n001,tow,yes\n", 2, "Did you mean `two`?"),
        ("student,time_factor\n001,50%\n", 2, "not a time factor"),
        ("student,time_factor\n001,1.5\ns001@example.edu,2\n", 3, "An earlier row"),
        ("student,quiz,opens\n001,one,2021-04-01\n", 2, "due before it opens"),
    ],
)
def test_a_slip_in_the_courses_table_is_refused_with_its_line(term, text, line, said):
    term.allow(text)
    error = fault(term.grade)
    assert (error.place.line, said in str(error)) == (line, True)


def test_a_quiz_graded_alone_knows_its_courses_table(term):
    term.allow("student,excused\n002,yes\n")
    term["one"].rule("student,excused\n002,no\n", "students.csv")
    for name, status in (("one", "missing"), ("two", "excused")):
        term[name].grade(term.hand_in(name, "001", 5))
        assert term[name].scores()["002"] == status


def test_init_writes_a_course_that_builds_and_grades(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for line in ("init .", "build course.yaml", "grade course.yaml"):
        done = CliRunner().invoke(main, line.split())
        assert done.exit_code == 0, done.output
    assert [row["total"] for row in rows(tmp_path / "results" / "term.csv")] == [""] * 3
