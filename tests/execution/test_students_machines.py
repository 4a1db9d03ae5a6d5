"""Work that ran for the student is marked, or else held with the cause. It never gets a zero."""

import json

import pytest

import statquiz
from classes import SPREAD, Course, archive, put, rows
from languages import VALUES

LOAD = "x = np.loadtxt('q1_x.csv', skiprows=1)"
TOTAL, MOST = "answers['1a'] = x.sum()", "answers['1b'] = x.max()"


@pytest.fixture
def course(tmp_path, isolation):
    made = Course.make(tmp_path, exercises={"values": VALUES}, students=2)
    made.build()
    return made


def notebook(course, *cells):
    """Each cell is `code`, `(code, execution_count)` or `(text, "markdown")`."""
    made = []
    for cell in (f"# paper: {course.codes()['001']}\nimport numpy as np\nanswers = {{}}", *cells):
        source, count = cell if isinstance(cell, tuple) else (cell, 1 if not made else None)
        kind = "markdown" if count == "markdown" else "code"
        made.append({"cell_type": kind, "source": source, "execution_count": count, "outputs": []})
    return json.dumps({"cells": made, "metadata": {}, "nbformat": 4})


def graded(course, *cells, **files):
    put(course.submissions / "quiz.ipynb", notebook(course, *cells))
    for name, text in files.items():
        put(course.submissions / name.replace("_", "."), text)
    review = course.grade().review
    return course.scores()["001"], " ".join(each.cause for each in review if each.holds)


@pytest.mark.parametrize(
    "cells",
    [
        [
            "import pandas as pd, matplotlib.pyplot as plt",
            "x = pd.read_csv('q1_x.csv').x",
            "plt.hist(x); plt.savefig('/content/x.png'); plt.show()",
        ],
        [
            "from google.colab import drive\ndrive.mount('/content/drive')",
            LOAD.replace("q1", "/content/q1"),
        ],
        [r"import pandas as pd; x = pd.read_csv(r'C:\Users\Zoé\Downloads\q1_x.csv').x"],
        [
            "import os; from pathlib import Path; os.chdir('/Users/zoe/stats')",
            "x = np.array((Path('/Users/zoe') / 'q1_x.csv').read_text().split()[1:], int)",
        ],
        ["np.loadtxt('q1_x.csv', skiprows=1)", "x = _"],
        [("np.loadtxt('q1_x.csv', skiprows=1)", 7), ("3", 8), ("x = Out[7] * _8 / 3", 9)],
        [LOAD.replace("x =", "x = %time")],
        [("x = y + 0", 3), (LOAD.replace("x =", "y ="), 2)],
    ],
    ids=["pandas", "Colab", "Windows", "Mac", "_", "Out", "%time", "out of order"],
)
def test_the_habits_of_a_notebook_cost_nothing(course, cells):
    assert graded(course, *cells, (TOTAL, 20), (MOST, 21)) == (3, "")
    assert rows(course.results / "review.csv") == []


def test_an_answer_in_a_cell_that_became_markdown_counts(course):
    assert graded(
        course, LOAD, (TOTAL, "markdown"), MOST, (f"Not this:\n{MOST} + 1", "markdown")
    ) == (3, "")


def test_a_file_and_a_module_that_come_with_it_are_there(course):
    module = "import numpy as np\ndef load():\n    return np.loadtxt('q1_x.csv', skiprows=1)"
    cells = ["from mine import load", "x = load() * int(open('data/one.txt').read())", TOTAL, MOST]
    assert graded(course, *cells, mine_py=module, one_txt="1") == (3, "")
    assert [row["fate"] for row in rows(course.results / "files.csv")] == [
        "ignored",
        "ignored",
        "marked",
    ]


def test_in_a_download_code_finds_its_senders_files_and_no_classmates(course):
    cells = [
        LOAD,
        "x *= int(open('one.txt').read())",
        TOTAL,
        "answers['1b'] = open('two.txt').read()",
    ]
    entries = {
        "student001_501_990001_quiz.ipynb": notebook(course, *cells),
        "student001_501_990002_one-1.txt": "1",
        "student002_502_990003_two.txt": "2",
    }
    course.grade(archive(course.folder / "a.zip", entries))
    assert [row["verdict"] for row in rows(course.results / "parts.csv")] == ["correct", "not_run"]


def test_code_cannot_name_a_classmates_sheet(course):
    course.hand_in({"002": {"1a": "5"}})
    graded(course, "answers['1a'] = len(open('002.txt').read())")
    assert rows(course.results / "parts.csv")[0]["verdict"] == "not_run"


@pytest.mark.parametrize(
    ("cells", "words"),
    [
        (
            ["from datascience import *", "x = Table.read_table('q1_x.csv').column(0)"],
            "`pip install datascience`",
        ),
        (["import skimage.util as u", LOAD, "x = u.crop(x, 0)"], "`pip install scikit-image`"),
        (["x = np.loadtxt('cleaned.csv')"], "cleaned.csv"),
        (
            [
                LOAD,
                "import multiprocessing as m",
                "with m.Pool(2) as pool: x = np.array(pool.map(int, x))",
            ],
            "failed where it is marked",
        ),
        (["x = np.ones(3)", "x = np.loadtxt('gone.csv')", "x = x + 0"], "gone.csv"),
        ([("x = from_a_deleted_cell", 5)], "from_a_deleted_cell"),
        (["x = np.ones(10**10)"], "too much memory"),
    ],
    ids=["star", "package", "file", "processes", "stale value", "deleted cell", "memory"],
)
def test_a_failure_that_may_be_ours_holds_the_score(course, cells, words):
    score, cause = graded(course, *cells, TOTAL, "answers['1b'] = x.max() + 1")
    assert (score, words in cause) == ("review", True), cause


def test_cells_whose_order_changes_an_answer_hold_the_score(course):
    cells = [(LOAD, 2), ("x = x * 2", 9), (TOTAL, 3), (MOST, 4)]
    score, cause = graded(course, *cells)
    assert (score, "out of order, and 1a, 1b" in cause) == ("review", True)


@pytest.mark.parametrize(
    "cell", ["import seaborn as sns\nsns.histplot(x)", "y = 1 / 0", "answers['1b'] = z"]
)
def test_a_failure_that_no_answer_rests_on_or_the_students_own_holds_nobody(course, cell):
    assert graded(course, LOAD, TOTAL, "answers['1b'] = 5", cell) == (2, "")


DIG = """
import gc, sys
def dig():
    frames = [sys._getframe(n).f_locals for n in range(1, 4)]
    calls = [each for each in gc.get_objects() if isinstance(each, dict) and "inputs" in each]
    return repr([calls, frames])
"""


@pytest.mark.parametrize(
    "code",
    [
        "raise ValueError(dig())",
        "answers['1a'] = dig()",
        "def boot_se(data, reps):\n    raise type(f'E{data.tolist()}', (Exception,), {})(data)",
        "import json, os\ndef boot_se(data, reps):\n"
        "    os.write(3, json.dumps(['fatal', str(data.tolist())]).encode() + bytes([10]))",
        "def boot_se(data, reps):\n    __import__(f'm{data.tolist()}')",
        "def boot_se(data, reps):\n    return str(data.tolist())",
    ],
)
def test_no_text_from_a_process_with_the_unseen_inputs_reaches_a_student(
    tmp_path, gradescope, code
):
    course = Course.make(
        tmp_path, "title: T\nreveal: instant\nquestions: [spread]", exercises={"spread": SPREAD}
    )
    course.build()
    gradescope.load(course)
    script = (
        f"# paper: {course.codes()['001']}\n{DIG}\ndef boot_se(data, reps):\n    return 1\n{code}"
    )
    results = gradescope.submit({"a.py": script}, "001")
    unseen = statquiz.open_quiz(course.out).paper("001").questions[0].values["unseen"]
    assert ", ".join(map(str, unseen[:3])) not in json.dumps([results["output"], results["tests"]])
    assert "1a" in results["output"]
