"""The real `run_autograder` and the real `otter run`, beside `grade`."""

import json
import zipfile

import pytest
import yaml

import statquiz
from autograders import otter_output
from benchmarks.classes import notebook
from classes import BOXES, SPREAD, Course, edit, put, quiz_of, sheet, zipped
from languages import PYTHON, R, available, r_markdown, r_notebook
from statquiz.errors import InputError
from statquiz.platforms.autograder import readiness
from statquiz.platforms.otter.layout import BUNDLE


@pytest.fixture
def course(tmp_path):
    """1a is worth 2, the choice 1b is worth 1, and the function 2a is worth 1."""
    made = Course.make(tmp_path, exercises={"boxes": BOXES, "spread": SPREAD})
    made.build()
    return made


def typed(course, student):
    return {label: text for label, text in course.key()[student].items() if label != "2a"}


def work(course, student, answers_of=None, language=PYTHON):
    answers = typed(course, answers_of or student)
    return [*language.cells(course.codes()[student], answers), language.boot_se]


def seen_at_once(results):
    tests = [each for each in results["tests"] if each.get("visibility", "visible") == "visible"]
    return json.dumps([results.get("output"), tests])


def otter_run(course, name, content):
    path, archive = course.folder / name, course.folder / "otter.zip"
    path.write_bytes(content)
    statquiz.export("otter", course.out, out=archive)
    otter_output("-m", "otter", "run", "-a", archive, "-o", course.folder, path)
    return json.loads((course.folder / "results.json").read_text())


@pytest.mark.parametrize(("language", "is_own"), [(PYTHON, True), (PYTHON, False), (R, True)])
def test_the_three_routes_give_the_same_marks(course, gradescope, language, is_own):
    put(course.quiz, quiz_of("boxes", "spread") + f"language: {available(language).name}\n")
    course.build()
    code = work(course, "001", None if is_own else "002", language)
    name, content = language.pick(("quiz.ipynb", notebook(code)), ("quiz.Rmd", r_markdown(code)))
    same_letter = typed(course, "001")["1b"] == typed(course, "002")["1b"]
    expected = [2, 1, 1] if is_own else [0, same_letter, 1]
    course.grade(put(course.submissions / name, content))
    assert course.scores()["001"] == sum(expected)
    gradescope.load(course)
    uploaded = gradescope.submit({name: content}, "001")
    for results in (uploaded, otter_run(course, name, content.encode())):
        assert [test["score"] for test in results["tests"]] == expected
        early = seen_at_once(results)
        assert "was read as" in early
        assert not any(word in early.lower() for word in ("passed", "correct", "score"))
        assert is_own or typed(course, "001")["1a"] not in early


@pytest.mark.parametrize(
    ("language", "listed", "more"),
    [("python", None, None), ("r", None, []), ("python", "MASS, stats # mine\r\n", ["r-mass"])],
)
def test_the_zips_install_r_where_the_quiz_needs_it(course, tmp_path, language, listed, more):
    put(course.quiz, quiz_of("boxes", "spread") + f"language: {language}\n")
    course.build()
    if listed:
        course.rule(listed, "r-packages.txt")
    expected = [] if more is None else ["r-base", "r-recommended", "r-tidyverse", *more]
    with zipfile.ZipFile(statquiz.export("otter", course.out, out=tmp_path / "o.zip").file) as made:
        wanted = yaml.safe_load(made.read("environment.yml"))["dependencies"]
    assert [each for each in wanted if str(each).startswith("r-")] == expected
    statquiz.export("gradescope", course.out, out=tmp_path / "g.zip")
    names = zipfile.Path(tmp_path / "g.zip", "r-requirements.txt")
    assert (names.read_text().split() if names.exists() else []) == expected


def test_a_slip_in_the_list_of_r_packages_stops_the_export_or_the_image(course, tmp_path):
    available(R)
    course.rule("stats\ninstall.packages(infer)\n", "r-packages.txt")
    with pytest.raises(InputError, match=r"r-packages.txt(.|\n)*2(.|\n)*not the name of an R"):
        statquiz.export("gradescope", course.out, out=tmp_path / "g.zip")
    course.rule("stats\nnot.here\n", "r-packages.txt")
    with pytest.raises(SystemExit, match=r"spelt so: not\.here\.$"):
        readiness.main(course.out)


def test_otter_marks_a_script_that_it_could_not_read_itself(course, isolation):
    script = "\n".join([*work(course, "001"), "open = 101.5  # café", "print((1"])
    results = otter_run(course, "quiz.py", script.encode("cp1252"))
    assert sum(test["score"] for test in results["tests"]) == 4


def test_the_otter_zip_runs_as_otter_grade_lays_it_out(course, tmp_path, isolation):
    statquiz.export("otter", course.out, out=tmp_path / "otter.zip")
    root = tmp_path / "autograder"
    with zipfile.ZipFile(tmp_path / "otter.zip") as archive:
        archive.extractall(root / "source")
    assert (root / "source" / "files" / BUNDLE / "lib" / "statquiz").is_dir()
    (root / "results").mkdir()
    put(root / "submission_metadata.json", "")
    put(root / "submission" / "mine" / "quiz.ipynb", "\ufeff" + notebook(work(course, "001")))
    otter_output(root / "source" / "run_otter.py")
    assert b"statquiz.p" not in (root / "results" / "results.pkl").read_bytes()
    results = json.loads((root / "results" / "results.json").read_text())
    assert sum(test["score"] for test in results["tests"]) == 4


@pytest.mark.parametrize(
    "files",
    [
        lambda code: {"a.ipynb": notebook([*code, "while True: pass"])},
        lambda code: {"a.ipynb": notebook([*code, "print((1"])},
        lambda code: {"a.ipynb": notebook(["hog = bytearray(10**10)", *code])},
        lambda code: {"a.ipynb": notebook(["input()", "import sys; sys.exit()", *code])},
        lambda code: {"a.ipynb": notebook(["open = 101.5", "import os; os.chdir('..')", *code])},
        lambda code: {"a.ipynb": notebook(["%matplotlib inline", *code], "conda-env-stats")},
        lambda code: {"a.ipynb": "\ufeff" + notebook(code)},
        lambda code: {"a.py": "\n".join([*code, "# café"]).encode("cp1252")},
        lambda code: {"a.zip": zipped({"week 1/a.ipynb": notebook(code)})},
    ],
    ids=["loop", "syntax", "hog", "input", "open", "magic", "BOM", "cp1252", "zip"],
)
def test_an_ordinary_mishap_costs_nothing_else(course, gradescope, files):
    gradescope.load(course)
    assert gradescope.submit(files(work(course, "001")), "001")["score"] == 4


@pytest.mark.parametrize(
    "files",
    [
        lambda code: {"a.Rmd": r_markdown([*code, "print((1"])},
        lambda code: {"a.qmd": r_markdown(["hog <- numeric(1e10)", *code])},
        lambda code: {"a.R": "\n".join(["readline(); q(); c <- 101.5; setwd('..')", *code])},
        lambda code: {"a.ipynb": "\ufeff" + r_notebook(code)},
        lambda code: {"a.r": "\r\n".join([*code, "# café"]).encode("cp1252")},
        lambda code: {"a.zip": zipped({"week 1/a.Rmd": r_markdown(code), ".Rhistory": code[0]})},
    ],
    ids=["syntax", "hog", "input", "BOM", "cp1252", "zip"],
)
def test_an_ordinary_mishap_in_r_costs_nothing_else(course, gradescope, files):
    gradescope.load(course)
    assert gradescope.submit(files(work(course, "001", None, available(R))), "001")["score"] == 4


def test_r_cannot_read_the_autograders_key_or_write_its_results(course, gradescope):
    ledger, forged = gradescope.root / "source/private/ledger.sqlite", gradescope.root / "results/x"
    code = available(R).cells(course.codes()["001"], {})
    code += [f"answers$`1a` <- file.exists({str(ledger)!r}) + 70", f"file.create({str(forged)!r})"]
    gradescope.load(course)
    results = gradescope.submit({"a.R": "\n".join(code)}, "001")
    assert "was read as 70" in seen_at_once(results)
    assert (ledger.exists(), forged.exists()) == (True, False)


@pytest.mark.parametrize(
    ("files", "students", "words"),
    [
        ({"a.ipynb": '{"cells": [{"cell_ty'}, ["001"], "cut short"),
        ({}, ["001"], "no answer sheet"),
        ({"answers.txt": "1a: 5"}, ["999"], "No paper was issued to s999@example.edu"),
        ({"answers.txt": "1a: 5"}, [], "paper"),
    ],
)
def test_what_cannot_be_marked_says_what_to_do(course, gradescope, files, students, words):
    gradescope.load(course)
    results = gradescope.submit(files, *students)
    assert words in results["output"]
    assert "Next:" in results["output"]
    assert (results.get("score", 0), results["extra_data"]["statquiz"]["used"]) == (0, 0)


def test_a_blank_sheet_fetches_the_paper_and_no_answer(course, gradescope):
    gradescope.load(course)
    results = gradescope.submit({"answers.txt": "1a:"}, "002")
    assert course.codes()["002"] in results["output"]
    assert "How many are in the boxes?" in results["output"]
    assert course.key()["002"]["1a"] not in json.dumps(results)


def test_a_classmates_sheet_is_held_and_a_group_uses_a_members_paper(course, gradescope):
    gradescope.load(course)
    theirs = {"answers.txt": sheet(course.codes()["002"], {"1a": course.key()["002"]["1a"]})}
    senders = (["001"], ["001", "002"], [])
    assert [gradescope.submit(theirs, *each).get("score") for each in senders] == [None, 2, 2]


def test_results_typed_for_a_code_part_earn_nothing(course, gradescope):
    gradescope.load(course)
    forged = sheet(course.codes()["001"], course.key()["001"])
    assert gradescope.submit({"answers.txt": forged}, "001")["score"] == 3


def test_instant_verdicts_hold_choices_back_and_attempts_run_out(course, gradescope):
    put(course.quiz, quiz_of("boxes", "spread") + "reveal: instant\nattempts: 2\n")
    course.build()
    gradescope.load(course)
    right = typed(course, "001")
    files = [{"answers.txt": sheet(course.codes()["001"], right | {"1a": n})} for n in "12"]
    first = gradescope.submit(files[0], "001")
    blank = gradescope.submit({"answers.txt": "1a:"}, "001", previous=first)
    second = gradescope.submit(files[1], "001", previous=blank)
    third = gradescope.submit({"a.ipynb": notebook(work(course, "001"))}, "001", previous=second)
    visible = [[t["visibility"] == "visible" for t in r["tests"]] for r in (first, blank, second)]
    assert visible == [[True, False, True], [True, False, True], [True, True, True]]
    assert (third["score"], "no attempts left" in third["output"]) == (1, True)
    assert right["1a"] not in json.dumps([first, blank, second, third])


def test_overrides_travel_in_a_new_zip(course, gradescope):
    gradescope.load(course)
    put(course.out / "private" / "overrides.csv", "student,label,score\n001,1a,1.5\n")
    assert [each.target for each in course.build().stale] == ["gradescope"]
    gradescope.load(course)
    assert gradescope.submit({"answers.txt": "1a: 5"}, "001")["score"] == 1.5


def test_a_roster_without_emails_is_refused_with_the_mend(tmp_path):
    course = Course.make(tmp_path, exercises={"boxes": BOXES})
    edit(course.roster, "s002@example.edu", "")
    course.build()
    with pytest.raises(InputError, match=r"Student 002(.|\n)*`email` column"):
        statquiz.export("gradescope", course.out, out=tmp_path / "a.zip")
