"""The files that a student is given. Nothing in them comes from a key or a solution."""

from __future__ import annotations

import json
from collections.abc import Collection, Sequence

from statquiz.answers import KINDS
from statquiz.answers.kinds.kind import NumericKind
from statquiz.files.writing import Pieces
from statquiz.papers.data_file import write_csv
from statquiz.papers.paper import Paper
from statquiz.render.page import page_pieces
from statquiz.render.sheet import SHEET_FILE, write_sheet

#: The file that each format gives a student.
FORMATS = {
    "html": "quiz.html",
    "pdf": "quiz.pdf",
    "notebook": "quiz.ipynb",
    "rmd": "quiz.Rmd",
    "qmd": "quiz.qmd",
}
#: The formats that are always in R, and all those in which a student writes code.
R_FORMATS = frozenset({"rmd", "qmd"})
CODE_FORMATS = R_FORMATS | {"notebook"}
_WITH_SCALE = {name for name, k in KINDS.items() if isinstance(k, NumericKind) and k.portable}


def paper_files(paper: Paper, formats: Collection[str] = ("html",)) -> dict[str, bytes]:
    """The paper in each format, a blank `answers.txt` and a CSV for each data set, by file name."""
    (files,) = pieces_of_each([paper], formats)
    return {name: b"".join(pieces) for name, pieces in files.items()}


def pieces_of_each(papers: Sequence[Paper], formats: Collection[str]) -> list[dict[str, Pieces]]:
    """What `paper_files` joins, for each paper. Making one sort of file after another is faster."""
    sheets = [write_sheet(paper) for paper in papers]
    files = [_text_files(*each, formats) for each in zip(papers, sheets, strict=True)]
    if "html" in formats:
        scales = [_scales(paper) for paper in papers]
        for own, paper, sheet, scale in zip(files, papers, sheets, scales, strict=True):
            own[FORMATS["html"]] = page_pieces(
                "paper.html", paper=paper, sheet=sheet, sheet_file=SHEET_FILE, scales=scale
            )
    return files


def _text_files(paper: Paper, sheet: str, formats: Collection[str]) -> dict[str, Pieces]:
    texts = {SHEET_FILE: sheet}
    if not CODE_FORMATS.isdisjoint(formats):
        texts |= _code_files(paper, formats)
    for question in paper.questions:
        for dataset in question.data:
            text = write_csv(dataset)
            if texts.setdefault(dataset.file, text) != text:
                raise ValueError(f"Paper {paper.code} has two files named {dataset.file}")
    return {name: (text.encode(),) for name, text in texts.items()}


def _code_files(paper: Paper, formats: Collection[str]) -> dict[str, str]:
    from statquiz.render.notebook import otter_tests, write_notebook, write_r_notebook
    from statquiz.render.r.document import write_document

    texts = {}
    for format in sorted(R_FORMATS.intersection(formats)):
        texts[FORMATS[format]] = write_document(paper, format)
    if "notebook" in formats and paper.language == "r":
        texts[FORMATS["notebook"]] = write_r_notebook(paper)
    elif "notebook" in formats:
        texts[FORMATS["notebook"]] = write_notebook(paper, FORMATS["notebook"])
        texts |= otter_tests(paper)
    return texts


def _scales(paper: Paper) -> str:
    """What each box of numbers asks for, `percent` or else its kind, as JSON by label.

    From this the page warns of a percentage typed for a proportion, and of the reverse.
    """
    scales = {
        part.label: "percent" if part.form.unit == "percent" else part.form.kind
        for part in paper.parts()
        if part.form.kind in _WITH_SCALE
    }
    return json.dumps(scales)
