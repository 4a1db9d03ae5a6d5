"""What late work costs, and which attempt counts."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

import statquiz
from classes import archive, put, rows
from sites import DUE, TIMES
from statquiz.authoring.schedule import LateRule
from statquiz.grading.policy import Policy
from statquiz.submissions.hand_in import Origin
from terms import Term, earning, serving_course, words

LATE = TIMES + "late: {per_day: 0.1, days: 3}\n"
PAST = LATE.replace("2077", "2021")
HOUR, DAY = timedelta(hours=1), timedelta(days=1)


def made(folder, settings=LATE, students=2):
    term = Term.make(folder, {"hw": settings}, students=students)
    term.build()
    return term


def score(term, student="001"):
    term.grade()
    return term["hw"].scores()[student]


def responses(term, *attempts):
    """A form's table of responses from student 001. Each attempt is a local time and a score."""
    quiz = term["hw"]
    code, key = quiz.codes()["001"], quiz.key()["001"]
    lines = [f"{time},{code},{','.join(earning(n, key).values())}\n" for time, n in attempts]
    return put(term.inbox / "form.csv", "Timestamp,paper,1a,1b,1c,1d\n" + "".join(lines))


@pytest.mark.parametrize(
    ("after", "expected"),
    [
        (timedelta(seconds=4), 8),
        (timedelta(seconds=6), 7),
        (DAY, 7),
        (DAY + timedelta(seconds=4), 7),
        (DAY + timedelta(seconds=6), 6),
        (3 * DAY + timedelta(seconds=4), 5),
    ],
)
def test_each_started_day_costs_a_share_of_the_points(tmp_path, after, expected):
    term = made(tmp_path)
    with serving_course(term) as site:
        site.now = DUE + after
        receipt = words(site.earn("001", "hw", 8))
        assert (f"costs this attempt {8 - expected} point" in receipt) == (expected < 8)
        site.now = DUE + 4 * DAY
        site.press("hw", "publish")
        feedback = words(site.get("001", "hw/feedback"))
        assert f"You scored {expected} out of 10" in feedback
        assert ("taken off the 8 that your answers earned" in feedback) == (expected < 8)
        assert f"{expected} of 10" in words(site.get("001"))
    assert score(term) == term.column("hw")["001"] == expected
    assert f"graded: {expected} of 10" in statquiz.explain(term["hw"].out, "001", "1a")


def test_after_the_last_day_nothing_can_be_handed_in(tmp_path):
    with serving_course(made(tmp_path)) as site:
        site.now = DUE + HOUR
        assert "Work that you hand in now loses 1 point." in words(site.get("001", "hw/"))
        site.now = DUE + 3 * DAY + timedelta(seconds=6)
        assert "Late work was taken until" in words(site.earn("001", "hw", 8))


@pytest.mark.parametrize(
    ("settings", "attempts", "expected"),
    [
        ("", [("05 16:00", 8), ("06 16:00", 7)], 8),
        ("", [("05 16:00", 8), ("06 16:00", 10)], 9),
        ("", [("05 15:00", 9), ("05 16:00", 5), ("07 16:00", 6)], 5),
        ("", [("06 16:00", 10), ("07 16:00", 6)], 4),
        ("", [("05 16:00", 3), ("09 16:00", 10)], 3),
        ("", [("08 16:00", 2)], 0),
        ("", [("09 16:00", 10)], "missing"),
        ("", [("05 16:00", 8), ("07 16:00", 8)], 8),
        ("counts: best\n", [("05 15:00", 9), ("05 16:00", 5), ("07 16:00", 6)], 9),
        ("counts: best\n", [("06 16:00", 10), ("07 16:00", 6)], 9),
    ],
)
def test_the_rule_is_the_same_for_files_with_times(tmp_path, settings, attempts, expected):
    term = made(tmp_path, PAST + settings)
    term.grade(responses(term, *((f"2021-03-{time}", n) for time, n in attempts)))
    assert term["hw"].scores()["001"] == expected
    assert term.column("hw")["001"] == (0 if expected == "missing" else expected)


def test_work_that_is_too_late_is_listed_and_counts_after_an_extension(tmp_path):
    term = made(tmp_path, PAST)
    graded = term.grade(responses(term, ("2021-03-12 16:00", 9)))
    assert ["7 days late" in each.cause for each in graded.review] == [True]
    assert [row["fate"] for row in rows(term["hw"].results / "files.csv")] == ["ignored"]
    term.allow("student,quiz,due\n001,hw,2021-03-11\n")
    assert score(term) == 8


def test_a_flag_with_no_time_holds_the_score_until_the_days_are_given(tmp_path):
    term = Term.make(tmp_path, {"hw": PAST}, students=2)
    put(
        tmp_path / "roster.csv",
        "Student,ID,SIS User ID,Section\nAnn Lee,71,001,A\nBo Li,72,002,A\n",
    )
    term.build()
    files = {
        "leeann_LATE_71_901_answers.txt": term["hw"].sheet_for("001", 8),
        "libo_LATE_72_902_answers.txt": term["hw"].sheet_for("002", 1),
    }
    term.grade(archive(tmp_path / "submissions.zip", files))
    # However late it was, one point less a day's cost is 0.
    assert term["hw"].scores() == {"001": "review", "002": 0}
    assert term.column("total") == {"001": None, "002": 0}
    for days, expected in ((2, 6), (0, 8)):
        term["hw"].rule(f"student,days_late\n001,{days}\n", "students.csv")
        assert score(term) == expected


def test_an_on_time_draft_survives_late_changes(tmp_path):
    term = made(tmp_path, students=3)
    with serving_course(term) as site:
        for student in ("001", "002", "003"):
            site.draft(student, "hw", 6)
        site.now = DUE + 2 * DAY - HOUR
        site.draft("001", "hw", 7)
        site.draft("002", "hw", 10)
        site.now = DUE + 4 * DAY
        site.press("hw", "publish")
    term.grade()
    assert term["hw"].scores() == {"001": 6, "002": 8, "003": 6}


def test_a_draft_that_was_kept_uses_no_attempt(tmp_path):
    term = made(tmp_path, LATE + "attempts: 1\n")
    with serving_course(term) as site:
        site.draft("001", "hw", 9)
        site.now = DUE + HOUR
        site.draft("001", "hw", 5)
        assert "as attempt 1 of 1" in words(site.earn("001", "hw", 4))
    assert score(term) == 9


def test_publishing_leaves_the_late_days_to_those_who_have_not_handed_in(tmp_path):
    with serving_course(made(tmp_path)) as site:
        site.earn("001", "hw", 8)
        site.now = DUE + HOUR
        site.press("hw", "publish")
        assert site.get("001", "hw/feedback").status_code == 200
        assert site.get("002", "hw/feedback").status_code == 403
        assert "Handed in" in words(site.earn("002", "hw", 8))


def test_a_total_that_the_instructor_sets_is_final(tmp_path):
    term = made(tmp_path, PAST)
    term.grade(responses(term, ("2021-03-07 16:00", 8)))
    for row, expected in (("total,9", 9), ("total,keep", 6), ("1b,2", 8)):
        term["hw"].rule(f"student,label,score\n001,{row}\n")
        assert score(term) == expected


def test_a_closed_paper_does_not_tell_which_attempt_is_best(tmp_path):
    term, seen = made(tmp_path, TIMES + "counts: best\nattempts: 2\n"), []
    with serving_course(term) as site:
        for student, scores in (("001", (9, 2)), ("002", (2, 9))):
            for each in scores:
                site.now += timedelta(minutes=1)
                site.earn(student, "hw", each)
            last = earning(scores[-1], term["hw"].key()[student])
            text = words(site.get(student, "hw/"))
            seen.append(
                ("Your best attempt will count" in text, max(last.values(), key=len) in text)
            )
    assert seen == [(True, True)] * 2
    term.grade()
    assert term["hw"].scores() == {"001": 9, "002": 9}


def test_an_attempt_that_may_be_best_holds_the_score_and_an_override_stays_with_it(tmp_path):
    term = made(tmp_path, TIMES + "counts: best\n")
    key = term["hw"].key()["001"]
    with serving_course(term) as site:
        site.earn("001", "hw", 8)
        site.now += timedelta(minutes=1)
        site.submit("001", "hw", earning(10, key) | {"1d": f"{key['1d']} or 5"})
    assert score(term) == "review"
    for given_points, expected in ((4, 10), (0, 8)):
        term["hw"].rule(f"student,label,score\n001,1d,{given_points}\n")
        assert score(term) == expected


@given(st.datetimes(datetime(2027, 1, 1), datetime(2028, 1, 1)), st.integers(-(10**5), 10**6))
def test_days_are_counted_on_the_wall_clock(local, seconds):
    zone = ZoneInfo("America/Chicago")
    due = local.replace(hour=17, microsecond=0, tzinfo=zone)
    sent = datetime.fromtimestamp(due.timestamp() + seconds, ZoneInfo("Asia/Tokyo"))
    days = 0
    while (
        sent.timestamp() > datetime.combine(due.date() + days * DAY, due.time(), zone).timestamp()
    ):
        days += 1
    policy = Policy(due=due, late=LateRule(0.1, 30))
    assert policy.started_days(Origin(time=(sent,))) == (days, days)


def test_changes_that_arrive_after_the_end_are_pointed_out_and_can_be_counted(tmp_path):
    term = made(tmp_path, TIMES.replace("2077", "2021"))
    with serving_course(term) as site:
        site.now = DUE.replace(year=2021) - HOUR
        site.draft("001", "hw", 6)
        site.now += 2 * HOUR
        site.draft("001", "hw", 9)
    (note,) = (each for each in term.grade().review if "arrived after" in each.cause)
    assert term["hw"].scores()["001"] == 6
    term["hw"].grade([], count=note.receipt)
    assert term["hw"].scores()["001"] == 9


def test_a_short_attempt_gets_its_verdicts_where_the_best_counts(tmp_path):
    term = made(tmp_path, TIMES + "counts: best\nreveal: instant\n")
    with serving_course(term) as site:
        site.earn("001", "hw", 9)
        site.now += timedelta(minutes=1)
        receipt = site.submit("001", "hw", {"1a": term["hw"].key()["001"]["1a"]})
    assert "Correct" in words(receipt)


def test_days_late_are_charged_on_the_latest_file_that_has_no_time(tmp_path):
    term = made(tmp_path, students=3)
    quiz = term["hw"]
    quiz.grade([put(tmp_path / f"{id}.txt", quiz.sheet_for(id, 7)) for id in ("002", "003")])
    later = {"001": 10, "002": 8, "003": 10}
    quiz.grade([put(tmp_path / f"late{id}.txt", quiz.sheet_for(id, n)) for id, n in later.items()])
    quiz.rule("student,days_late\n001,1\n002,2\n003,2\n", "students.csv")
    term.grade()
    # A day costs a point, and 002 does better with the sheet that came on time.
    assert quiz.scores() == {"001": 9, "002": 7, "003": 8}


def charged_then_followed(tmp_path, first, second):
    """A file that earns `first` is charged 2 days, and then one that earns `second` is graded."""
    term = made(tmp_path, students=1)
    quiz = term["hw"]
    quiz.grade(put(tmp_path / "first.txt", quiz.sheet_for("001", first)))
    quiz.rule("student,days_late\n001,2\n", "students.csv")
    term.grade()
    return quiz, quiz.grade(put(tmp_path / "second.txt", quiz.sheet_for("001", second)))


@pytest.mark.parametrize(("word", "points"), [("count", 10), ("withdraw", 9 - 2)])
def test_a_second_file_does_not_put_a_late_one_on_time(tmp_path, word, points):
    quiz, graded = charged_then_followed(tmp_path, 10, 9)
    (held,) = graded.review
    assert "second.txt" in held.cause
    quiz.rule("student,days_late\n001,3\n", "students.csv")
    assert statquiz.grade(quiz.out).review
    quiz.rule("student,days_late\n001,2\n", "students.csv")
    statquiz.grade(quiz.out, **{word: str(tmp_path / "first.txt")})
    assert quiz.scores() == {"001": points}


def test_a_second_late_file_that_earns_more_either_way_holds_nobody(tmp_path):
    quiz, _ = charged_then_followed(tmp_path, 5, 10)
    assert quiz.scores() == {"001": 10 - 2}


def test_days_late_do_not_pass_to_an_earlier_file_when_the_late_one_is_withdrawn(tmp_path):
    quiz = made(tmp_path, students=1)["hw"]
    quiz.grade(put(tmp_path / "on time.txt", quiz.sheet_for("001", 6)))
    quiz.grade(put(tmp_path / "mailed.txt", quiz.sheet_for("001", 10)))
    quiz.rule("student,days_late\n001,2\n", "students.csv")
    statquiz.grade(quiz.out)
    assert quiz.scores() == {"001": 10 - 2}
    statquiz.grade(quiz.out, withdraw=str(tmp_path / "mailed.txt"))
    assert quiz.scores() == {"001": 6}


def test_taking_the_row_out_and_putting_it_back_does_not_put_a_late_file_on_time(tmp_path):
    quiz, _ = charged_then_followed(tmp_path, 10, 9)
    for row, outcome in (("", 9), ("001,2\n", "review")):
        quiz.rule(f"student,days_late\n{row}", "students.csv")
        statquiz.grade(quiz.out)
        assert quiz.scores() == {"001": outcome}
