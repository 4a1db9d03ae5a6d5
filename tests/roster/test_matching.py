"""A roster that is edited after the papers were issued."""

import pytest

from classes import BOXES, Course, put, rows
from sites import serving
from statquiz.errors import InputError

PEOPLE = ["101,Ann Lee,ann@x.edu", "102,Bob Roy,bob@x.edu", "103,Cy Poe,cy@x.edu"]


def enrol(course, people, **options):
    header = "id,name,email" if "@" in people[0] else "id,name"
    put(course.roster, "\n".join([header, *people]))
    return course.build(**options)


def graded(tmp_path, people):
    """Ann has 3 points and Bob has 2, from a table that goes by ID. Cy has 1, from a sheet."""
    course = Course.make(tmp_path, exercises={"boxes": BOXES})
    enrol(course, people)
    ann, bob, cy = course.key()
    key = course.key()
    typed = f"id,1a,1b\n{ann},{key[ann]['1a']},{key[ann]['1b']}\n{bob},{key[bob]['1a']},\n"
    put(course.hand_in({cy: {"1b": key[cy]["1b"]}}) / "typed.csv", typed)
    course.grade()
    return course


def by_name(course):
    course.grade()
    return {r["name"]: (r["student"], r["score"]) for r in rows(course.results / "grades.csv")}


def test_a_row_with_a_new_name_and_email_is_refused_until_it_is_the_same_person(tmp_path):
    course = graded(tmp_path, PEOPLE)
    edited = [*PEOPLE[:2], "103,Di Fox,di@x.edu"]
    with pytest.raises(InputError, match=r"Di Fox.*Cy Poe(.|\n)*--same-person 103"):
        enrol(course, edited)
    assert by_name(course)["Cy Poe"] == ("103", "1")
    for _ in range(2):
        enrol(course, edited, same_person="103")
        assert by_name(course)["Di Fox"] == ("103", "1")


@pytest.mark.parametrize(
    "row", ["103,Cy Poe,new@x.edu", "103,Cyd Smith,cy@x.edu", "103,Cy J. Poë,new@x.edu"]
)
def test_an_ordinary_correction_needs_no_same_person_option(tmp_path, row):
    course = graded(tmp_path, PEOPLE)
    assert enrol(course, [*PEOPLE[:2], row]).added == 0


@pytest.mark.parametrize("told", [["by-name"], ["1=2", "2=3", "3=4"]])
def test_a_renumbered_roster_moves_no_mark(tmp_path, told):
    course = graded(tmp_path, ["1,Ann Lee", "2,Bob Roy", "3,Cy Poe"])
    (course.submissions / "3.txt").rename(course.submissions / "sheet.txt")
    renumbered = ["1,Abe Kay", "2,Ann Lee", "3,Bob Roy", "4,Cy Poe"]
    with pytest.raises(InputError, match=r"Abe Kay.*Ann Lee"):
        enrol(course, renumbered)
    for _ in range(2):
        enrol(course, renumbered, same_person=told)
        assert by_name(course) == {
            "Ann Lee": ("2", "3"),
            "Bob Roy": ("3", "2"),
            "Cy Poe": ("4", "1"),
            "Abe Kay": ("1", ""),
        }


def test_a_corrected_id_reaches_the_gradebook_and_frees_the_old_one(tmp_path):
    course = graded(tmp_path, PEOPLE)
    with serving(course) as site:
        key, link = course.key()["101"], site.secrets["101"]
        corrected = ["110,Ann Lee,ann@x.edu", *PEOPLE[1:]]
        enrol(course, corrected)
        assert course.grade(gradebook="canvas").changes == ()
        assert rows(course.results / "canvas.csv")[1]["SIS User ID"] == "110"
        assert enrol(course, [*corrected, "101,Di Fox,di@x.edu"]).added == 1
        found = by_name(course)
        assert (found["Ann Lee"], found["Di Fox"]) == (("110", "3"), ("101", ""))
        assert course.key()["110"] == key != course.key()["101"]
        assert site.links()["110"] == link != site.links()["101"]


def test_a_new_id_for_the_same_name_alone_is_asked_about(tmp_path):
    course = graded(tmp_path, ["101,Ann Lee", "102,Bob Roy", "103,Cy Poe"])
    corrected = ["110,Ann Lee", "102,Bob Roy", "103,Cy Poe"]
    with pytest.raises(InputError, match="--same-person 101=110"):
        enrol(course, corrected)
    enrol(course, corrected, same_person="101=110")
    assert by_name(course)["Ann Lee"] == ("110", "3")


def test_an_override_never_passes_with_an_id(tmp_path):
    course = graded(tmp_path, PEOPLE)
    course.rule("student,label,score\n101,1a,0\n")
    corrected = ["110,Ann Lee,ann@x.edu", *PEOPLE[1:]]
    enrol(course, corrected)
    assert by_name(course)["Ann Lee"] == ("110", "1")
    with pytest.raises(InputError, match=r"line 2: .*Ann Lee.*Di Fox"):
        enrol(course, [*corrected, "101,Di Fox,di@x.edu"])


def test_a_classmates_email_on_a_row_is_refused(tmp_path):
    course = graded(tmp_path, PEOPLE)
    with pytest.raises(InputError, match=r"Bob Roy.*Ann Lee"):
        enrol(course, ["102,Bob Roy,ann@x.edu"])
