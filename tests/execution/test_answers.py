"""Notebooks, scripts and functions, from the paper to the marks."""

import json
import os
import subprocess
import sys

import nbformat
import pytest
from nbclient import NotebookClient

from benchmarks.classes import notebook
from classes import BOOT_SE, BOXES, SPREAD, Course, cells, put, quiz_of, rows
from statquiz.errors import AuthorError
from statquiz.storage.ledger import Ledger

OWN = {"boxes": BOXES, "spread": SPREAD}


def filled(course, student):
    """The issued notebook with the key typed into its cells, as numbers where they are."""
    path = course.page(student).with_name("quiz.ipynb")
    issued = nbformat.reads(path.read_text("utf-8"), 4)
    nbformat.validate(issued)
    for label, text in course.key()[student].items():
        value = f"np.array({text})" if text[-1] in "0123456789)" and "p" not in text else repr(text)
        for cell in issued.cells:
            cell.source = cell.source.replace(f'["{label}"] = ...', f'["{label}"] = {value}')
    return path, issued


def test_a_notebook_runs_in_jupyter_checks_form_and_writes_its_sheet(tmp_path):
    quiz = quiz_of("poll-interval", "joint-margins", "bernoulli-moments", "correlation")
    course = Course.make(tmp_path, quiz, students=1)
    points = course.build(formats="notebook").points
    path, issued = filled(course, "001")
    checks = [
        "answers['1d'] = 'Z'; grader.check('q1d')",
        "answers['1a'] = 0.999; grader.check('q1a')",
    ]
    issued.cells += [nbformat.v4.new_code_cell(source) for source in checks]
    NotebookClient(issued, resources={"metadata": {"path": str(path.parent)}}).execute()
    *own, wrong_form, wrong_value = (
        cell.outputs[0]["data"]["text/plain"]
        for cell in issued.cells
        if "grader.check(" in cell.source and cell.cell_type == "code"
    )
    assert all("All test cases passed" in text for text in (*own, wrong_value))
    assert "one of the letters" in wrong_form
    course.grade(path.with_name("answers.txt"))
    assert course.scores() == {"001": points}


def test_a_notebook_needs_neither_statquiz_nor_otter_and_holds_no_key(tmp_path):
    course = Course.make(tmp_path, exercises=OWN, students=1)
    course.build(formats="notebook")
    path = course.page("001").with_name("quiz.ipynb")
    assert course.key()["001"]["1a"] not in path.read_text("utf-8")
    sources = [
        c["source"] for c in json.loads(path.read_bytes())["cells"] if c["cell_type"] == "code"
    ]
    block = "import sys; sys.modules.update(otter=None, statquiz=None, statref=None)"
    script = "\n".join([block, *sources, "print(grader.check('q1a'))"])
    shown = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert shown == "There is no answer yet.\n"


def test_the_issued_notebook_is_marked_and_never_overwritten_once_filled(tmp_path, isolation):
    course = Course.make(tmp_path, exercises=OWN, students=1)
    course.build(formats="notebook")
    path, issued = filled(course, "001")
    next(c for c in issued.cells if c.source.startswith("def boot_se")).source = BOOT_SE
    nbformat.write(issued, path)
    course.build()
    course.grade(path)
    assert course.scores() == {"001": 4}


@pytest.mark.parametrize(
    ("function", "verdict", "words"),
    [
        (BOOT_SE, "correct", ""),
        (
            "lambda d, r: np.random.choice(d, (r, len(d))).mean(1).std()",
            "correct",
            "",
        ),
        (
            BOOT_SE.replace("choices", "sample").replace("(data, k", "(list(data), k"),
            "wrong",
            "0 of",
        ),
        (BOOT_SE.replace("return", "print(1) #"), "unreadable", "returned nothing"),
        ("def boot_se(data):\n    return 1", "unreadable", "must take 2 arguments"),
        ("def boot_se(data, reps)\n    return 1", "unreadable", "Line 1 failed. SyntaxError"),
        ("12.5", "unreadable", "No function"),
    ],
)
def test_a_function_on_the_sheet_is_run(tmp_path, isolation, function, verdict, words):
    course = Course.make(tmp_path, exercises={"spread": SPREAD}, students=1)
    course.build()
    course.grade(course.hand_in({"001": {"1a": f"```\n{function}\n```"}}))
    (row,) = rows(course.results / "parts.csv")
    assert (row["verdict"], words in row["feedback"]) == (verdict, True)


def test_a_function_typed_on_the_page_reaches_the_marker(tmp_path, isolation, page):
    course = Course.make(tmp_path, exercises={"spread": SPREAD}, students=1)
    course.build()
    page.goto(course.page("001").as_uri())
    page.fill("#box-1a", BOOT_SE)
    page.reload()
    with page.expect_download() as saved:
        page.click("#save")
    course.grade(saved.value.path())
    assert course.scores() == {"001": 1}


def test_without_isolation_code_is_not_run_unless_trusted(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", os.devnull)
    course = Course.make(tmp_path, exercises=OWN, students=1)
    assert "--trust-code" in course.build().notes[0]
    put(course.submissions / "a.ipynb", notebook([*cells(course.codes()["001"], {}), BOOT_SE]))
    assert "--trust-code" in course.grade().review[0].cause
    assert course.scores() == {"001": "review"}
    course.grade(trust_code=True)
    assert course.scores() == {"001": 1}


@pytest.mark.parametrize("earlier", [True, False])
def test_a_notebook_is_no_blank_sheet_to_another_grading(tmp_path, isolation, earlier):
    course = Course.make(tmp_path, exercises={"boxes": BOXES}, students=1)
    course.build()
    work = put(tmp_path / "a.ipynb", notebook(cells(course.codes()["001"], course.key()["001"])))
    if earlier:
        order = (work, course.hand_in({"001": {}}))
    else:
        order = (course.hand_in({"001": {"1a": "1"}}), work)
    for submissions in order:
        course.grade(submissions)
    assert course.scores() == {"001": 3}


@pytest.fixture
def coded(tmp_path):
    course = Course.make(tmp_path, exercises=OWN, students=1)
    course.build(formats="notebook")
    return course


def test_an_untouched_notebook_is_a_blank_sheet(coded, isolation):
    coded.grade(coded.hand_in({"001": {"1a": coded.key()["001"]["1a"]}}))
    coded.grade(coded.page("001").with_name("quiz.ipynb"))
    assert coded.scores() == {"001": 2}


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("assert len(data) > 50, data", "AssertionError in `assert len(data) > 50, data`."),
        ("return {}[int(data[0])]", "KeyError in `return {}[int(data[0])]`."),
        ("raise type(f'E{data[0]}', (ValueError,), {})", "ValueError in `raise type("),
        ("return eval(f'x{data[0]}')", "NameError in `return eval("),
        ("return stats.sem(data)", "NameError: `stats` is not there"),
    ],
)
def test_a_failure_tells_the_line_and_no_unseen_input(coded, isolation, body, words):
    coded.grade(coded.hand_in({"001": {"2a": f"```\ndef boot_se(data, reps):\n    {body}\n```"}}))
    with Ledger(coded.out) as ledger:
        first = ledger.paper(ledger.first_code).questions[1].values["unseen"][0]
    feedback = rows(coded.results / "parts.csv")[-1]["feedback"]
    assert words in feedback
    assert str(first) not in feedback.replace(body, "")


def test_a_function_in_a_response_table_keeps_its_lines(coded, isolation):
    total = coded.key()["001"]["1a"]
    coded.grade(
        put(coded.folder / "form.csv", f'id,1a,2a,1b\n001,"{total}\n(boxes)","{BOOT_SE}"\n')
    )
    assert coded.scores() == {"001": 3}


def test_a_script_fills_the_blanks_of_the_sheet_beside_it(course, isolation, monkeypatch):
    code, key = course.codes()["001"], course.key()["001"]
    course.hand_in({"001": {"1a": key["1a"]}})
    put(course.submissions / "work.py", "\n".join(cells(code, key)))
    with monkeypatch.context() as machine:
        machine.setattr("statquiz.execution.supervisor.isolate", lambda private=(): None)
        assert "cannot isolate" in course.grade().review[0].cause
        assert course.scores()["001"] == "review"
    assert "no 1b, so the answer in this file counts" in course.grade().review[0].cause
    assert course.scores()["001"] == 3


def test_code_that_cannot_be_run_can_be_marked_by_hand(coded, monkeypatch):
    monkeypatch.setenv("PATH", os.devnull)
    coded.hand_in({"001": coded.key()["001"] | {"2a": f"```\n{BOOT_SE}```"}})
    for row, score in (("001,1b,0", "review"), ("*,2a,0.5", "review"), ("001,2a,0.5", 3.5)):
        put(coded.out / "private" / "overrides.csv", f"student,label,score\n{row}\n")
        coded.grade()
        assert coded.scores() == {"001": score}


def test_a_script_whose_code_is_put_right_counts_once(course, isolation):
    codes, key = course.codes(), course.key()
    course.grade(course.hand_in({"001": key["001"]}))
    for named in ("001", "002"):
        course.grade(put(course.folder / "work.py", "\n".join(cells(codes[named], key["002"]))))
    assert course.scores() == {"001": "review", "002": 3, "003": "missing"}
    course.grade([], withdraw=course.grade([]).review[0].receipt)
    assert course.scores() == {"001": 3, "002": 3, "003": "missing"}


def function_of(answer):
    return (
        "title: Code\nparams:\n  unseen: draw.integer(10, 99, 9)\nparts:\n"
        f"  f: {{kind: code, ask: Write., signature: f(X), inputs: [X: unseen], answer: {answer}}}"
    )


def test_typed_functions_share_no_names_with_each_other_or_with_a_script(tmp_path, isolation):
    own = {"total": function_of("sum(X)"), "most": function_of("max(X)"), "boxes": BOXES}
    course = Course.make(tmp_path, exercises=own, students=1)
    with pytest.raises(AuthorError, match="only one function `f`"):
        course.build(formats="notebook")
    course.build()
    typed = {"1a": "def f(X): return sum(X)", "2a": "def f(X): return max(X)"}
    course.hand_in({"001": {label: f"```\n{code}\n```" for label, code in typed.items()}})
    put(course.submissions / "work.py", f"# paper: {course.codes()['001']}\nsum = max = 7")
    course.grade()
    assert course.scores() == {"001": 2}
    page = (course.results / "feedback" / "001.html").read_text("utf-8")
    assert all(code in page for code in typed.values())


def test_a_mark_for_the_code_does_not_stand_for_what_else_it_answers(coded, monkeypatch):
    monkeypatch.setenv("PATH", os.devnull)
    code, key = coded.codes()["001"], coded.key()["001"]
    coded.hand_in({"001": {"1b": key["1b"]}})
    put(coded.submissions / "work.py", "\n".join([*cells(code, {"1a": key["1a"]}), BOOT_SE]))
    put(coded.out / "private" / "overrides.csv", "student,label,score\n001,2a,1\n")
    coded.grade()
    assert coded.scores() == {"001": "review"}


def test_rival_scripts_beside_a_sheet_with_blanks_are_a_conflict(course, isolation):
    code = course.codes()["001"]
    course.hand_in({"001": {"1a": "5"}})
    for letter in "ABC":
        put(course.submissions / f"{letter}.py", "\n".join(cells(code, {"1b": letter})))
    assert "nothing says which is the latest" in course.grade().review[0].cause


def test_an_essay_saved_by_the_notebook_is_whole(tmp_path):
    own = {"boxes": BOXES + "  why: {kind: text, ask: Say why.}\n"}
    course = Course.make(tmp_path, exercises=own, students=1)
    course.build(formats="notebook")
    issued = json.loads(course.page("001").with_name("quiz.ipynb").read_bytes())["cells"]
    script = "\n".join(cell["source"] for cell in issued if cell["cell_type"] == "code")
    script = script.replace('["1c"] = ""', '["1c"] = "The # of boxes goes up"')
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)
    course.grade(tmp_path / "answers.txt")
    assert rows(course.results / "parts.csv")[-1]["typed"] == "The # of boxes goes up"
