"""The autograders under `late`, `counts: best`, `sections` and a course's students.csv."""

import json
import shutil
import zipfile
from datetime import datetime, timedelta, timezone

import pytest
import yaml

import statquiz
from autograders import otter_output
from classes import archive, put
from statquiz.platforms.gradescope.__main__ import main
from terms import Term

DUE = datetime(2020, 3, 5, 17, tzinfo=timezone.utc)
LATE = "due: 2020-03-05 17:00 UTC\nlate: {per_day: 0.1, days: 3}\n"
INSTANT = "reveal: instant\nattempts: 2\n"
ON_TIME, DAY_1, DAY_2, DAY_5 = -5, 1, 30, 100


class Assignment:
    """A course's quiz on Gradescope, with its autograder run in this process."""

    target = "gradescope"

    def __init__(self, folder, settings, allowances="", others=()):
        quizzes = dict.fromkeys(("one", *others), settings)
        self.term, self.root = Term.make(folder / "course", quizzes), folder / "grader"
        self.quiz = self.term["one"]
        if allowances:
            self.term.allow(allowances)
        self.term.build()
        made = statquiz.export(self.target, self.quiz.out, out=folder / "autograder.zip")
        shutil.unpack_archive(made.file, self.root / "source")
        (self.root / "results").mkdir()

    def run(self):
        main(self.root)

    def upload(self, student, *uploads, previous=()):
        """The results of the last of some uploads, each a score and its hours after `DUE`."""
        previous = list(previous)
        for score, hours in uploads:
            put(self.root / "submission" / "answers.txt", self.quiz.sheet_for(student, score))
            time = (DUE + timedelta(hours=hours)).isoformat()
            users = [{"email": f"s{student}@example.edu"}]
            metadata = {"created_at": time, "users": users, "previous_submissions": previous}
            put(self.root / "submission_metadata.json", json.dumps(metadata))
            self.run()
            results = json.loads((self.root / "results" / "results.json").read_text())
            score = results.get("score", sum(each.get("score", 0) for each in results["tests"]))
            previous.append({"submission_time": time, "score": score, "results": results})
        return results

    def graded(self, student, *uploads):
        """What `grade` makes of the same uploads."""
        files, listed = {}, {}
        for number, (score, hours) in enumerate(uploads):
            files[f"export/submission_{number}/answers.txt"] = self.quiz.sheet_for(student, score)
            listed[f"submission_{number}"] = {
                ":submitters": [{":email": f"s{student}@example.edu"}],
                ":created_at": (DUE + timedelta(hours=hours)).isoformat(),
            }
        files = {"export/submission_metadata.yml": yaml.safe_dump(listed), **files}
        self.term.grade(archive(self.root.parent / "export.zip", files))
        return self.term.column("one")[student]


class OtterAssignment(Assignment):
    target = "otter"

    def run(self):
        otter_output(self.root / "source" / "run_otter.py")


def at_once(results):
    """All that Gradescope shows, which includes the total unless a test is held back."""
    shown = [each for each in results["tests"] if each["visibility"] == "visible"]
    return results["output"], shown, results["score"] if shown == results["tests"] else None


def many(score, hours):
    """More uploads than the history keeps, each unlike the one before."""
    return [(score - n % 2, hours + n / 60) for n in range(13)]


SECTIONS = LATE + "sections: {A: {due: 2020-03-06 17:00}}\n"
CASES = {
    "two started days": (LATE, "", [(9, DAY_2)], 7),
    "late work earns more": (LATE, "", [(5, ON_TIME), (10, DAY_1)], 9),
    "late work earns less": (LATE, "", [(9, ON_TIME), (10, DAY_2)], 9),
    "too late": (LATE, "", [(10, DAY_5)], 0),
    "the best": ("counts: best\n", "", [(3, -3), (8, -2), (5, -1)], 8),
    "the section's time": (SECTIONS, "", [(9, DAY_2)], 8),
    "the course's extension": (LATE, "student,due\n001,2020-03-07\n", [(9, DAY_2)], 9),
    "a classmate's extension": (LATE, "student,due\n002,2020-03-07\n", [(9, DAY_2)], 7),
    "an early best": ("counts: best\n", "", [(2, -9), (9, -8), (1, -7), *many(5, -6)], 9),
    "an early one on time": (LATE, "", [(10, -9), (8, -8), (3, DAY_1), *many(5, DAY_2)], 8),
    "the last within the days": (LATE, "", [(2, -9), (9, DAY_2), *many(10, DAY_5)], 7),
}


@pytest.mark.parametrize("name", CASES)
def test_an_autograder_gives_the_score_that_grade_gives(tmp_path, name):
    settings, allowances, uploads, expected = CASES[name]
    assignment = Assignment(tmp_path, settings, allowances)
    results = assignment.upload("001", *uploads)
    assert results["score"] == expected
    assert sum(each["score"] for each in results["tests"]) == expected
    assert len(results["extra_data"]["statquiz"]["uploads"]) <= 14
    assert assignment.graded("001", *uploads) == expected


def test_an_extension_for_another_quiz_does_not_apply(tmp_path):
    allowances = "student,quiz,due\n001,two,2020-03-07\n002,one,2020-03-07\n"
    assignment = Assignment(tmp_path, LATE, allowances, others=["two"])
    assert [assignment.upload(id, (9, DAY_2))["score"] for id in ("001", "002")] == [7, 9]


def test_the_real_autograder_carries_the_courses_table(tmp_path, gradescope):
    assignment = Assignment(tmp_path, LATE, "student,quiz,due\n001,one,2020-03-06 17:00\n")
    gradescope.load(assignment.quiz)
    sent = (DUE + timedelta(hours=DAY_2)).isoformat()
    for id, expected in (("001", 8), ("002", 7)):
        files = {"answers.txt": assignment.quiz.sheet_for(id, 9)}
        assert gradescope.submit(files, id, sent=sent)["score"] == expected


def test_otter_on_gradescope_keeps_the_best_and_names_the_penalty(tmp_path):
    assignment = OtterAssignment(tmp_path, LATE + "counts: best\n")
    tests = assignment.upload("001", (9, DAY_1), (7, DAY_1 + 1))["tests"]
    assert {each["name"]: each["score"] for each in tests if "score" in each} == {
        **{"1a": 0, "1b": 2, "1c": 3, "1d": 4},
        "late penalty": -1,
    }


def test_the_student_is_told_what_lateness_costs_and_why(tmp_path):
    assignment = Assignment(tmp_path, LATE)
    results = assignment.upload("001", (9, DAY_2))
    for words in ("by 30:00:00", "5 March 2020 at 17:00", "2 started days", "loses 2 points"):
        assert words in results["output"]
    assert "took 2 points off the 9" in results["tests"][-1]["output"]
    assert at_once(results)[1:] == ([], None)
    assert "does not count" in assignment.upload("001", (9, DAY_5))["output"]


@pytest.mark.parametrize(("rule", "hours"), [("counts: best\n", -1), (LATE, DAY_1)])
def test_instant_verdicts_are_the_latest_and_hide_which_attempt_counts(tmp_path, rule, hours):
    assignment = Assignment(tmp_path, INSTANT + rule)
    worse, better = (assignment.upload("001", (first, -2), (6, hours)) for first in (1, 10))
    assert (worse["score"], better["score"]) == (6 - (hours > 0), 10)
    assert at_once(worse) == at_once(better)
    _, shown, total = at_once(better)
    assert ([each["score"] for each in shown], total) == ([0, 2, 0, 4], None)


@pytest.mark.parametrize(
    ("rule", "hours", "expected"), [("counts: best\n", -1, 9), (LATE, DAY_1, 9), (LATE, -1, 4)]
)
def test_a_score_stands_though_gradescope_has_lost_its_answers(tmp_path, rule, hours, expected):
    lost = [
        {"submission_time": "2020-03-01T10:00:00Z", "score": 9},
        {"submission_time": "2020-03-01T11:00:00Z", "score": 0, "autograder_error": True},
    ]
    uploads = (3, hours - 0.5), (4, hours)
    assert Assignment(tmp_path, rule).upload("001", *uploads, previous=lost)["score"] == expected


def test_a_paper_is_not_handed_out_before_its_section_opens(tmp_path):
    assignment = Assignment(tmp_path, "sections: {A: {opens: 2020-03-06 09:00 UTC}}\n")
    assignment.quiz.sheet_for = lambda student, score: ""
    assert "Take " not in assignment.upload("001", (0, 1))["output"]
    assert "Take " in assignment.upload("001", (0, 20))["output"]
    assert "Take " in assignment.upload("002", (0, 1))["output"]


def test_any_edit_of_the_courses_table_makes_the_export_stale(tmp_path):
    assignment = Assignment(tmp_path, LATE)
    term = assignment.term
    for text in ("student,due\n001,2020-03-07\n", "student,due\n001,2020-03-08\n", "student,due\n"):
        assert not term.grade().quizzes["one"].stale
        term.allow(text)
        assert [each.target for each in term.grade().quizzes["one"].stale] == ["gradescope"]
        made = statquiz.export("gradescope", assignment.quiz.out, out=tmp_path / "autograder.zip")
        with zipfile.ZipFile(made.file) as bundle:
            assert bundle.read("private/course-students.csv").decode() == text
