"""`answers.txt`: the plain-text sheet that a student hands in."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import lru_cache

from statquiz.answers import kind_of
from statquiz.papers.paper import Paper
from statquiz.render.markdown import to_text
from statquiz.render.shapes import CACHED_TEXTS

SHEET_FILE = "answers.txt"
_AREAS = ("essay", "editor")
# What a reader could take for a fence or a label. paper.js has the same rule.
_CONFUSING = re.compile("`|[0-9][A-Za-z]")


def write_sheet(paper: Paper, answers: Mapping[str, str] | None = None) -> str:
    """The sheet for `paper`, blank or with `answers` by label.

    A hall version has a `student:` line too, which is filled from `answers["student"]`.
    """
    answers = answers or {}
    lines = [f"paper: {paper.code}"]
    if paper.student is None:
        lines.append(f"student: {_one_line(answers.get('student', ''))}")
    for part in paper.parts():
        lines.append(f"# {part.label}  {_comment(part.without_grid().caption)}")
        typed = answers.get(part.label, "")
        if kind_of(part.form).widget in _AREAS:
            lines.append("# For several lines, put ``` after the colon, and on a line below them.")
            lines.append(f"{part.label}: {_fenced(typed.rstrip())}")
        else:
            lines.append(f"{part.label}: {typed and _one_line(typed)}")
    return "\n".join(lines) + "\n"


@lru_cache(maxsize=CACHED_TEXTS)
def _comment(markdown: str) -> str:
    return _one_line(to_text(markdown))


def _fenced(text: str) -> str:
    """`text` between fences that nothing in it can close, or nothing if it is empty."""
    if not text:
        return ""
    longest = max(map(len, re.findall("`+", text)), default=0)
    fence = "`" * (max(longest, 3) + 1 if _CONFUSING.search(text) else 3)
    return f"{fence}\n{text}\n{fence}"


def _one_line(text: str) -> str:
    """`text` with no line break of any kind, since the rest would be read as another answer."""
    return " ".join(text.split())
