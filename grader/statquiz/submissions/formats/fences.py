"""Answers of several lines, such as essays and functions, which stand between fences."""

from __future__ import annotations

import re
import textwrap

from msgspec import Struct

_FLAGS = re.MULTILINE | re.IGNORECASE | re.ASCII
_LABEL = r"[1-9]\d{0,2}[a-z]{1,2}"
_OPENING = re.compile(
    rf"^[ \t]*(?P<label>{_LABEL})[ \t]*[:.)]\s{{0,9}}(?P<fence>`{{3,}})[\w {{}}]{{0,9}}\n", _FLAGS
)
_CLOSING = r"^[ \t]*`{%d,}[ \t]*$"
# The comment and the label with which a blank sheet starts each part.
_NEXT_PART = re.compile(rf"^# ({_LABEL}(?:\.\d+)?) .*\n(?:#.*\n)?\1:", _FLAGS)
_END_IF_OPEN = re.compile(rf"{_CLOSING % 3}|(?=^{_LABEL}(?:\.\d{{1,3}})?:)|\Z", _FLAGS)


class FencedAnswer(Struct, frozen=True):
    """The text between two fences, with its label and the number of the label's line."""

    label: str
    text: str
    line: int


def split_fenced(sheet: str) -> tuple[list[FencedAnswer], str]:
    """The fenced answers that are not blank, and the sheet with a comment in place of each.

    Every other line keeps its number.
    """
    if "\r" in sheet:
        sheet = re.sub(r"\r+\n?", "\n", sheet)
    if "```" not in sheet:
        return [], sheet
    answers, rest = [], []
    position, line = 0, 1
    while opening := _OPENING.search(sheet, position):
        end = _closing(sheet, opening) or _END_IF_OPEN.search(sheet, opening.end())
        assert end, "the end of the sheet closes any fence"
        line += sheet.count("\n", position, opening.start())
        body = sheet[opening.end() : end.start()].replace("\xa0", " ")
        if text := textwrap.dedent(body).strip():
            answers.append(FencedAnswer(opening["label"].lower(), text, line))
        breaks = sheet.count("\n", opening.start(), end.end())
        rest += [sheet[position : opening.start()], "#" + "\n" * breaks]
        position, line = end.end(), line + breaks
    return answers, "".join([*rest, sheet[position:]])


def _closing(sheet: str, opening: re.Match[str]) -> re.Match[str] | None:
    """The line that closes a fence with at least as many backticks; None if it was left open.

    People type three backticks, and may forget to close them. So those count as open if another
    fenced answer or the sheet's next part comes first. A longer fence holds any text at all.
    """
    start, length = opening.end(), len(opening["fence"])
    limit = len(sheet)
    for other in _OPENING.finditer(sheet, start):
        if length == 3 or (len(other["fence"]) >= length and other[0].count("\n") == 1):
            limit = other.start()
            break
    closing = re.compile(_CLOSING % length, _FLAGS).search(sheet, start, limit)
    if closing and length == 3 and _NEXT_PART.search(sheet, start, closing.start()):
        return None
    return closing
