"""The files that a student is given. Nothing in them comes from a key or a solution."""

from __future__ import annotations

from statquiz.papers.paper import Paper
from statquiz.render.dataset import write_csv
from statquiz.render.page import render_page
from statquiz.render.sheet import SHEET_FILE, write_sheet

PAGE_FILE = "quiz.html"


def paper_files(paper: Paper) -> dict[str, bytes]:
    """`quiz.html`, a blank `answers.txt` and a CSV for each data set, by file name."""
    sheet = write_sheet(paper)
    page = render_page("paper.html", paper=paper, sheet=sheet, sheet_file=SHEET_FILE)
    texts = {PAGE_FILE: page, SHEET_FILE: sheet}
    for question in paper.questions:
        for dataset in question.data:
            text = write_csv(dataset)
            if texts.setdefault(dataset.file, text) != text:
                raise ValueError(f"Paper {paper.code} has two files named {dataset.file}")
    return {name: text.encode("utf-8") for name, text in texts.items()}
