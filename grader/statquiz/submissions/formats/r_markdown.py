"""The code in an R Markdown or Quarto document, chunk by chunk."""

from __future__ import annotations

import re
from collections.abc import Iterator

from msgspec import Struct

from statquiz.execution.languages import NOT_EVALUATED

#: How a chunk begins, by knitr's rule: it may be indented or quoted, and has its engine in braces.
CHUNK = re.compile(r"^([\t >]*)(`{3,})[ \t]*\{(\w+)([ ,].*)?\}[ \t]*$", re.MULTILINE)
_FENCE = re.compile(r"([\t >]*)(`{3,})(.*)")
_SWITCHED_OFF = re.compile(r"\beval\s*=\s*F(ALSE)?\b")


class Piece(Struct, frozen=True):
    """A chunk with its `engine` in lower case or, with none, a line of text or a plain fence."""

    engine: str
    code: str


def pieces(document: str) -> Iterator[Piece]:
    """All of a document, in order. A chunk that was left open ends where the next one begins.

    A chunk that is not evaluated says so in its code, as in Quarto.
    """
    lines = re.sub(r"\r+\n?", "\n", document).split("\n")
    at = 0
    while at < len(lines):
        if not (opening := _FENCE.fullmatch(lines[at])):
            yield Piece("", lines[at])
            at += 1
            continue
        chunk, (margin, fence, _) = CHUNK.match(lines[at]), opening.groups()
        ends = (n for n in range(at + 1, len(lines)) if _ends_a_fence(lines[n], len(fence)))
        end = next(ends, len(lines))
        code = [line.removeprefix(margin) for line in lines[at + 1 : end]]
        if chunk and _SWITCHED_OFF.search(chunk[4] or ""):
            code.append(NOT_EVALUATED)
        yield Piece(chunk[3].lower() if chunk else "", "\n".join(code))
        at = end if end < len(lines) and CHUNK.match(lines[end]) else end + 1


def _ends_a_fence(line: str, length: int) -> bool:
    fence = _FENCE.fullmatch(line)
    return bool(fence and len(fence[2]) >= length and (not fence[3].strip() or CHUNK.match(line)))
