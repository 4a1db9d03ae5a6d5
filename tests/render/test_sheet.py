import json
import sys
from dataclasses import replace
from unittest.mock import patch

from hypothesis import example, given
from hypothesis import strategies as st

from statquiz.render.notebook import write_notebook
from statquiz.render.sheet import write_sheet
from statquiz.submissions.formats.sheet import read_sheet


def test_a_blank_sheet_has_a_comment_and_a_line_for_each_part(paper):
    lines = write_sheet(paper).split("\n")
    assert lines[:3] == [
        "paper: K7F2-9QXA-M3",
        "# 1a  Estimate the share of all voters who do.",
        "1a: ",
    ]
    assert lines[2::2] == ["1a: ", "1b: ", "1c: ", "2a: "]
    assert "<" not in lines[3], "math is written as text"
    assert lines[-1] == ""


def test_only_a_hall_version_asks_who_the_student_is(paper, hall_paper):
    assert "student:" not in write_sheet(paper, {"student": "007"})
    assert write_sheet(hall_paper).splitlines()[1] == "student: "
    assert write_sheet(hall_paper, {"student": "007"}).splitlines()[1] == "student: 007"


def test_a_line_break_in_an_answer_cannot_answer_another_part(paper):
    lines = write_sheet(paper, {"1a": "0.5\r\n1b: 3\u2028x", "2a": "A, C"}).splitlines()
    assert lines[2::2] == ["1a: 0.5 1b: 3 x", "1b: ", "1c: ", "2a: A, C"]


@given(st.text(), st.text())
def test_any_text_stays_on_its_own_line(hall_paper, student, typed):
    lines = write_sheet(hall_paper, {"student": student, "1b": typed}).splitlines()
    assert len(lines) == 10
    assert lines[1].split() == ["student:", *student.split()]
    assert lines[5].split() == ["1b:", *typed.split()]


LINES = [
    *("1a: 7", "3c:", "3b: ```", "3c: ````", "```", "````", "```python", "  ```", "1A) 2"),
    *("paper: W3HT-6BNC-R8", "student: 9", "# 3c  Answer.", "3c: 5", "2a.1: 4", "", "    x", "~~~"),
]
ESSAYS = st.lists(st.sampled_from(LINES), max_size=8).map(lambda lines: "\n".join(["A", *lines]))


@given(ESSAYS, ESSAYS)
@example("As in\n3c:", "A\n```\n3c:")
def test_any_essay_and_any_code_are_read_back_whole(written_paper, essay, code):
    answers = {"1a": "0.5", "3a": essay.rstrip(), "3b": code.rstrip(), "3c": "12"}
    sheet = read_sheet(write_sheet(written_paper, answers))
    assert (sheet.paper, sheet.student, sheet.problems) == (written_paper.code, "", ())
    assert sheet.answers == answers


def notebook_helpers(paper):
    """The names that the first code cell of the paper's notebook sets."""
    names, cell = {}, json.loads(write_notebook(paper, "quiz.ipynb"))["cells"][1]
    with patch.dict(sys.modules, otter=None):  # Otter would write a log here.
        exec("".join(cell["source"]), names)
    return names


def test_a_notebook_with_no_answers_spares_the_sheet_beside_it(written_paper, tmp_path):
    names = notebook_helpers(replace(written_paper, questions=written_paper.questions[2:]))
    (file := tmp_path / "answers.txt").write_text("3c: 12\n", "utf-8")
    names["answers"].update({"3a": "", "3c": ...})
    assert "left as it is" in names["save_answers"](file)
    assert file.read_text("utf-8") == "3c: 12\n"
    names["answers"]["3c"] = 0
    names["save_answers"](file)
    assert read_sheet(file.read_text("utf-8")).answers == {"3c": "0"}


@given(ESSAYS)
def test_a_notebook_saves_any_essay_whole(written_paper, tmp_path_factory, essay):
    paper = replace(written_paper, questions=written_paper.questions[2:])
    names, file = notebook_helpers(paper), tmp_path_factory.getbasetemp() / "essay.txt"
    names["answers"].update(answers := {"3a": essay.rstrip(), "3c": "12"})
    names["save_answers"](file)
    assert read_sheet(file.read_text("utf-8")).answers == answers
