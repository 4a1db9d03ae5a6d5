"""Whose work it is, when the files and the people who handle them slip."""

import pytest

from classes import archive, put, rows, sheet

ALL = {"101": 7, "102": 7, "103": 7}
CANVAS = (
    "Student,ID,SIS User ID,SIS Login ID,Section\n"
    '"Lee, Ann",48101,101,ann,A\n"Kowalski, Bob",48102,102,bob,A\n"शर्मा, प्रिया",48103,103,cy,A\n'
)
NAMES = {"101": "leeann_48101", "102": "kowalskibob_48102", "103": "शर्माप्रिया_48103"}


def canvas(course, name, sheets, number=990001):
    entries = {f"{NAMES[id]}_{number}_answers.txt": text for id, text in sheets.items()}
    return archive(course.folder / name, entries)


def form(course, header, *lines):
    """Each line is its first cells, and the student whose right answers follow them."""
    key = course.key()
    body = (f"{start}," + ",".join(f'"{a}"' for a in key[id].values()) for start, id in lines)
    return put(course.folder / "form.csv", "\n".join([f"{header},1a,1b,1c,1d,1e", *body]))


def test_another_weeks_download_marks_nothing_and_can_be_undone(make):
    week, other = make(roster=CANVAS), make(roster=CANVAS, name="other", seed=2)
    right = canvas(week, "right.zip", {id: week.sheet(id) for id in ("101", "102")})
    wrong = {
        "101": other.sheet("101"),
        "102": "1a: 0.5\n1b: 0.1\n1c: (1, 2)",
        "103": other.sheet("103"),
    }
    week.grade(right)
    for given in (canvas(week, "wrong.zip", wrong, 995000), right):
        graded = week.grade(given, gradebook="canvas")
        assert week.scores() == ALL | {"103": "review"}
        assert [row["Week 1"] for row in rows(week.results / "canvas.csv")[1:]] == ["7.00"] * 2
        assert sum("--undo" in each.cause for each in graded.review) == 3
    for _ in range(2):
        assert week.grade([], undo=True).review == ()
        assert week.scores() == ALL | {"103": "missing"}


def test_a_code_with_a_slip_of_the_pen_is_the_senders_own(make):
    week = make(roster=CANVAS)
    code = week.codes()["101"]
    slip = code[:-1] + ("3" if code[-1] == "2" else "2")
    week.grade(canvas(week, "a.zip", {"101": week.sheet("101").replace(code, slip)}))
    assert week.scores()["101"] == 7


@pytest.mark.parametrize("heading", ["Name", "Naam", "Your full name"])
def test_a_name_that_contradicts_the_id_holds_both(week, heading):
    lines = [("2027-03-01 10:00,Bob Roy,102", "102"), ("2027-03-01 11:00,Ann Lee,102", "101")]
    graded = week.grade(form(week, f"Timestamp,{heading},id", *lines))
    assert week.scores() == {"101": "review", "102": "review", "103": "missing"}
    assert "Bob Roy (102) and Ann Lee (101)" in graded.review[0].cause
    week.grade(count=graded.review[0].receipt, student="101", submissions=[])
    assert week.scores() == ALL | {"103": "missing"}


def test_mending_the_id_in_the_table_settles_it_too(week):
    for id in ("102", "101"):
        graded = week.grade(form(week, "Name,id", ("Bob Roy,102", "102"), (f"Ann Lee,{id}", "101")))
    assert (week.scores(), graded.review) == (ALL | {"103": "missing"}, ())


@pytest.mark.parametrize(
    ("name", "score"), [("Bobby Roy", 7), ("ROY, Bob", 7), ("Di Fox", "review")]
)
def test_a_nickname_is_no_contradiction(week, name, score):
    week.grade(form(week, "Name,id", (f'"{name}",102', "102")))
    assert week.scores()["102"] == score


def blackboard(user, name, hour, text):
    stem = f"Week_1_{user}_attempt_2027-03-01-{hour}-00-00"
    receipt = f"Name: {name} ({user})\nAssignment: Week_1\n\nSubmission Field:\n"
    none = "There is no student submission text data for this assignment.\n\nComments:\nNone.\n"
    return {f"{stem}.txt": receipt + none, f"{stem}_answers.txt": text}


def blackboard_text(user, name, hour, text):
    stem = f"Week_1_{user}_attempt_2027-03-01-{hour}-00-00"
    return {f"{stem}.txt": f"Name: {name} ({user})\n\nSubmission Field:\n{text}\nComments:\nHi\n"}


def brightspace_folders(user, name, hour, text):
    clock = f"{(hour - 1) % 12 + 1}05 {'AP'[hour >= 12]}M"
    return {
        f"{len(user)}77-500 - {name} - Mar 1, 2027 {clock}/answers.txt": text,
        "index.html": "<html>",
    }


def brightspace_flat(user, name, hour, text):
    return {f"{len(user)}77-500 - {user} - {name}- 1 March, 2027 {hour}05 - my - answers.txt": text}


@pytest.mark.parametrize(
    "upload", [blackboard, blackboard_text, brightspace_folders, brightspace_flat]
)
@pytest.mark.parametrize("logins", [True, False])
def test_the_sender_decides_and_the_later_attempt_counts(make, upload, logins):
    roster = "Student ID,Name,Username\n101,Ann Lee,a_lee\n102,Bob Roy,bob\n103,Cy Poe,cy\n"
    week = make(roster=roster if logins else roster.replace("Username", "Room"))
    entries = upload("a_lee", "Ann Lee", 13, week.sheet("101"))
    entries |= upload("a_lee", "Ann Lee", 11, week.sheet("101", a="0.9"))
    entries |= upload("bob", "Bob Roy", 10, week.sheet("103"))
    (held,) = week.grade(archive(week.folder / "download.zip", entries)).review
    assert week.scores() == {"101": 7, "102": "review", "103": "missing"}
    assert "that of Cy Poe" in held.cause


@pytest.mark.parametrize(("sender", "number"), [("102", 992), ("103", 990001), ("103", 7)])
def test_the_rosters_numbers_say_whether_canvas_named_a_file(make, sender, number):
    week = make(roster=CANVAS)
    week.grade(canvas(week, "a.zip", {sender: week.sheet("101")}, number))
    assert week.scores() == dict.fromkeys(ALL, "missing") | {sender: "review"}


def test_a_file_that_only_looks_named_by_canvas_goes_by_its_code(make):
    week = make(roster=CANVAS)
    week.grade(put(week.folder / "quiz_101_2_answers.txt", week.sheet("102")))
    assert week.scores()["102"] == 7


def test_own_answers_under_a_classmates_code_count_once_they_are_all_right(make):
    week = make(roster=CANVAS)
    week.grade(canvas(week, "a.zip", {"101": sheet(week.codes()["102"], week.key()["101"])}))
    assert week.scores() == {"101": 7, "102": "missing", "103": "missing"}


def test_an_old_canvas_download_does_not_displace_a_newer_one(make):
    week = make(roster=CANVAS)
    week.grade(canvas(week, "new.zip", {"101": week.sheet("101")}, 990002))
    week.grade(canvas(week, "old.zip", {"101": week.sheet("101", a="0.9")}, 990001))
    assert week.scores()["101"] == 7


@pytest.mark.parametrize(
    "header",
    ["ID,Begintijd,Tijd van voltooien,E-mail,Naam", "Id,開始時刻,完了時刻,メール,名前"],
)
def test_a_responses_number_is_never_taken_for_a_student(make, header):
    week = make(
        roster="id,name,email\n001,Ann Lee,a@x.edu\n002,Bob Roy,b@x.edu\n003,Cy Poe,c@x.edu\n"
    )
    times = "14-3-2027 09:00:00,14-3-2027 09:30:00"
    lines = [(f"1,{times},c@x.edu,Cy Poe", "003"), (f"2,{times},a@x.edu,Ann Lee", "001")]
    graded = week.grade(form(week, header, *lines, (f"3,{times},anonymous,", "002")))
    assert week.scores() == {"001": 7, "002": "missing", "003": 7}
    assert graded.grades[0].submitted.minute == 30
    assert [each.student for each in graded.review] == [None]


def test_a_forms_own_columns_are_known_by_what_they_hold(week):
    lines = [
        ("14/03/2027 13:05:00,ann@example.edu", "101"),
        ("14/03/2027 09:05:00,ann@example.edu", "102"),
    ]
    week.grade(form(week, "Carimbo de data/hora,Endereço de e-mail", *lines))
    assert week.scores()["101"] == 7


def test_brightspaces_hash_is_no_part_of_an_id(make):
    week = make(roster="OrgDefinedId,Username,Last Name,End-of-Line Indicator\n#0071,#tv,Varga,#\n")
    (result,) = week.grade(form(week, "id", ("0071", "0071"))).grades
    assert (result.student.id, result.student.login, result.score) == ("0071", "tv", 7)


@pytest.mark.parametrize(("heading", "cy"), [("Groups", "missing"), ("Room", "review")])
def test_a_moodle_teams_other_members_are_listed_by_name(make, heading, cy):
    week = make(
        roster=f'id,name,{heading}\n101,Ann Lee,Red\n102,Bob Roy,"A, Red"\n103,Cy Poe,Blue\n'
    )
    week.grade(
        archive(week.folder / "a.zip", {"Red_7_assignsubmission_file/a.txt": week.sheet("101")})
    )
    assert week.scores() == {"101": 7, "102": "review", "103": cy}
    assert rows(week.results / "review.csv")[0]["name"] == "Bob Roy"


def test_a_hall_has_the_rosters_names(make):
    hall = make(versions=2)
    (first, one), (second, two) = hall.key(by="paper").items()
    put(hall.submissions / "a.txt", f"student: 101\n{sheet(first, one)}")
    put(hall.submissions / "b.txt", f"student: BOB@example.edu\n{sheet(second, two)}")
    put(hall.submissions / "c.txt", f"student: 130\n{sheet(second, two)}")
    (stranger,) = hall.grade().review
    assert len(list(hall.out.glob("papers/*/quiz.html"))) == 2
    assert [(r["name"], r["score"]) for r in rows(hall.results / "grades.csv")] == [
        ("Ann Lee", "7"), ("Bob Roy", "7"), ("Cy Poe", ""),
    ]  # fmt: skip
    hall.grade(count=stranger.receipt, student="103")
    assert hall.scores() == ALL
