"""Sheets that come for the wrong week, after the solutions, or without saying whose they are."""

from datetime import timedelta

import pytest

from classes import archive, put, rows
from review_queue import ANN, BOB, CY, ROSTER, queue_of
from sites import TIMES
from statquiz.render.student_keys import student_key

PAST = "due: 2021-03-05 17:00 UTC\n"
NAMES = {ANN: "Ann Lee", BOB: "Bob Roy", CY: "Cy Poe"}


@pytest.fixture
def q(tmp_path):
    """A course whose quizzes `one` and `two` are both past due."""
    with queue_of(tmp_path, PAST, others={"two": PAST}) as queue:
        yield queue


def from_moodle(q, name, sheets):
    folders = {id: f"{NAMES[id]}_{len(name)}{id}_assignsubmission_file" for id in NAMES}
    files = {f"{folders[id]}/{n}.txt": text for n, (id, text) in enumerate(sheets)}
    return archive(q.term.inbox / f"{name}.zip", files)


def nameless(q, student, score):
    return q.quiz.sheet_for(student, score).partition("\n")[2]


def with_code(q, student, score, change):
    code = q.quiz.codes()[student]
    return q.quiz.sheet_for(student, score).replace(code, change(code))


def slipped(code):
    return ("2" if code[0] != "2" else "3") + code[1:]


@pytest.mark.parametrize("second", [10, 4])
def test_a_sheet_that_comes_after_publishing_holds_the_score(q, second):
    q.give({"a.txt": q.quiz.sheet_for(ANN, 7), "b.txt": q.quiz.sheet_for(BOB, 5)})
    q.site.press("one", "publish")
    q.term.grade(put(q.term.inbox / "later.txt", q.quiz.sheet_for(ANN, second)))
    q.site.press("one", "publish")
    q.term.grade(q.term.inbox)
    assert q.quiz.scores() == {ANN: "review", BOB: 5, CY: "missing"}
    for press in ("unpublish", "publish"):
        q.site.press("one", press)
        assert q.scores() == {ANN: "review", BOB: 5}
    assert q.open().choices() == {
        "Count it": f"scores {second} of 10",
        "Withdraw it": "scores 7 of 10",
    }


def test_full_marks_do_not_vouch_for_a_classmates_code_after_publishing(q):
    q.give({"a.txt": q.quiz.sheet_for(ANN, 4)})
    q.site.press("one", "publish")
    copied = with_code(q, ANN, 10, lambda code: q.quiz.codes()[BOB])
    q.quiz.grade(from_moodle(q, "first", [(ANN, copied)]))
    assert q.quiz.scores()[ANN] == "review"


def test_a_nameless_sheet_says_that_it_came_after_publishing(q):
    q.site.press("one", "publish")
    q.give({"who.txt": nameless(q, BOB, 10)})
    assert "after the solutions were published" in q.open().text


def test_work_that_is_surely_from_before_publishing_counts(q):
    q.site.press("one", "publish")

    def table(student, column="", cell=""):
        answers = ",".join(q.quiz.key()[student].values())
        return f"{column}id,1a,1b,1c,1d\n{cell}{student},{answers}\n"

    early = table(BOB, "Timestamp,", "2021-03-01 10:00 UTC,")
    late = table(CY, "Timestamp,", "2099-03-01 10:00 UTC,")
    q.give({"typed in.csv": table(ANN), "early.csv": early, "late.csv": late})
    assert q.quiz.scores() == {ANN: 10, BOB: 10, CY: "review"}


def test_a_sheet_that_came_while_the_marks_were_taken_back_counts(q):
    q.site.press("one", "publish")
    q.site.press("one", "unpublish")
    q.give({"a.txt": q.quiz.sheet_for(ANN, 7)})
    q.site.press("one", "publish")
    assert q.scores() == {ANN: 7}


def test_last_weeks_sheet_in_this_weeks_download_is_held_and_is_no_zero(q):
    two, old = q.term["two"], q.quiz.sheet_for(CY, 8)
    q.give({"cy.txt": old})
    sheets = [(ANN, two.sheet_for(ANN, 9)), (BOB, two.sheet_for(BOB, 3)), (CY, old)]
    q.term.grade(from_moodle(q, "second", sheets))
    assert q.term.column("two") == {ANN: 9, BOB: 3, CY: None}
    assert q.term.column("one")[CY] == 8
    (line,) = rows(two.results / "review.csv")
    assert (line["student"], "ask for the right one" in line["cause"]) == (CY, True)
    for _ in range(2):
        q.term.grade(withdraw=line["receipt"])
        assert (q.term.column("one")[CY], q.term.column("two")[CY]) == (8, 0)


def test_last_weeks_sheet_is_held_where_the_files_are_given_one_by_one(q):
    two = q.term["two"]
    sheets = {ANN: two.sheet_for(ANN, 9), BOB: two.sheet_for(BOB, 3), CY: q.quiz.sheet_for(CY, 8)}
    folders = {id: q.term.inbox / f"{NAMES[id]}_{id}_assignsubmission_file" for id in sheets}
    for id, text in sheets.items():
        put(folders[id] / "answers.txt", text)
    q.term.grade(*folders.values())
    assert q.term.column("two") == {ANN: 9, BOB: 3, CY: None}


def test_a_late_sheet_beside_this_weeks_holds_nobody(q):
    two = q.term["two"]
    sheets = [(ANN, two.sheet_for(ANN, 9)), (CY, two.sheet_for(CY, 3))]
    graded = q.term.grade(from_moodle(q, "second", [*sheets, (CY, q.quiz.sheet_for(CY, 8))]))
    assert (q.term.column("one")[CY], q.term.column("two")[CY], graded.review) == (8, 3, ())


def test_two_weeks_downloads_in_one_folder_are_kept_apart(q):
    from_moodle(q, "first", [(id, q.quiz.sheet_for(id, 6)) for id in (ANN, BOB)])
    from_moodle(q, "second", [(CY, q.term["two"].sheet_for(CY, 9))])
    assert q.term.grade(q.term.inbox).review == ()
    assert q.term.column("one") == {ANN: 6, BOB: 6, CY: 0}


def test_a_mistyped_code_is_enough_to_say_whose_a_sheet_is(q):
    q.term.grade(put(q.term.inbox / "my homework.txt", with_code(q, BOB, 7, slipped)))
    assert q.term.column("one") == {ANN: 0, BOB: 7, CY: 0}
    (line,) = rows(q.quiz.results / "review.csv")
    assert "slip of the pen" in line["cause"]


def test_nobody_gets_a_zero_while_a_sheet_is_nobodys(q):
    q.give({"a.txt": q.quiz.sheet_for(ANN, 7), "who.txt": nameless(q, BOB, 5)})
    assert q.quiz.scores() == {ANN: 7, BOB: "review", CY: "review"}
    assert "1 of 1" in q.open().text
    q.press("Count it for them", text=BOB)
    assert q.scores() == {ANN: 7, BOB: 5}


def test_a_blank_sheet_and_a_garbled_code_leave_no_zero(q):
    blank = f"paper: {q.quiz.codes()[BOB]}\n"
    q.give({"blank.txt": blank, "a.txt": with_code(q, BOB, 5, lambda code: "AAAA-BBBB-CC")})
    assert set(q.quiz.scores().values()) == {"review"}


def test_a_mistyped_code_beside_a_classmates_id_holds_both(q):
    q.give({"a.txt": f"student: {ANN}\n{with_code(q, BOB, 5, slipped)}"})
    assert q.quiz.scores() == {ANN: "review", BOB: "review", CY: "missing"}


def test_an_id_that_is_mended_in_a_renamed_table_holds_the_student_whose_id_it_was(q):
    answers = ",".join(q.quiz.key()[BOB].values())
    for name, id in (("hall.csv", CY), ("hall v2.csv", BOB)):
        q.give({name: f"id,1a,1b,1c,1d\n{ANN},1,2,3,4\n{id},{answers}\n"})
    assert q.scores() == {ANN: 0, BOB: 10, CY: "review"}
    q.open().press("Withdraw it")
    assert q.scores() == {ANN: 0, BOB: 10}


def test_the_same_answers_in_another_rooms_table_hold_nobody(q):
    for student in (BOB, CY):
        q.give({f"room {student}.csv": f"id,1a,1b,1c,1d\n{student},1,2,3,4\n"})
    assert q.scores() == {BOB: 0, CY: 0}


def test_the_class_page_says_when_a_draft_counts(tmp_path):
    with queue_of(tmp_path, TIMES) as q:
        q.site.draft(ANN, "one", 9)
        assert "not yet, but has a draft" in q.open("one/").text
        q.site.now += timedelta(days=1)
        assert "no, so their draft counts" in q.open("one/").text


def test_marks_given_by_hand_do_not_make_a_draft_count(tmp_path):
    with queue_of(tmp_path, TIMES) as q:
        q.site.draft(ANN, "one", 9)
        q.quiz.rule("student,label,score\n" + "".join(f"{ANN},1{x},1\n" for x in "abcd"))
        assert "not yet, but has a draft" in q.open("one/").text


def test_a_student_who_has_left_is_not_held(q):
    put(q.term.folder / "roster.csv", ROSTER.rpartition(CY)[0])
    q.term.build()
    q.give({"who.txt": nameless(q, BOB, 5)})
    assert q.quiz.scores() == {ANN: "review", BOB: "review", CY: "missing"}


@pytest.mark.parametrize("is_at_desk", [True, False])
def test_a_nameless_sheet_holds_until_it_is_counted_in_any_quiz(q, is_at_desk):
    put(q.term.inbox / "a.txt", q.term["two"].sheet_for(ANN, 7))
    who = put(q.term.inbox / "who.txt", nameless(q, BOB, 5))
    q.term.grade(q.term.inbox)
    q.site.press("one", "publish")
    assert q.scores()[BOB] == "review"
    if is_at_desk:
        q.open().press("Count it for them", text=BOB)
        assert "Nothing waits" in q.open("two/review/").text
    else:
        q.quiz.grade([], count=str(who), student=BOB)
    q.term.grade()
    assert q.term.column("one") == {ANN: 0, BOB: 5, CY: 0}
    assert q.term.column("two") == {ANN: 7, BOB: 0, CY: 0}


def test_a_sheet_that_is_nobodys_holds_nobody_who_still_has_time(tmp_path):
    with queue_of(tmp_path, "due: 2099-03-05 UTC\n") as q:
        q.give({"who.txt": nameless(q, BOB, 5)})
        assert set(q.quiz.scores().values()) == {"missing"}


def test_a_sheet_that_may_be_for_any_week_leaves_a_published_one_alone(q):
    q.site.press("one", "publish")
    put(q.term.inbox / "a.txt", q.term["two"].sheet_for(ANN, 7))
    put(q.term.inbox / "who.txt", nameless(q, BOB, 5))
    q.term.grade(q.term.inbox)
    assert (q.term.column("one")[BOB], q.term.column("two")[BOB]) == (0, None)


@pytest.mark.parametrize(
    ("name", "change"), [("Bob week 1.txt", lambda code: ""), ("a.txt", lambda code: code[1:])]
)
def test_a_first_name_or_most_of_a_code_proposes_the_student(q, name, change):
    q.give({name: with_code(q, BOB, 7, change)})
    assert q.open().choices()["It is the work of Bob Roy (2002)"].endswith("scores 7 of 10")


def test_a_typed_id_replaces_a_students_own_work_only_after_a_second_press(q):
    q.give({"a.txt": q.quiz.sheet_for(ANN, 9), "who.txt": nameless(q, BOB, 5)})
    q.open().press("Count it for them", text=ANN)
    words = "Count this in place of the work of Ann Lee (1001)"
    assert q.choices()[words].endswith("scores 0 of 10, in place of 9")
    assert q.scores()[ANN] == 9
    q.press(words)
    assert q.scores()[ANN] == 0


def test_a_draft_is_not_replaced_by_one_press_either(tmp_path):
    with queue_of(tmp_path, TIMES) as q:
        q.site.draft(ANN, "one", 9)
        q.site.now += timedelta(days=1)
        q.give({"who.txt": nameless(q, BOB, 5)})
        q.open().press("Count it for them", text=ANN)
        assert q.scores()[ANN] == 9


def test_a_first_name_typed_at_the_desk_is_answered_with_who_has_it(q):
    q.give({"who.txt": nameless(q, BOB, 5)})
    assert "the whole name: Bob Roy (2002)." in q.open().press("Count it for them", text="bob").text


def test_a_students_page_words_a_withdrawn_file_without_a_command(q):
    q.give({"a.txt": q.quiz.sheet_for(ANN, 9)})
    q.quiz.grade([], withdraw=str(q.term.inbox / "a.txt"))
    text = q.open(f"one/students/{student_key(ANN)}/").text
    assert ("You withdrew it." in text, "--count" in text) == (True, False)
