"""Overrides, extensions and make-up papers."""

import openpyxl
import pytest

import statquiz
from classes import BOXES, Course, edit, put, quiz_of, rows, sheet
from statquiz.errors import InputError

WORDS = BOXES + "  why: {kind: text, ask: Say why., points: 2}\n"


@pytest.mark.parametrize(
    "text",
    [
        "student,label,score,comment\n001,1a,1.5,<b>Fair</b> *point*\n",
        "Week 1\n\nStudent;Label;Score;Comment\n\nS001@example.edu;1A;1,5;<b>Fair</b> *point*\n",
        "comment\tscore\tlabel\tstudent\n<b>Fair</b> *point*\t1.50\tboxes.total\t1\n",
    ],
)
def test_an_override_lasts_and_the_change_is_told(course, text):
    assert course.grade(course.hand_in()).changes == ()
    course.rule(text)
    (change,) = course.grade().changes
    assert (change.student.id, change.before, change.after) == ("001", "3", "2.5")
    assert course.grade().changes == ()
    assert course.scores() == {"001": 2.5, "002": 3, "003": 3}
    page = (course.results / "feedback" / "001.html").read_text("utf-8")
    assert "&lt;b&gt;Fair&lt;/b&gt; *point*" in page


def test_everyone_who_handed_in_gets_a_parts_points(course):
    course.rule("student,label,score\n*,1a,full\n002,1a,0\n")
    course.grade(course.hand_in({"001": {"1a": "5"}, "002": {"1a": "5"}}))
    assert course.scores() == {"001": 2, "002": 0, "003": "missing"}


def test_with_shuffled_questions_everyone_needs_the_parts_name(tmp_path):
    quiz = quiz_of("boxes", "iid") + "shuffle: true\n"
    course = Course.make(tmp_path, quiz, exercises={"boxes": BOXES}, students=6)
    course.build()
    course.hand_in({student: {"1a": "?"} for student in course.codes()})
    course.rule("student,label,score\n*,1a,full\n")
    with pytest.raises(InputError, match="not the same part"):
        course.grade()
    course.rule("student,label,score\n*,boxes.total,full\n")
    course.grade()
    assert set(course.scores().values()) == {2}


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("overrides.csv", "student,label,score\n009,1a,1\n", "No student"),
        ("overrides.csv", "student,label,score\n001,4c,1\n", "1a, 1b"),
        ("overrides.csv", "student,label,score\n001,1a,3\n", "worth 2"),
        ("overrides.csv", "student,label,score\n001,1a,\n", "no score"),
        ("overrides.csv", "student,label,score\n001,1a,1,5\n", "longer than the header"),
        ("students.csv", "student,due\n001,01/02/2027 10:00\n", "swapped"),
        ("students.csv", "student,due\n001,2027-02-01 10:00\n", "time zone"),
        ("students.csv", "student,excused\n001,maybe\n", "yes or no"),
    ],
)
def test_a_slip_is_refused_with_its_line_and_the_results_stay(course, name, text, words):
    course.grade(course.hand_in())
    course.rule(text, name)
    with pytest.raises(InputError, match=rf"line 2: (.|\n)*{words}"):
        course.grade()
    assert course.scores()["001"] == 3


def test_words_have_no_score_until_they_are_marked(tmp_path):
    course = Course.make(tmp_path, exercises={"boxes": WORDS}, students=2)
    course.build()
    key = course.key()
    graded = course.grade(course.hand_in({"001": key["001"], "002": key["002"] | {"1c": ""}}))
    assert course.scores() == {"001": "review", "002": 3}
    assert "overrides.csv" in graded.review[0].cause
    course.rule("student,label,score\n001,1c,1\n")
    course.grade()
    assert course.scores() == {"001": 4, "002": 3}


def test_work_that_cannot_be_read_is_scored_only_when_every_part_has_a_row(course):
    put(course.submissions / "001.pdf", "%PDF-1.7")
    course.rule("student,label,score\n001,1a,2\n")
    course.grade()
    assert course.scores()["001"] == "review"
    course.rule("student,label,score\n001,1a,2\n001,1b,0\n")
    assert course.grade().review == ()
    assert course.scores()["001"] == 2


def test_lateness_allows_for_extensions_and_the_excused_have_no_score(course):
    put(course.quiz, quiz_of("boxes") + "due: 2027-03-05 17:00 America/Chicago\n")
    course.build()
    course.rule("student,due,excused\n002,2027-03-06,\n003,,Yes\n", "students.csv")
    lines = (f"2027/03/06 1:30:00 AM GMT+1,s{id}@example.edu,5\n" for id in course.codes())
    course.grade(
        put(course.submissions / "form.csv", "Timestamp,Username,1a,1b\n" + "".join(lines))
    )
    found = [(r["status"], r["score"], r["late"]) for r in rows(course.results / "grades.csv")]
    assert found == [("graded", "0", "1:30:00"), ("graded", "0", ""), ("excused", "", "")]


def test_a_make_up_paper_replaces_the_first_in_the_same_gradebook(course):
    before, key = course.codes(), course.key()
    course.grade(course.hand_in())
    course.build(reissue=["s001@example.edu"])
    assert [course.codes()[id] == before[id] for id in before] == [False, True, True]
    assert course.key()["001"]["1a"] != key["001"]["1a"]
    for again in ([], course.submissions):
        assert "make-up" in course.grade(again).review[0].cause
        assert course.scores() == {"001": "review", "002": 3, "003": 3}
    put(course.submissions / "again.txt", sheet(course.codes()["001"], course.key()["001"]))
    graded = course.grade()
    assert course.scores() == {"001": 3, "002": 3, "003": 3}
    assert [each.fate for each in graded.files] == ["replaced", "marked", "marked", "marked"]
    assert course.build().added == 0


def test_a_row_with_no_code_is_never_marked_against_a_make_up_paper(course):
    table = put(course.submissions / "form.csv", f"id,1a\n001,{course.key()['001']['1a']}\n")
    course.build(reissue="001")
    course.grade(table)
    assert course.scores()["001"] == "review"


def test_marks_for_an_old_paper_do_not_pass_to_its_make_up(course):
    course.rule("student,label,score\n*,1b,full\n002,1a,0\ns001@example.edu,1a,0\n")
    codes = course.codes()
    with pytest.raises(InputError, match="old paper") as refusal:
        course.build(reissue="001")
    assert (refusal.value.place.line, course.codes()) == (4, codes)
    assert course.build(reissue="003").added == 1


def test_a_student_who_is_marked_in_part_by_hand_is_in_review(course):
    course.rule("student,label,score\n002,1a,1\n")
    course.grade(course.hand_in({"001": {"1a": "5"}}))
    assert course.scores() == {"001": 0, "002": "review", "003": "missing"}


def test_an_override_makes_stale_only_the_exports_that_carry_it(course):
    statquiz.export("moodle", course.out, out=course.folder / "quiz.xml")
    statquiz.export("gradescope", course.out, out=course.folder / "quiz.zip")
    course.rule("student,label,score\n002,1a,1\n")
    assert [each.target for each in course.build().stale] == ["gradescope"]


def test_no_export_goes_among_the_papers_even_through_a_link(course):
    papers = course.out / "papers"
    papers.symlink_to(papers.rename(course.folder / "www"))
    with pytest.raises(InputError, match="what students get"):
        statquiz.export("moodle", course.out, out=papers / "quiz.xml")


OVERRIDE = "student,label,score,comment\n101,1b,0.5,\n"


def resubmit(week, **changes):
    return week.grade(put(week.folder / "again.txt", week.sheet("101", **changes)))


def test_an_override_does_not_pass_to_a_new_answer(week):
    week.grade(put(week.folder / "first.txt", week.sheet("101", b="9", c="")))
    week.rule(OVERRIDE)
    (held,) = resubmit(week).review
    assert "was for the answer `9`" in held.cause
    assert week.scores()["101"] == "review"
    week.rule(OVERRIDE.replace("0.5,", "0.5,Still half."))
    assert week.grade([]).grades[0].score == 5.5
    week.rule("")
    assert week.grade([]).grades[0].score == 7


def test_an_override_stays_where_its_own_answer_is_unchanged(week):
    week.grade(put(week.folder / "first.txt", week.sheet("101", b="9", c="", a="")))
    week.rule(OVERRIDE)
    assert resubmit(week, b="9", c="").review == ()
    assert week.scores()["101"] == 3.5


def test_an_override_does_not_pass_to_work_that_counts_again(week):
    week.grade(week.hand_in())
    resubmit(week, b="9", c="")
    week.rule(OVERRIDE)
    week.grade([])
    week.grade([], undo=True)
    assert week.scores()["101"] == "review"


@pytest.mark.parametrize(("score", "expected"), [("6,5", 6.5), ("full", 7), ("keep", 7)])
def test_one_row_settles_any_hold_until_new_work_comes(week, score, expected):
    week.grade(week.hand_in())
    week.grade(put(week.folder / "101.pdf", "%PDF-1.7"))
    week.rule(f"student;label;score\n101;Total;{score}\n")
    assert week.grade([]).review == ()
    assert week.scores()["101"] == expected
    assert "after you set" in resubmit(week, a="0.9").review[0].cause
    assert week.scores()["101"] == "review"


@pytest.mark.parametrize(
    "name",
    ["Overrides.csv", "overrides.csv.txt", "overrides.xlsx", "OVERRIDES.TXT", "override.csv"],
)
def test_overrides_are_read_under_the_names_that_they_get_saved_with(week, name):
    path = week.rule(OVERRIDE, name)
    if name.endswith("xlsx"):
        book = openpyxl.Workbook()
        for row in (["student", "label", "score"], [101, "1b", 0.5]):
            book.active.append(row)
        book.save(path)
    week.grade(week.hand_in())
    assert week.scores()["101"] == 5.5
    # Not overrides.csv, which on Windows and macOS is the same file as Overrides.csv.
    week.rule(OVERRIDE, "overrides.csv" if name.lower() != "overrides.csv" else "overrides.tsv")
    with pytest.raises(InputError, match="only one of them"):
        week.grade()


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("students.csv", "student,due,extra_time\n101,,30\n", "line 1: .*column `extra_time`"),
        ("overrides.csv", "student,label,score,bonus\n101,1a,1,2\n", "column `bonus`"),
        ("../overrides.csv", OVERRIDE, "not read here"),
        ("overrides.ods", "\0\1", "not a table"),
    ],
)
def test_what_would_be_ignored_is_refused(week, name, text, words):
    week.rule(text, name)
    with pytest.raises(InputError, match=words):
        week.grade(week.hand_in())


def test_a_column_of_remarks_is_harmless(week):
    week.rule("Student,Name,Excused,Reason\n101,Ann Lee,yes,ill\n", "students.csv")
    assert week.grade(week.hand_in()).grades[0].status == "excused"


@pytest.mark.parametrize(
    ("name", "old", "new", "row"),
    [
        ("parts.csv", "correct,2,2", "correct,1.5,2", "1b,1.5"),
        ("grades.csv", ",7,7,", ",6,7,", "total,6"),
    ],
)
def test_marks_typed_into_the_results_are_not_written_over(week, name, old, new, row):
    week.grade(week.hand_in())
    path = week.results / name
    header, *lines = path.read_text("utf-8-sig").splitlines()
    put(path, "\n".join([header, *reversed(lines)]))  # Sorted, and saved again.
    week.grade()
    edit(path, old, new)
    typed = path.read_bytes()
    with pytest.raises(InputError, match=rf"{name}, line \d+: A score was typed(.|\n)*{row}"):
        week.grade()
    assert path.read_bytes() == typed


def test_an_extension_is_read_as_a_quiz_file_reads_times(make):
    week = make("due: 2027-01-03 17:00 America/New_York\n")
    week.rule("student,due\n101,2027-01-04 17:00 America/Chicago\n", "students.csv")
    week.grade(put(week.folder / "f.csv", "Timestamp,id,1a\n2027-01-04 23:10 UTC,101,1\n"))
    assert rows(week.results / "grades.csv")[0]["late"] == "0:10:00"
