"""Each lab and code exercise earns full marks in pandas, base R and the tidyverse."""

import re

import pytest

from lab_sittings import SOLUTIONS, WORKED, sit
from r_programs import need_r
from statquiz.authoring.library import BANK, Library
from statquiz.marking.marks import Verdict

LABS = [id for id in SOLUTIONS if id.startswith("lab-")]

pytestmark = pytest.mark.usefixtures("isolation")


@pytest.fixture(scope="module")
def python(tmp_path_factory, isolation):
    return sit(tmp_path_factory.mktemp("python"), "python", ["pandas", "wrong in pandas", WORKED])


@pytest.fixture(scope="module")
def r(tmp_path_factory, isolation):
    need_r("rmarkdown", "dplyr", "tidyr", "purrr", "broom")
    students = ["base R", "tidyverse", "knitted", "wrong in R", WORKED]
    return sit(tmp_path_factory.mktemp("r"), "r", students)


def lost(graded, but=()):
    return {
        end: (mark.typed, mark.verdict.value, mark.feedback)
        for end, mark in graded.marks.items()
        if mark.verdict is not Verdict.CORRECT and end not in but
    }


@pytest.mark.parametrize("id", SOLUTIONS)
@pytest.mark.parametrize(
    ("language", "student"),
    [("python", "pandas"), ("r", "base R"), ("r", "tidyverse"), ("r", "knitted")],
)
def test_an_independent_solution_earns_full_marks(request, language, student, id):
    graded = request.getfixturevalue(language)[student, id]
    assert lost(graded) == {}
    assert graded.status == "graded"


@pytest.mark.parametrize("id", SOLUTIONS)
@pytest.mark.parametrize(
    ("language", "student"), [("python", "wrong in pandas"), ("r", "wrong in R")]
)
def test_a_typical_mistake_loses_marks_and_is_named(request, language, student, id):
    graded = request.getfixturevalue(language)[student, id]
    named = dict(re.findall(r"# (\S+) is: (.*)", graded.code))
    assert named
    assert {end: graded.marks[end].mistake for end in named} == named
    assert all(graded.marks[end].score < graded.marks[end].max_score for end in named)
    assert graded.status == "graded"


@pytest.mark.parametrize("id", LABS)
@pytest.mark.parametrize("language", ["python", "r"])
def test_the_code_of_the_worked_solution_gives_the_key(request, language, id):
    graded = request.getfixturevalue(language)[WORKED, id]
    assert lost(graded, but=graded.choices) == {}


def test_every_lab_and_code_exercise_is_sat():
    library = Library(BANK)
    coded = {id for id in library.paths if "kind: code" in library.files(id).definition.text}
    assert coded | set(library.topic("labs")) == set(SOLUTIONS)
