"""`grade course.yaml --gradebook`: one file with every quiz."""

import pytest
from click.testing import CliRunner

from classes import edit, put, rows, sheet
from statquiz.cli import main
from statquiz.errors import InputError
from terms import Term

PAST, FUTURE = "due: 2020-03-05 17:00 UTC\n", "due: 2077-03-05 17:00 UTC\n"


def enrol(term, ids):
    lines = (f"{id},Student {id},s{id}@example.edu,u{id}\n" for id in ids)
    put(term.folder / "roster.csv", "id,name,email,username\n" + "".join(lines))


@pytest.fixture(scope="module")
def term(tmp_path_factory):
    """In `one`, 002 is missing and 003 held. In `two`, of 20 points, 003 is excused. 004 left."""
    doubled = FUTURE + "questions: [{exercise: sums, points: 20}]\n"
    made = Term.make(tmp_path_factory.mktemp("term"), {"one": PAST, "two": doubled})
    enrol(made, ["001", "002", "003", "004"])
    made.build()
    for quiz, id, score in (("one", "001", 7), ("two", "001", 4), ("one", "004", 9)):
        put(made.inbox / f"{quiz}{id}.txt", made[quiz].sheet_for(id, score))
    for name, score in (("first", 2), ("second", 8)):
        put(made.inbox / f"{name}.txt", made["one"].sheet_for("003", score))
    made.allow("student,quiz,excused\n003,two,yes\n")
    made.grade(made.inbox)
    enrol(made, ["001", "002", "003"])
    made.build()
    return made


EXPECTED = {
    "canvas": "Student,ID,SIS User ID,SIS Login ID,Section,Quiz one,Quiz two\n"
    "    Points Possible,,,,,10.00,20.00\n"
    "Student 001,,001,u001,,7.00,8.00\nStudent 002,,002,u002,,0.00,\nStudent 003,,003,u003,,,EX\n",
    "moodle": "Email address,ID number,Username,Quiz one,Quiz two,"
    "Quiz one (out of 10),Quiz two (out of 20)\n"
    "s001@example.edu,001,u001,70.00,40.00,7.00,8.00\ns002@example.edu,002,u002,0.00,,0.00,\n",
    "blackboard": "Username,Student ID,Quiz one,Quiz two\nu001,001,70.00,40.00\nu002,002,0.00,\n",
    "brightspace": "OrgDefinedId,Username,Quiz one Points Grade <Numeric MaxPoints:10>,"
    "Quiz two Points Grade <Numeric MaxPoints:20>,End-of-Line Indicator\n"
    "#001,#u001,7.00,8.00,#\n#002,#u002,0.00,,#\n",
}


@pytest.mark.parametrize("system", EXPECTED)
def test_one_file_has_every_quiz_as_the_term_table_does(term, system):
    said = CliRunner().invoke(main, ["grade", str(term.file), "--gradebook", system]).output
    results = term.folder / "results"
    assert (results / f"{system}.csv").read_text() == EXPECTED[system]
    assert term.column("one") == {"001": 7, "002": 0, "003": None}
    assert term.column("two") == {"001": 8, "002": None, "003": None}
    assert f"To import {results / system}.csv" in said
    term.grade()
    assert [each.name for each in results.glob("*.csv")] == ["term.csv"]


def test_two_quizzes_of_one_title_get_a_column_each(tmp_path):
    term = Term.make(tmp_path, {"one": "", "two": ""}, students=1)
    edit(term["two"].quiz, "Quiz two", "Quiz one")
    term.build()
    term.grade(put(term.inbox / "a.txt", term["two"].sheet_for("001", 3)), gradebook="moodle")
    (row,) = rows(tmp_path / "results" / "moodle.csv")
    assert (row["Quiz one - one"], row["Quiz one - two"]) == ("", "30.00")


@pytest.mark.parametrize(
    ("options", "words"),
    [({"gradebook": "blackboard"}, "goes by username"), ({"assignment": "A"}, "its own title")],
)
def test_a_gradebook_that_cannot_be_written_is_refused_at_the_start(tmp_path, options, words):
    term = Term.make(tmp_path, {"one": ""}, students=1)
    term.build()
    with pytest.raises(InputError, match=words):
        term.grade(put(term.inbox / "a.txt", sheet(term["one"].codes()["001"], {})), **options)
    assert not (tmp_path / "results").exists()
