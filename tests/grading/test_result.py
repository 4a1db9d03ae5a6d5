"""One table of cases, with the same result from grade, serve, explain, Otter and Gradescope."""

import json
import os
import re
import shutil
import zipfile
from dataclasses import dataclass, field
from datetime import timedelta

import pytest
from bs4 import BeautifulSoup

import statquiz
from autograders import otter_output
from classes import BOXES, Course, archive, edit, put, quiz_of, rows, sheet
from sites import DUE, TIMES, serving
from statquiz.storage.ledger import Ledger
from statquiz.storage.migrations import open_record
from statquiz.submissions.hand_in import online_hand_in

TOTAL = (
    "title: Total\nparams:\n  unseen: draw.integer(10, 99, 9)\nparts:\n"
    "  f: {kind: code, ask: Add them., signature: total(x), inputs: [x: unseen], answer: sum(x)}\n"
    "  why: {kind: text, ask: Say why., points: 2}\n"
)
FUNCTION = "def total(x):\n    return sum(x)"
ON_TIME = DUE - timedelta(hours=1)


@dataclass(frozen=True)
class Case:
    """1a is worth 2, the choice 1b and the function 2a are worth 1 each, and the essay 2b is 2."""

    result: float | str
    answers: dict = field(default_factory=dict)
    overrides: str = ""
    students: str = ""
    correction: tuple = ()
    late: str = ""
    is_typed_online: bool = True
    has_rival: bool = False


CASES = {
    "code": Case(4),
    "wrong code": Case(3, {"2a": "def total(x):\n    return max(x)"}),
    "unreadable": Case(2, {"1a": "5 or 7"}),
    "made a date": Case("review", {"1a": "1/3/27"}),
    "made a date, settled": Case(4, {"1a": "1/3/27"}, overrides="001,1a,2"),
    "text": Case("review", {"2b": "It adds up."}),
    "text, marked": Case(5.5, {"2b": "It adds up."}, overrides="001,2b,1.5"),
    "overridden": Case(3.5, {"1a": "5"}, overrides="001,1a,1.5"),
    "total set": Case(5, overrides="001,total,5"),
    "excused": Case("excused", students="001,,yes"),
    "late": Case(4, late="1:30:00", is_typed_online=False),
    "extended": Case(4, students="001,2077-03-05 18:00,", late="0:30:00", is_typed_online=False),
    "held": Case("review", is_typed_online=False, has_rival=True),
    "key corrected": Case(2, correction=("boxes", "boxes * each", "boxes * each + 1")),
    "inputs corrected": Case(4, correction=("total", "[x: unseen]", "[x: unseen, x: unseen * 2]")),
}


@dataclass
class Played:
    case: Case
    course: Course

    @property
    def sent(self):
        return DUE + timedelta(minutes=90) if self.case.late else ON_TIME

    def answers(self):
        key = self.course.key()["001"]
        return {"1a": key["1a"], "1b": key["1b"], "2a": FUNCTION} | self.case.answers

    def files(self):
        answers, code = self.answers(), self.course.codes()["001"]
        answers["2a"] = f"```\n{answers['2a']}\n```"
        rival = {"old.txt": sheet(code, answers | {"1a": "5"})} if self.case.has_rival else {}
        return {"answers.txt": sheet(code, answers), **rival}

    def download(self, files):
        manifest = (
            f"s_1:\n  :submitters:\n  - :email: s001@example.edu\n  :created_at: {self.sent}\n"
        )
        entries = {f"s_1/{name}": text for name, text in files.items()}
        return archive(
            self.course.folder / "export.zip", entries | {"submission_metadata.yml": manifest}
        )

    def afterwards(self):
        """What the instructor does once the work is in."""
        self.course.rule(f"student,label,score\n{self.case.overrides}\n")
        self.course.rule(f"student,due,excused\n{self.case.students}\n", "students.csv")
        if self.case.correction:
            id, old, new = self.case.correction
            edit(self.course.exercise(id), old, new)
            self.course.build()


def make(folder, settings=""):
    own = {"boxes": BOXES, "total": TOTAL}
    course = Course.make(folder, quiz_of(*own) + TIMES + settings, students=2, exercises=own)
    course.build()
    return course


@pytest.fixture(params=CASES)
def played(request, tmp_path, isolation):
    return Played(CASES[request.param], make(tmp_path, "reveal: instant\n"))


def test_grade_and_explain(played):
    played.course.grade(played.download(played.files()))
    played.afterwards()
    played.course.grade([])
    case, row = played.case, rows(played.course.results / "grades.csv")[0]
    assert (played.course.scores()["001"], row["late"]) == (case.result, case.late)
    said = case.result if isinstance(case.result, str) else f"graded: {case.result} of 6"
    text = statquiz.explain(played.course.out, "001", "2a")
    assert f"Result\n  {said}\n" in text
    assert re.findall(r"late: (\S+)", text) == [case.late] * bool(case.late)


def test_serve(played):
    with serving(played.course) as site:
        if played.case.is_typed_online:
            assert site.submit("001", played.answers()).status_code == 200
        else:
            played.course.grade(played.download(played.files()))
        played.afterwards()
        site.now = DUE + timedelta(days=1)
        site.publish()
        words = {"review": "no score yet", "excused": "excused"}
        assert words.get(
            played.case.result, f"You scored {played.case.result} out of 6"
        ) in site.total("001")
        page = site.get("001", "feedback").text
        assert re.findall(r"late, by (\S+)", page) == [played.case.late] * bool(played.case.late)
        assert site.scores()["001"] == played.case.result


def check_output(case, output):
    assert re.findall(r"late, by ([\d:]+)", output) == [case.late] * bool(case.late)
    assert ("excused" in output) == (case.result == "excused")


def test_gradescope(played, gradescope):
    """The upload is followed by a blank one, whose result can come only from the history."""
    gradescope.load(played.course)
    first = gradescope.submit(played.files(), "001", sent=played.sent.isoformat())
    played.afterwards()
    gradescope.load(played.course)
    later = (played.sent + timedelta(minutes=1)).isoformat()
    results = gradescope.submit({"answers.txt": "1a:"}, "001", previous=first, sent=later)
    assert results.get("score", results["extra_data"]["status"]) == played.case.result
    is_total_hidden = any(test["visibility"] == "hidden" for test in results["tests"])
    assert is_total_hidden == isinstance(played.case.result, str)
    check_output(played.case, results["output"])


def test_otter(played):
    root, files = played.course.folder / "autograder", played.files()
    played.afterwards()
    statquiz.export("otter", played.course.out, out=root / "otter.zip")
    with zipfile.ZipFile(root / "otter.zip") as made:
        made.extractall(root / "source")
    (root / "results").mkdir()
    metadata = {"created_at": played.sent.isoformat(), "users": [{"email": "s001@example.edu"}]}
    put(root / "submission_metadata.json", json.dumps(metadata))
    for name, text in files.items():
        put(root / "submission" / name, text)
    otter_output(root / "source" / "run_otter.py")
    results = json.loads((root / "results" / "results.json").read_text())
    scores = [test["score"] for test in results["tests"]]
    expected = None if isinstance(played.case.result, str) else played.case.result
    assert (sum(scores) if scores else None) == expected
    check_output(played.case, results["output"])


def test_the_site_shows_a_score_that_was_given_wholly_by_hand(tmp_path):
    course = make(tmp_path)
    course.rule("student,label,score\n001,1a,2\n001,1b,1\n001,2a,0.5\n001,2b,0\n")
    with serving(course) as site:
        site.publish()
        assert (site.total("001"), site.scores()["001"]) == ("You scored 3.5 out of 6.", 3.5)
        assert site.total("002") == "Nothing was handed in, so there is no score."


def test_an_overridden_code_part_needs_no_isolation(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", os.devnull)
    with serving(make(tmp_path)) as site:
        site.submit("001", {"2a": FUNCTION})
        site.publish()
        assert "no score yet" in site.total("001")
        site.course.rule("student,label,score\n001,2a,1\n")
        assert (site.total("001"), site.scores()["001"]) == ("You scored 1 out of 6.", 1)


def test_explain_runs_a_function(tmp_path, isolation):
    text = statquiz.explain(make(tmp_path).out, "001", "2a", answers={"2a": FUNCTION})
    assert text.endswith("correct: 1 of 1")


def test_code_is_run_once(tmp_path, isolation, monkeypatch):
    played = Played(CASES["code"], make(tmp_path))
    played.course.grade(played.download(played.files()))
    shutil.rmtree(played.course.results)
    monkeypatch.setenv("PATH", os.devnull)
    assert played.course.grade([]).grades[0].score == 4


@pytest.mark.parametrize("files", ["rivals", "classmate's code"])
def test_what_gradescope_says_at_once_does_not_tell_whether_a_doubt_matters(
    tmp_path, gradescope, files
):
    course = make(tmp_path)
    gradescope.load(course)
    codes, said = course.codes(), []
    for answer in (course.key()["001"]["1a"], "7"):
        upload = {"b.txt": sheet(codes["001" if files == "rivals" else "002"], {"1a": answer})}
        upload |= {"a.txt": sheet(codes["001"], {"1a": "5"})} if files == "rivals" else {}
        results = gradescope.submit(upload, "001")
        assert all(test["visibility"] != "visible" for test in results["tests"])
        said.append(results["output"])
    assert said[0] == said[1]


def test_two_sheets_do_not_tell_which_option_is_right(tmp_path, gradescope):
    course = make(tmp_path, "reveal: instant\n")
    gradescope.load(course)
    code, seen = course.codes()["001"], set()
    for pair in ("AB", "AC", "BC"):
        results = gradescope.submit(
            {f"{n}.txt": sheet(code, {"1b": pair[n]}) for n in (0, 1)}, "001"
        )
        seen.add(sum(test["visibility"] == "visible" for test in results["tests"]))
    assert seen == {0}


def guesses(course):
    """Two unreadable answers to 1a that look alike. Only the first has the right one in it."""
    right = int(float(course.key()["001"]["1a"]))
    return [f"{each} or 5" for each in (right, right + 17)]


def test_an_unreadable_answer_is_listed_and_holds_the_score_only_if_it_may_be_right(tmp_path):
    course = make(tmp_path)
    found = []
    for typed in guesses(course):
        put(course.submissions / "a.txt", sheet(course.codes()["001"], {"1a": typed}))
        course.grade()
        assert f"`{typed}`, could not be read" in (course.results / "review.csv").read_text("utf-8")
        found.append(course.scores()["001"])
    assert found == ["review", 0]


@pytest.mark.parametrize("others", [{}, {"1b": "A"}])
def test_gradescope_does_not_tell_whether_an_unreadable_answer_may_be_right(
    tmp_path, gradescope, others
):
    course, seen = make(tmp_path, "reveal: instant\n"), []
    for typed in guesses(course):
        gradescope.load(course)
        answers = sheet(course.codes()["001"], {"1a": typed} | others)
        results = gradescope.submit({"a.txt": answers}, "001")
        tests = [test for test in results["tests"] if test["visibility"] == "visible"]
        seen.append(json.dumps([results["output"], tests]).replace(typed, ""))
    assert seen[0] == seen[1]


def test_the_site_does_not_tell_whether_an_unreadable_answer_may_be_right(tmp_path):
    course, seen = make(tmp_path, "reveal: instant\n"), []
    with serving(course) as site:
        for typed in guesses(course):
            response = site.submit("001", {"1a": typed, "1b": "A"})
            assert response.status_code == 200
            text = BeautifulSoup(response.text, "html.parser").main.get_text(" ")
            seen.append(re.sub(r"\b[0-9A-F]*\d[0-9A-F]*\b", "", text))
    assert seen[0] == seen[1]


def test_a_make_up_paper_stays_open_and_secret_until_it_is_handed_in(tmp_path):
    course = make(tmp_path)
    course.build(reissue="001")
    with serving(course) as site:
        site.publish()
        assert site.submit("002", {"1a": "5"}).status_code == 403
        assert site.submit("001", {"1a": course.key()["001"]["1a"]}).status_code == 200
        site.publish()
        assert "You scored 2 out of 6" in site.total("001")


@pytest.mark.parametrize(("is_confirmed", "result"), [(False, "review"), (True, 0)])
def test_far_fewer_answers_count_if_the_student_confirmed_the_blanks(
    tmp_path, isolation, is_confirmed, result
):
    course = make(tmp_path)
    code, key = course.codes()["001"], course.key()["001"]
    full = {"1a": key["1a"], "1b": key["1b"], "2a": FUNCTION}
    with Ledger(course.out) as ledger, open_record(ledger) as record:
        record.add_online(online_hand_in(code, full, ON_TIME))
        record.add_online(online_hand_in(code, {"1a": "5"}, DUE, is_confirmed=is_confirmed))
    course.grade([])
    assert course.scores()["001"] == result
