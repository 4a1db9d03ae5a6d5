"""`--count`, `--withdraw` and mended files, in the odd orders in which they really come."""

from datetime import timedelta

import pytest

import statquiz
from classes import archive, cells, edit, put, sheet
from sites import DUE, TIMES, serving
from statquiz.errors import InputError
from statquiz.storage.drafts import Draft


def nameless(course, student):
    answers = course.sheet(student).partition("\n")[2]
    return put(course.folder / "who.txt", answers)


def test_what_was_counted_is_never_marked_against_a_make_up(week):
    week.grade(who := nameless(week, "101"), count=str(who), student="101")
    week.grade(week.hand_in({"102": week.key()["102"]}))
    assert week.scores() == {"101": 7, "102": 7, "103": "missing"}
    week.build(reissue=["101", "102"])
    with pytest.raises(InputError, match="another paper"):
        week.grade([], count=str(week.submissions / "102.txt"))
    week.grade([])
    assert week.scores() == {"101": "review", "102": "review", "103": "missing"}


def test_in_a_hall_what_was_counted_follows_its_student(make):
    hall = make(versions=1)
    ((code, key),) = hall.key(by="paper").items()
    hall.grade(who := put(hall.folder / "a.txt", sheet(code, key)), count=str(who), student="101")
    edit(hall.roster, "101,Ann Lee,ann@example.edu\n102", "102,Ann Lee,ann@example.edu\n101")
    hall.build()
    assert {r.student.name: r.score for r in hall.grade([]).grades}["Ann Lee"] == 7


def test_a_corrected_email_keeps_the_work_that_came_under_the_old_one(week):
    row = f"ann@example.edu,{week.key()['101']['1a']}"
    week.grade(put(week.folder / "f.csv", f"email,1a,1b,1c,1d,1e\n{row}\n"))
    edit(week.roster, "ann@example.edu", "a.lee@example.edu")
    week.build()
    assert week.grade([]).grades[0].score == 1


def test_a_row_whose_id_and_an_answer_are_mended_holds_its_first_owner(week):
    key = week.key()["101"]
    for id, last in (("102", "Z"), ("101", key["1d"])):
        row = f'{id},{key["1a"]},{key["1b"]},"{key["1c"]}",{last}'
        week.grade(put(week.folder / "typed.csv", f"id,1a,1b,1c,1d,1e\n{row}\n"))
    assert week.scores() == {"101": 6, "102": "review", "103": "missing"}


def test_one_id_on_two_versions_is_no_resubmission(make):
    hall = make(versions=2)
    for number, (code, key) in enumerate(hall.key(by="paper").items()):
        last = put(hall.folder / f"room{number}.txt", f"student: 101\n{sheet(code, key)}")
        hall.grade(last)
    assert hall.scores()["101"] == "review"
    hall.grade([], count=str(last), student="103")
    assert hall.scores() == {"101": 7, "102": "missing", "103": 7}


def test_another_weeks_form_is_held_by_the_parts_that_it_answers(week):
    week.grade(week.hand_in())
    week.grade(put(week.folder / "f.csv", "email,1a,1b,1c,2a,2b\nann@example.edu,1,2,3,4,5\n"))
    assert week.scores()["101"] == "review"
    assert week.grade([], undo=True).grades[0].score == 7


def test_a_sheet_that_is_mended_alone_keeps_its_notebooks_answers(week, isolation):
    key = week.key()["101"]
    put(week.submissions / "a.py", "\n".join(cells(week.codes()["101"], {"1a": key["1a"]})))
    mended = put(week.submissions / "a.txt", week.sheet("101", a="", d=""))
    assert week.grade().grades[0].score == 6
    assert week.grade(put(mended, week.sheet("101", a=""))).grades[0].score == 7


def test_what_was_undone_can_be_withdrawn_for_good(week):
    week.grade(week.hand_in())
    week.grade([], undo=True)
    receipt = week.grade([], withdraw="*101*").files[0].receipt
    week.grade()
    assert week.scores() == {"101": "missing", "102": 7, "103": 7}
    kept = statquiz.open_quiz(week.out).handed_in(receipt)
    assert kept == (week.submissions / "101.txt").read_bytes()


def test_an_upload_that_gradescope_refused_is_held_in_its_export_too(week):
    manifest = (
        "s_1:\n  :submitters:\n  - :email: ann@example.edu\n"
        "  :results:\n    extra_data:\n      refused: true\n"
    )
    entries = {"submission_metadata.yml": manifest, "s_1/a.txt": week.sheet("101")}
    assert "no attempts left" in week.grade(archive(week.folder / "e.zip", entries)).review[0].cause
    assert week.scores()["101"] == "review"


@pytest.fixture
def site(make):
    with serving(make(TIMES)) as made:
        yield made


@pytest.mark.parametrize("is_late", [False, True])
def test_a_draft_that_is_counted_stays_as_it_was(site, is_late):
    site.now += timedelta(days=is_late)
    site.draft("101", site.course.key()["101"])
    (note,) = site.course.grade([]).review
    for _ in range(2):
        site.course.grade([], count=note.receipt)
    site.draft("101", {"1a": "0.999"})
    assert (site.scores()["101"], len(site.submissions("101"))) == (7, 1)


def test_an_extension_that_covers_a_late_draft_holds_the_score(site):
    site.now = DUE + timedelta(hours=1)
    site.draft("101", site.course.key()["101"])
    site.course.rule("student,due\n101,2077-03-06\n", "students.csv")
    site.now += timedelta(days=2)
    site.publish()
    assert site.scores()["101"] == "review"


def test_a_withdrawn_submission_does_not_come_back_as_a_draft(site):
    site.submit("101", site.course.key()["101"])
    site.publish()
    site.course.grade([], withdraw=site.submissions("101")[0].receipt)
    assert site.scores()["101"] == "missing"


def test_an_override_of_a_draft_does_not_pass_to_later_work(site):
    site.now = site.now.replace(year=2020)
    site.room.record.save_draft(site.course.codes()["101"], Draft({"1a": "0.999"}, site.now))
    site.publish()
    site.course.rule("student,label,score\n101,1a,0.5\n")
    assert site.scores()["101"] == 0.5
    site.course.grade(site.course.hand_in())
    assert site.scores()["101"] == "review"
