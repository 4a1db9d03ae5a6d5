"""`quiz.ipynb`: a student's paper as a notebook that holds no key and needs no statquiz."""

from __future__ import annotations

import base64
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import Any

import msgspec

from statquiz.answers.frames import Column
from statquiz.papers.data_file import frame_columns
from statquiz.papers.paper import Dataset, Paper, Part, Question
from statquiz.render.asks import ask_text, wants_words
from statquiz.render.embedding import attach_pictures
from statquiz.render.markdown import to_text
from statquiz.render.notebook_markdown import JUPYTER, for_jupyter, literal
from statquiz.render.r.blocks import Code, blocks
from statquiz.render.sheet import SHEET_FILE
from statquiz.submissions.formats.programs import digest

Cell = dict[str, Any]

_HELPERS = (files("statquiz.render") / "static" / "notebook.py.txt").read_text("utf-8")


def write_notebook(paper: Paper, file: str) -> str:
    """The paper as the text of a Jupyter notebook."""
    cells = [
        _markdown(_heading(paper)),
        _code(_preamble(paper, file), hidden=True),
        *(cell for question in paper.questions for cell in _question(question)),
        _markdown(_ending(paper)),
        _code(f"save_answers({SHEET_FILE!r})"),
    ]
    tests = {_test_name(part.label): _test(part.label) for part in paper.parts()}
    metadata = {
        "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
        "otter": {"OK_FORMAT": True, "tests": tests},
    }
    return _as_file(cells, paper.all_pictures, metadata)


def write_r_notebook(paper: Paper) -> str:
    """The paper as the text of a Jupyter notebook for R's kernel."""
    cells, pictures = [], paper.all_pictures
    for block in blocks(paper, JUPYTER, "notebook"):
        if isinstance(block, Code):
            cells.append(_code(block.source, hidden=block.is_hidden))
        else:
            cells.append(_markdown(block.source))
            pictures |= block.pictures
    kernel = {"name": "ir", "display_name": "R", "language": "R"}
    return _as_file(cells, pictures, {"kernelspec": kernel})


def _as_file(cells: list[Cell], pictures: dict[str, str], metadata: dict[str, Any]) -> str:
    for number, cell in enumerate(cells):
        cell["id"] = f"cell-{number}"
        attach_pictures(cell, pictures)
    metadata |= {"statquiz": {"issued": digest(cells)}}
    notebook = {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}
    text = msgspec.json.encode(notebook, enc_hook=str.__str__)  # Some texts are `Markup`.
    return msgspec.json.format(text, indent=1).decode() + "\n"


def otter_tests(paper: Paper) -> dict[str, str]:
    """The same checks of form as files, which is where `otter check` looks for them."""
    return dict(_test_file(part.label) for part in paper.parts())


@cache
def _test_file(label: str) -> tuple[str, str]:
    return f"tests/{_test_name(label)}.py", f"OK_FORMAT = True\ntest = {_test(label)!r}\n"


def _heading(paper: Paper) -> str:
    who = f"{literal(paper.student.name or paper.student.id)}, paper" if paper.student else "Paper"
    return "\n\n".join(
        (
            f"# {literal(paper.title)}",
            f"{who} {paper.code}, {paper.points:g} points.",
            for_jupyter(paper.instructions),
            paper.digits_rule,
            "Run the next cell first. Then put each answer in place of its `...`: a number, a pair"
            ' `(low, high)`, or text such as `"B"` or `"A, C"`. A `grader.check` cell tests only'
            " the form of an answer, not whether it is right.",
        )
    )


def _preamble(paper: Paper, file: str) -> str:
    forms = {part.label: _form(part) for part in paper.parts()}
    student = "" if paper.student else "# student: \n"
    return (
        f"# paper: {paper.code}\n{student}"
        f"PAPER, NOTEBOOK = {paper.code!r}, {file!r}\nFORMS = {forms!r}\n{_HELPERS}".rstrip()
    )


def _form(part: Part) -> tuple[str, str]:
    """What the notebook's own check needs: a word for the form, and letters or a name."""
    if part.form.options:
        return part.form.kind, "".join(option.letter for option in part.form.options)
    return part.form.kind, part.form.function


def _question(question: Question) -> Iterator[Cell]:
    title = f"## {literal(question.heading)}"
    yield _markdown("\n\n".join(map(str, (title, *map(for_jupyter, _prompt(question))))))
    for number, figure in enumerate(question.figures):
        from statquiz.render.picture import to_png  # Only here is Typst needed.

        cell = _markdown(f"![{literal(to_text(figure.alt))}](attachment:figure{number}.png)")
        png = base64.b64encode(to_png(figure)).decode()
        yield cell | {"attachments": {f"figure{number}.png": {"image/png": png}}}
    for dataset in question.data:
        if dataset.frame:
            yield from _frame_cells(question, dataset)
            continue
        names = {name: f"q{question.number}_{name}" for name in dataset.columns}
        lines = (f"{new} = np.array({question.values[name]!r})" for name, new in names.items())
        yield _code("\n".join((*lines, ", ".join(names.values()))))
    for label, parts in question.groups():
        yield _markdown(ask_text(label, parts, JUPYTER))
        yield _code("\n".join(map(_outline, parts)))
        for part in parts:
            yield _code(f"grader.check({_test_name(part.label)!r})")


def _frame_cells(question: Question, dataset: Dataset) -> Iterator[Cell]:
    """The rows are in the notebook itself, so it needs no file and loses no column's type.

    The student works on a copy, which running its cell again restores.
    """
    kept = f"q{question.number}_{dataset.frame}"
    columns = (f"    {c.name!r}: {_series(c)}," for c in frame_columns(question, dataset))
    comment = f"# Run this cell. It holds the same rows as {dataset.file}."
    lines = (comment, "import pandas as pd", "", f"{kept} = pd.DataFrame({{", *columns, "})")
    yield _code("\n".join(lines), hidden=True)
    yield _code(f"{dataset.frame} = {kept}.copy()\n{dataset.frame}.head()")


def _series(column: Column) -> str:
    values = ", ".join("np.nan" if each is None else repr(each) for each in column.values)
    if column.type == "category":
        return f"pd.Categorical([{values}], {list(column.levels)!r}, ordered={column.ordered})"
    return f"pd.Series([{values}], dtype={column.dtype!r})"


def _prompt(question: Question) -> tuple[str, ...]:
    return (question.prompt, *question.notes)


def _outline(part: Part) -> str:
    if part.runs_code:
        return f"def {part.form.signature}:\n    ..."
    return f'answers["{part.label}"] = ' + ('""' if wants_words(part) else "...")


def _ending(paper: Paper) -> str:
    what = f"either this notebook or the `{SHEET_FILE}` that the last cell writes"
    if any(part.runs_code for part in paper.parts()):
        what = "this notebook, since your functions are marked by running them"
    elif paper.student is None:
        what = "this notebook"
    who = "" if paper.student else " Put your ID after `# student:` in the first cell."
    return f"## Hand in\n\nRun every cell from the top, and save. Hand in {what}.{who}"


def _test_name(label: str) -> str:
    return f"q{label.replace('.', '_')}"


@cache
def _test(label: str) -> dict[str, Any]:
    code = f">>> print(check_form({label!r}))\nThe form is right."
    case = {"code": code, "hidden": False, "locked": False}
    case["success_message"] = "The form is right. This says nothing of whether the answer is."
    suite = {"cases": [case], "scored": False, "setup": "", "teardown": "", "type": "doctest"}
    return {"name": _test_name(label), "points": None, "suites": [suite]}


def _markdown(source: str) -> Cell:
    return {"cell_type": "markdown", "metadata": {}, "source": source}


def _code(source: str, *, hidden: bool = False) -> Cell:
    metadata = {"jupyter": {"source_hidden": True}} if hidden else {}
    blank: Cell = {"execution_count": None, "outputs": []}
    return {"cell_type": "code", "metadata": metadata, "source": source, **blank}
