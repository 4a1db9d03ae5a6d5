"""What changes in the middle of a term: the roster, the quizzes, and the platform's columns."""

from datetime import timedelta

import pytest

from classes import edit, put
from lti_course import connected, heading, with_platform
from lti_platform import INSTRUCTOR, SPEC, User
from sites import DUE, TIMES
from statquiz.errors import InputError
from terms import Term, words

pytestmark = pytest.mark.usefixtures("quick_jobs")


def join(lms, user, name):
    lms.users[user] = User(name, f"{user}@example.com")
    lms.open(user, 0)
    lms.wait()


def test_a_newcomer_whom_the_roster_lists_under_other_details_stays_one_student(lms, term):
    join(lms, "zoe", "Zoë Müller")
    lms.earn("zoe", 0, "zoe@example.com", 7)
    roster = term.folder / "roster.csv"
    put(roster, f'{roster.read_text()}904,"Muller, Zoe",zm@example.edu,A\n')
    with pytest.raises(InputError, match=r"--same-person zoe@example\.com=904"):
        term.build()
    term.build(same_person="zoe@example.com=904")
    put(term["first"].quiz, f"title: Quiz first\nquestions: [sums]\n{TIMES}")
    edit(term.file, "quizzes:\n", "quizzes:\n  first: {file: first.yaml}\n")
    term.build()
    term.build()
    join(lms, "yan", "Yan Wu")
    everyone = ["001", "002", "003", "904", "yan@example.com"]
    assert list(term["first"].codes()) == list(term["one"].codes()) == everyone
    lms.publish("one")
    assert lms.platform.columns[0].cells["zoe"] == 7
    put(term.file, term.file.read_text().partition("  one:")[0])  # Only `first` is left.
    term.build()
    assert list(term["first"].codes()) == everyone


def test_the_desk_names_who_came_too_late_and_whose_marks_are_not_published(lms, term):
    lms.publish("one")
    lms.site.now = DUE + timedelta(hours=1)
    join(lms, "zoe", "Zoë Müller")
    assert "1 student got in from Canvas only after a quiz was due" in words(lms.site.desk())
    assert "Zoë Müller (zoe@example.com) in Quiz one" in words(lms.desk())
    assert "not published to 1 student: Zoë Müller" in words(lms.desk())
    term.allow("student,excused\nzoe@example.com,yes\n")
    assert "only after" not in words(lms.site.desk())
    assert "not published to" not in words(lms.desk())


def test_a_student_who_was_kept_waiting_past_the_deadline_is_named_too(term):
    with with_platform(term) as lms:
        for id in ("001", "002", "003"):
            lms.users[f"u{id}"].email = f"{id}@example.com"
        lms.register()
        lms.connect()
        lms.open("u001")
        lms.open("u003")
        lms.wait(hours=2)
        edit(term.folder / "roster.csv", "s003@example.edu", "003@example.com")
        term.build()
        assert "Student 003 (003) in Quiz one" in words(lms.desk())
        lms.press("This is Student 001 (001)")
        lms.press("This is Student 002 (002)")
        assert "Student 001 (001) in Quiz one" in words(lms.desk())
        assert "Student 002 (002) in" not in words(lms.desk())  # They never tried to get in.


def test_a_student_who_left_the_roster_is_not_offered_a_second_set_of_papers(lms, term):
    term.enrol(["001", "002"])
    term.build()
    assert "Put back Student 003" in words(lms.desk())
    assert "This is a new student" not in words(lms.desk())


def test_a_course_of_paper_exams_alone_matches_adds_and_sends(tmp_path):
    hall = Term.make(tmp_path / "hall", {"exam": ""})
    edit(hall.file, "exam.yaml", "exam.yaml, versions: 1")
    hall.build()
    with with_platform(hall) as lms:
        lms.users["u001"] = User("Student 001", "s001@example.edu", "001")
        lms.users["u002"] = User("Student 002", "other@example.edu", "002")
        lms.register()
        lms.connect()
        lms.pick("exam")
        assert heading(lms.open("u001", 0)) == (200, "This course is on paper")
        lms.press("This is Student 002 (002)")
        join(lms, "zoe", "Zoë Müller")
        scores = "student,label,score\n002,total,6\nzoe@example.com,total,9\n"
        put(hall["exam"].out / "private" / "overrides.csv", scores)
        lms.publish("exam")
        assert lms.platform.columns[0].cells == {"u001": 0, "u002": 6, "zoe": 9}


def test_a_quiz_that_was_published_before_it_was_picked_is_soon_sent(term):
    with connected(term, "two") as lms:
        lms.site.earn("001", "one", 8)
        lms.publish("one")
        lms.pick("one")
        lms.platform.columns[1].course = "not saved yet"
        lms.wait(seconds=20)
        lms.platform.columns[1].course = "stat101"
        lms.wait(seconds=40)
        assert lms.platform.columns[1].cells == {"u001": 8, "u002": 0, "u003": 0}


def test_scores_go_again_when_a_column_gets_another_maximum(lms):
    lms.earn("u001", 0, "001", 8)
    lms.publish("one")
    lms.platform.columns[0].maximum = 100  # Canvas leaves the 8 as it is.
    lms.wait(minutes=15)
    assert lms.platform.columns[0].cells["u001"] == 80


def test_links_and_columns_follow_a_renamed_quiz_and_a_removed_one_is_reported(lms, term):
    lms.earn("u001", 0, "001", 8)
    lms.wait()
    lms.close()
    term["one"].out.rename(term["uno"].out)
    edit(term.file, "  one:", "  uno:")
    edit(term.file, "  two: {file: two.yaml}\n", "")
    term.build()
    lms.restart()
    lms.publish("uno")
    assert lms.platform.columns[0].cells == {"u001": 8, "u002": 0, "u003": 0}
    assert lms.open("u001", 0).request.path.endswith("/uno/feedback")
    assert "has a column for “two”, which is no longer" in words(lms.desk())
    assert "“one”" not in words(lms.desk())


@pytest.mark.parametrize("system", ["moodle", "other"])
def test_a_teacher_whom_the_list_of_members_does_not_bear_out_only_marks(term, system):
    with connected(term, "one", system=system) as lms:
        lms.users["ta"] = User("Ann", "ann@example.edu", roles=["Learner"])
        launch = {f"{SPEC}/lti/claim/roles": [INSTRUCTOR]}
        if system == "moodle":
            launch[f"{SPEC}/lti-nrps/claim/namesroleservice"] = None
        assert lms.open("ta", 0, launch).request.path.endswith("marking/")


def test_columns_are_read_with_the_scope_that_is_given_and_by_relative_pages(term):
    with with_platform(term) as lms:
        lms.platform.scopes[0], lms.platform.next_page_at = f"{SPEC}/lti-ags/scope/lineitem", ""
        lms.register()
        lms.connect()
        lms.pick("one", "two", "new")
        lms.publish("new")
        assert "Asked for" not in words(lms.desk())
        assert len(lms.platform.columns[2].cells) == 3
