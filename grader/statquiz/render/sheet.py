"""`answers.txt`: the plain-text sheet that a student hands in."""

from __future__ import annotations

from collections.abc import Mapping

from statquiz.papers.paper import Paper
from statquiz.render.markdown import to_text

SHEET_FILE = "answers.txt"


def write_sheet(paper: Paper, answers: Mapping[str, str] | None = None) -> str:
    """The sheet for `paper`, blank or with `answers` by label.

    A hall version has a `student:` line too, which is filled from `answers["student"]`.
    """
    answers = answers or {}
    lines = [f"paper: {paper.code}"]
    if paper.student is None:
        lines.append(f"student: {_one_line(answers.get('student', ''))}")
    for part in paper.parts():
        lines.append(f"# {part.label}  {_one_line(to_text(part.ask))}")
        lines.append(f"{part.label}: {_one_line(answers.get(part.label, ''))}")
    return "\n".join(lines) + "\n"


def _one_line(text: str) -> str:
    """`text` with no line break of any kind, since the rest would be read as another answer."""
    return " ".join(text.split())
