"""Mail goes only over verified TLS, to its own student, and once."""

import io
import subprocess
import sys
import zipfile

import pytest
import trustme
from click.testing import CliRunner

import statquiz
from classes import BOXES, Course, put, student_ids
from statquiz.cli import main
from statquiz.mail import delivery

ONCE_EACH = dict.fromkeys(student_ids(3), 1)


def statuses(mailed):
    return {each.student.id: each.status for each in mailed.mails}


def run(*words):
    return CliRunner().invoke(main, ["send", *map(str, words)], catch_exceptions=False)


def class_of(folder, students):
    course = Course.make(folder, exercises={"boxes": BOXES}, students=students)
    course.build(jobs=1)
    return course


def check_each_has_only_their_own(office, course):
    codes = course.codes()
    for address, mail in office.mails:
        whole = b"".join(part.get_payload(decode=True) or b"" for part in mail.walk()).decode()
        assert [f"s{id}@example.edu" for id in codes if codes[id] in whole] == [address]
        assert mail.get_all("To") == [address]


@pytest.mark.parametrize(
    ("security", "without"), [("starttls", "LOGIN"), ("starttls", "PLAIN"), ("implicit", "LOGIN")]
)
def test_each_student_gets_the_files_of_their_folder_once(office, course, security, without):
    office.open(security, auth_exclude_mechanism=[without])
    assert set(statuses(office.send("papers", course.out)).values()) == {"sent"}
    assert set(statuses(office.send("papers", course.out)).values()) == {"sent before"}
    assert office.counts() == ONCE_EACH
    assert len(office.logins) == 1
    check_each_has_only_their_own(office, course)
    own = course.page("002").parent
    assert office.files("002") == {each.name: each.read_bytes() for each in own.iterdir()}


@pytest.mark.parametrize("security", ["starttls", "implicit"])
@pytest.mark.parametrize("fault", ["another name", "another authority"])
def test_an_unproven_server_gets_neither_password_nor_mail(office, course, security, fault):
    if fault == "another authority":
        office.authority = trustme.CA()
    office.open(security, "mail.example.org" if fault == "another name" else "127.0.0.1")
    with pytest.raises(statquiz.StatquizError, match="cannot be trusted"):
        office.send("papers", course.out)
    assert (office.logins, office.mails) == ([], [])


def test_nothing_is_sent_in_the_clear(office, course):
    with pytest.raises(statquiz.StatquizError, match="offers no encryption"):
        office.open("none").send("papers", course.out)
    assert (office.logins, office.mails) == ([], [])


def test_without_yes_nothing_goes_and_all_but_the_password_is_remembered(office, course):
    account = ("--server", office.server, "--user", "ann@example.edu")
    shown = run("papers", course.out, *account, "--sender", "Lée, Ann <lee@example.edu>").output
    assert "Would send 3 mails" in shown
    assert "003 Student 003 <s003@example.edu>" in shown
    assert (office.logins, office.mails) == ([], [])
    sent = run("papers", course.out, "--yes")
    assert (sent.exit_code, office.counts()) == (0, ONCE_EACH)
    assert office.last("001")["From"] == "Lée Ann <lee@example.edu>"
    stored = b"".join(each.read_bytes() for each in course.folder.rglob("*") if each.is_file())
    assert b"horse" not in stored + (shown + sent.output).encode()


def test_a_wrong_password_is_tried_once_and_never_shown(office, course, monkeypatch):
    monkeypatch.delenv("STATQUIZ_SMTP_PASSWORD")
    with pytest.raises(statquiz.StatquizError, match="refused the password") as refusal:
        office.send("papers", course.out, ask_password=lambda prompt: "battery")
    assert "battery" not in str(refusal.value)
    assert len(office.logins) == 1
    assert "No password was given" in run("papers", course.out, "--yes").output
    office.send("papers", course.out, ask_password=lambda prompt: office.password)
    assert office.counts() == ONCE_EACH


@pytest.mark.parametrize(
    "server", ["smtp://ann:battery@127.0.0.1", "127.0.0.1:battery", "http://127.0.0.1", "a b", ":1"]
)
def test_a_faulty_server_name_is_neither_shown_nor_kept(course, server):
    output = run("papers", course.out, "--server", server).output
    assert "not a server's name" in output
    assert "battery" not in output
    assert statquiz.send("papers", course.out).account.server == ""


def test_a_refused_address_holds_up_nobody_and_is_mailed_once_mended(office, course):
    office.at_address = lambda to, _: "550 No such user" * (to == "s002@example.edu")
    done = run(
        "papers", course.out, "--server", office.server, "--user", "ann@example.edu", "--yes"
    )
    assert (done.exit_code, office.counts()) == (1, {"001": 1, "003": 1})
    assert "refused the address: 550 No such user\n    002 Student 002" in done.output
    put(course.roster, course.roster.read_text().replace("s002@example", "s002@mail.example"))
    course.build()
    office.send("papers", course.out)
    assert office.counts() == ONCE_EACH


@pytest.mark.parametrize("stage", ["at_address", "at_mail"])
@pytest.mark.parametrize(("times", "status"), [(3, "sent"), (4, "failed")])
def test_a_busy_server_is_tried_again(office, course, stage, times, status):
    replies = iter(["451 Try later", "421 Too many mails"] * 2)
    left = iter(range(times, 0, -1))
    setattr(office, stage, lambda to, _: "002" in to and next(left, 0) and next(replies))
    assert statuses(office.send("papers", course.out))["002"] == status
    office.send("papers", course.out)
    assert office.counts() == ONCE_EACH


def test_a_connection_that_drops_before_the_mail_is_made_again(office, course):
    drops = iter([False, True])
    office.at_address = lambda to, session: next(drops, False) and session.transport.abort()
    assert set(statuses(office.send("papers", course.out)).values()) == {"sent"}
    assert office.counts() == ONCE_EACH


def test_a_connection_that_drops_after_the_mail_leaves_it_unknown(office, course):
    office.after_mail = lambda to, session: "002" in to and session.transport.abort()
    assert statuses(office.send("papers", course.out))["002"] == "unknown"
    assert statuses(office.send("papers", course.out))["002"] == "unknown"
    assert office.counts() == ONCE_EACH


def test_a_daily_limit_stops_the_run_and_the_next_goes_on(office, tmp_path):
    course = class_of(tmp_path, 10)
    office.at_mail = lambda to, _: "550 Daily limit reached" * (len(office.mails) >= 2)
    mailed = office.send("papers", course.out)
    assert [len(mailed.having(each)) for each in ("sent", "failed", "ready")] == [2, 5, 3]
    assert "in a row" in mailed.stopped
    office.at_mail = lambda to, _: None
    office.send("papers", course.out)
    assert list(office.counts()) == ["001", "002", "008", "009", "010", *student_ids(7)[2:]]
    assert len(office.mails) == 10


def test_per_minute_spaces_the_mails(office, course, monkeypatch):
    class Clock:
        now = 0

        def monotonic(self):
            return self.now

        def sleep(self, seconds):
            self.now += seconds

    clock, times = Clock(), []
    monkeypatch.setattr(delivery, "time", clock)
    office.after_mail = lambda to, _: times.append(clock.now)
    office.send("papers", course.out, per_minute=30)
    assert times == [0, 2, 4]


def test_killed_runs_are_taken_up_and_mail_nobody_twice(office, tmp_path):
    course = class_of(tmp_path, 8)
    course.grade(course.hand_in(), jobs=1)
    words = ["feedback", str(course.out), "--server", office.server, "--user", "ann@example.edu"]

    def kill_at(stage, student):
        """The server kills the sender before it replies, and keeps the mail only `after_mail`."""
        command = [sys.executable, "-m", "statquiz", "send", *words, "--yes"]
        with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:

            def kill(to, session):
                if student not in to:
                    return None
                process.kill()
                process.wait()
                return "451 Gone"

            setattr(office, stage, kill)
            assert process.wait(120) == (1 if sys.platform == "win32" else -9)
        setattr(office, stage, lambda to, _: None)

    kill_at("at_address", "002")
    kill_at("after_mail", "004")
    kill_at("at_mail", "006")
    done = run(*words, "--yes")
    assert office.counts() == {id: 1 for id in student_ids(8) if id != "006"}
    assert done.exit_code == 1
    assert "--again 004 --again 006 --yes" in done.output
    assert run(*words, "--again", "006", "--yes").exit_code == 0
    assert office.counts() == dict.fromkeys(student_ids(8), 1)
    check_each_has_only_their_own(office, course)


def test_two_runs_cannot_send_at_once(office, course):
    refused_at = []

    def start_another(line):
        with pytest.raises(statquiz.StatquizError, match="Another statquiz command"):
            office.send("papers", course.out)
        refused_at.append(line)

    office.send("papers", course.out, progress=start_another)
    assert len(refused_at) == 3
    assert office.counts() == ONCE_EACH


def test_a_mail_that_is_too_large_says_so_and_may_fit_as_a_zip(office, course):
    page = course.page("001").read_bytes()
    office.open(data_size_limit=len(page))
    mails = office.send("papers", course.out).mails
    assert ["too large" in each.reason for each in mails] == [True] * 3
    office.send("papers", course.out, as_zip=True)
    assert zipfile.ZipFile(io.BytesIO(office.files("001")["paper.zip"])).read("quiz.html") == page
    assert "Attached: paper.zip" in office.text("001")


def test_an_address_with_accents_needs_a_server_that_takes_it(office, tmp_path):
    course = Course.make(tmp_path, exercises={"boxes": BOXES})
    put(course.roster, "id,name,email\n1,.,zoë@example.edu\n2,B,b@münchen.example\n")
    course.build()
    mailed = office.open(enable_SMTPUTF8=False).send("papers", course.out)
    assert statuses(mailed) == {"1": "failed", "2": "sent"}
    office.open(enable_SMTPUTF8=True).send("papers", course.out)
    assert [to for to, _ in office.mails] == ["b@xn--mnchen-3ya.example", "zoë@example.edu"]
