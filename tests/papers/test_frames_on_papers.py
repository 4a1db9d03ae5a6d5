"""A frame keeps its gaps, categories and types wherever a student meets it."""

import base64
import html
import json
import re
import subprocess
import sys
import zipfile
from urllib.parse import unquote

import numpy as np
import pandas as pd
import pytest

import statquiz
from classes import Course, put, quiz_of
from r_programs import need_r, run_r
from sites import serving
from statquiz.authoring.library import Library
from statquiz.commands.list import list_exercises
from statquiz.errors import AuthorError
from statquiz.platforms.lms import variants
from statquiz.web.code_queue import CodeQueue
from statquiz.web.practice import alone
from statquiz.web.practice.progress import Progress
from writing import write

FILE = """dose,region,cured,days,weight,id
None,NA,TRUE,3,1.5,1
High,EU,FALSE,,2,2
,,,5,,3
Low,"it's ""x"", é",TRUE,7,0.25,4
"""
EXERCISE = """
title: Trial
datasets:
  all_rows: {file: trial.csv, missing: [], levels: {dose: [None, Low, High, Unused]}}
params:
  trial: rows(all_rows)
data: [trial]
parts:
  total: {ask: Add., answer: "sum(column(trial, 'days'))"}
  f:
    kind: code
    ask: Count.
    signature: f(data)
    inputs: [{data: trial}, {data: 'trial[:2]'}]
    answer: by(data, 'dose', lambda g:len(g), empty=0)
"""
ONE_PART = "data: [d]\nparts: {a: {ask: Go., answer: 1}}"
EXPECTED = pd.DataFrame(
    {
        "dose": pd.Categorical(
            ["None", "High", None, "Low"], ["None", "Low", "High", "Unused"], ordered=True
        ),
        "region": ["NA", "EU", float("nan"), 'it\'s "x", é'],
        "cured": pd.array([True, False, None, True], "boolean"),
        "days": [3, None, 5, 7],
        "weight": [1.5, 2, None, 0.25],
        "id": [1, 2, 3, 4],
    }
)
# A function that fails unless its frame is as the paper says.
IN_PYTHON = """
def f(data):
    assert list(data.dose.cat.categories) == ["None", "Low", "High", "Unused"]
    assert data.dose.max() == "High" and data.region[0] == "NA" and data.cured.dtype.kind == "b"
    assert pd.isna(data.days[1]) and data.days[0] == 3 and data.id.dtype == "int64"
    counts = data.dose.value_counts()
    data.drop(columns="dose", inplace=True)
    return counts
"""
IN_R = """
f <- function(data) {
  stopifnot(identical(levels(data$dose), c("None", "Low", "High", "Unused")))
  stopifnot(data$dose[1] < data$dose[2], identical(data$region[1], "NA"), is.logical(data$cured))
  stopifnot(identical(data$days[1:2], c(3L, NA)), is.double(data$weight))
  table(data$dose)
}
"""


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    course = Course.make(tmp_path_factory.mktemp("trial"), students=2, exercises={"t": EXERCISE})
    put(course.folder / "exercises" / "data" / "trial.csv", FILE)
    course.build(formats=["html", "notebook", "rmd"], jobs=1)
    return course


def issued(course, name):
    return course.page(min(course.codes())).with_name(name)


def test_the_csv_file_is_the_authors_own_and_the_paper_says_how_to_read_it(course):
    assert issued(course, "q1_trial.csv").read_text("utf-8") == FILE
    page = html.unescape(issued(course, "quiz.html").read_text("utf-8"))
    assert 'keep_default_na=False, na_values=[""]' in page
    assert 'na.strings = ""' in page
    read = pd.read_csv(issued(course, "q1_trial.csv"), keep_default_na=False, na_values=[""])
    assert read.isna().equals(EXPECTED.isna())


def test_where_no_text_is_spelt_na_a_gap_is_written_so():
    written = write("params: {d: \"frame(x=with_gaps(['a', 'b'], [true, false]))\"}\n" + ONE_PART)
    assert (written.question.data[0].rows, written.question.notes) == ([("NA",), ("b",)], ())


def test_a_frame_cannot_take_a_name_that_the_notebook_needs():
    with pytest.raises(AuthorError, match="needs the name `answers`"):
        write("params: {answers: 'frame(x=[1])'}\n" + ONE_PART.replace("[d]", "[answers]"))


def test_the_notebook_makes_the_frame_with_no_file(course):
    cells = json.loads(issued(course, "quiz.ipynb").read_text("utf-8"))["cells"]
    names = {"np": np}
    for cell in (each for each in cells if "q1_trial" in each["source"]):
        if cell["cell_type"] == "code":
            exec(cell["source"], names)
    pd.testing.assert_frame_equal(names["trial"], EXPECTED)


def test_the_r_document_makes_the_same_frame(course, tmp_path):
    need_r()
    text = issued(course, "quiz.Rmd").read_text("utf-8")
    chunks = [c for c in re.findall(r"```\{r.*?\n(.*?)```", text, re.DOTALL) if "q1_trial" in c]
    put(tmp_path / "q1_trial.csv", FILE)
    same = """
        read <- read.csv("q1_trial.csv", na.strings = "", encoding = "UTF-8")
        read$dose <- ordered(read$dose, c("None", "Low", "High", "Unused"))
        cat(identical(trial, read), f(trial))
    """
    assert run_r("\n".join([*chunks, IN_R, same]), tmp_path) == "TRUE 1 1 1 0"


@pytest.mark.parametrize("function", [IN_PYTHON, IN_R], ids=["Python", "R"])
def test_a_function_in_a_served_box_gets_the_frame_as_the_paper_says(course, function, isolation):
    student = sorted(course.codes())[function is IN_R]
    if function is IN_R:
        need_r()
    with serving(course) as site:
        link = re.search('download="q1_trial.csv" href="[^,]*,(.*?)"', site.get(student).text)[1]
        assert unquote(html.unescape(link)) == FILE
        site.submit(student, {"1a": "15", "1b": function})
        site.room.code_queue.join()
        assert site.scores()[student] == 2


def test_practice_marks_a_function_of_a_frame_and_says_what_differs(course, tmp_path, monkeypatch):
    queue = CodeQueue(trust_code=True)
    monkeypatch.setattr(alone, "CodeQueue", lambda **_: queue)
    listed = list_exercises("own", course=course.folder)
    app = alone.practice_app(Library(course.folder), listed, Progress(tmp_path / "p.sqlite"), "/s/")
    function = "def f(data):\n    return pd.Series(data.dose).value_counts().drop('High')"
    app.test_client().post("/s/t/1/", data={"1b": function, "action": "check"})
    queue.join()
    page = app.test_client().get("/s/t/1/").text
    assert 'download="q1_trial.csv"' in page
    assert "there is no number for <code>High</code>" in page


def test_a_two_way_count_prints_as_a_table_with_its_zeros():
    written = write("""
        params: {d: "frame(a=['x', 'y', 'y'], b=category(['lo', 'lo', 'hi'], ['lo', 'hi']))"}
        prompt: "{{ by(d, ['a', 'b'], len, empty=0) }}"
        parts: {a: {ask: Go., answer: 1}}
    """)
    head, _, *body = written.question.prompt.split("\n")
    assert [head, *filter(None, body)] == ["| a | lo | hi |", "| x | 1 | 0 |", "| y | 1 | 1 |"]


@pytest.mark.parametrize("target", ["canvas", "moodle"])
def test_an_export_carries_the_csv_file(course, target, tmp_path, monkeypatch):
    monkeypatch.setattr(variants, "VARIANTS", 2)
    out = tmp_path / ("quiz.xml" if target == "moodle" else "quiz.zip")
    statquiz.export(target, course.out, out=out)
    if target == "moodle":
        found = re.search('<file name="q1_trial.csv".*?>(.*?)<', out.read_text("utf-8"))[1]
        assert base64.b64decode(found).decode() == FILE
    else:
        package = zipfile.ZipFile(out)
        (name,) = (each for each in package.namelist() if each.endswith("q1_trial.csv"))
        assert package.read(name).decode() == FILE


def test_a_quiz_without_frames_is_built_and_graded_without_pandas(tmp_path):
    course = Course.make(tmp_path, quiz_of("sample-sd", "bootstrap-code"), students=1)
    program = f"""
import sys, statquiz
from pathlib import Path
from classes import Course
course = Course(Path({str(tmp_path)!r}))
course.build(formats=["html", "notebook"], jobs=1)
course.hand_in({{student: {{"1a": "1"}} for student in course.codes()}})
course.grade(jobs=1)
sys.exit("pandas" in sys.modules)
"""
    program = f"import sys; sys.path[:0] = {sys.path!r}{program}"
    subprocess.run([sys.executable, "-c", program], check=True)
    assert course.results.exists()
