"""A notebook, a script or a document: its code and the paper that it names. Nothing is run."""

from __future__ import annotations

import hashlib
import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from statquiz.causes import CauseError, Why
from statquiz.execution.languages import NOT_EVALUATED
from statquiz.submissions.formats.r_markdown import CHUNK, pieces
from statquiz.submissions.formats.sheet import paper_code, read_sheet
from statquiz.submissions.hand_in import Sheet

# Far more than anyone types. A notebook's pictures and other output do not count.
MAX_CODE_CHARACTERS = 500_000

# Browsers and mail programs add `.txt` or `.json` to a name.
_NOTEBOOK = re.compile(r'\s*\{\s*"(cells|nbformat|metadata)"')
_R_ANSWER = r"""answers ?(?:\[\[? ?|\$)["'`](\d[\w.]*)["'`] ?\]{0,2} *"""
_SCRIPTS = {
    "python": re.compile(r"""^answers ?(\[["']\d|= ?\{)""", re.MULTILINE),
    "r": re.compile(r"""^answers ?(<-|= ?list\(|\[\[ ?["']\d|\$|\[.{,12}\] *<-)""", re.MULTILINE),
}
# The labels and the functions that some code sets.
_SETS = {
    "python": re.compile(r"""^(?:answers ?\[["'](\d[\w.]*)["']\] *=|def (\w+)\()""", re.MULTILINE),
    "r": re.compile(rf"^(?:{_R_ANSWER}(?:<-|=)|([\w.]+) *(?:<-|=) *function\b)", re.MULTILINE),
}
_R_SUFFIXES = (".r", ".rmd", ".qmd")
_SHEET_LINE = re.compile(r"^[ \t]*[1-9]\d?[a-z](\.\d+)?:", re.MULTILINE)
_PAPER_LINE = re.compile(r"\W*paper\W*:\W*(\w{4}-\w{4}-\w\w)", re.IGNORECASE)
_FIELD = re.compile(r"^[ \t]*#[ \t]*((paper|student)[ \t]*[:=].*)", re.MULTILINE | re.IGNORECASE)


def read_program(text: str, suffix: str) -> Sheet | None:
    """A sheet with `cells` and no answers yet, or None if the text holds no program.

    A notebook or a document that is still as it was issued is a blank sheet.
    """
    if suffix == ".ipynb" or _NOTEBOOK.match(text):
        sheet = _notebook(text)
    elif suffix == ".py":
        return program([text])
    elif _SHEET_LINE.search(text) and not (suffix in _R_SUFFIXES and _looks(text)):
        # A sheet may quote R, and RStudio adds `.R` to the name of what is typed in it.
        return program([text]) if _looks(text) == "python" and "```" not in text else None
    elif CHUNK.search(text.replace("\r", "\n")):
        sheet = _document(text)
    else:
        language = "r" if suffix == ".r" else _looks(text) * ("```" not in text)
        return program([text], language) if language else None
    return replace(sheet, cells=(), counts=()) if is_untouched(text) else sheet


def _looks(code: str) -> str:
    """The language in which some code sets `answers`, if it does."""
    names = ("r", "python") if "answers" in code else ()
    return next((name for name in names if _SCRIPTS[name].search(code)), "")


def program(cells: Iterable[str], language: str = "python") -> Sheet:
    """The sheet for these cells of code."""
    cells = tuple(re.sub(r"\r+\n?", "\n", cell).replace("\ufeff", "") for cell in cells)
    code = "\n".join(cells)
    if not code.strip():
        raise CauseError(Why.NO_CODE())
    if len(code) > MAX_CODE_CHARACTERS:
        raise CauseError(Why.TOO_LONG(f"{MAX_CODE_CHARACTERS:,}"))
    # The first of each counts: a later `# paper: see p. 3` is a remark.
    fields = {name.lower(): line for line, name in reversed(_FIELD.findall(code))}
    named = read_sheet("\n".join(fields.values()))
    return Sheet(named.paper, named.student, {}, (), cells, language=language)


def unnamed(cell: str) -> str:
    """A cell without the comments that say whose it is."""
    return _FIELD.sub("", cell)


def is_untouched(text: str | bytes) -> bool:
    """Whether a notebook's cells, or a document's lines, are still those that were issued."""
    data = (text.encode(errors="replace") if isinstance(text, str) else text).replace(b"\r", b"")
    above, start, rest = data.rpartition(b"<!--")
    if start + rest == seal(above):
        return True
    try:
        notebook = json.loads(text)
        return bool(notebook["metadata"]["statquiz"]["issued"] == digest(notebook["cells"]))
    except (ValueError, LookupError, TypeError):
        return False


def seal(document: bytes) -> bytes:
    """The last line of an issued document, which shows whether anything above it has changed."""
    return f"<!-- statquiz issued: {hashlib.sha256(document).hexdigest()[:16]} -->\n".encode()


def digest(cells: Iterable[Mapping[str, Any]]) -> str:
    given = (cell["source"] for cell in cells)
    sources = [each if isinstance(each, str) else "".join(each) for each in given]
    return hashlib.sha256(json.dumps(sources).encode()).hexdigest()[:16]


def _document(text: str) -> Sheet:
    """Every chunk is a cell, so that they are numbered as in RStudio.

    Code that sets an answer outside any chunk comes last, as a chunk that is not evaluated.
    """
    found = list(pieces(text))
    engines = [each.engine for each in found if each.engine in _SCRIPTS]
    if not engines:
        raise CauseError(Why.OTHER_LANGUAGE())
    answering = (each.engine for each in found if each.engine in engines and "answers" in each.code)
    language = next(answering, engines[0])
    cells = [each.code * (each.engine == language) for each in found if each.engine]
    strays = [each.code for each in found if not each.engine and _SETS[language].search(each.code)]
    sheet = program([*cells, *(f"{each}\n{NOT_EVALUATED}" for each in strays)], language)
    # The paper may be named in the head of the document, or in its text.
    named = (paper_code(line[1]) for each in found if (line := _PAPER_LINE.match(each.code)))
    return replace(sheet, paper=sheet.paper or next(named, ""))


def _notebook(text: str) -> Sheet:
    try:
        notebook = json.loads(text, strict=False)
    except (ValueError, RecursionError):
        raise CauseError(Why.BAD_NOTEBOOK()) from None
    try:
        sources = [("".join(cell["source"]), cell) for cell in notebook["cells"]]
        code = "\n".join(source for source, cell in sources if cell["cell_type"] == "code")
        language = _notebook_language(notebook.get("metadata", {}), code)
        sets = _SETS[language].findall
        set_in_code = set(sets(code))
        # One stray key turns a cell into Markdown. It is code if nothing else gives its answer.
        cells = [
            (source.encode(errors="replace").decode(), _count(cell))
            for source, cell in sources
            if cell["cell_type"] == "code" or set(sets(source)) - set_in_code
        ]
    except (AttributeError, LookupError, TypeError):
        raise CauseError(Why.BAD_NOTEBOOK()) from None
    counts = tuple(count for _, count in cells)
    return replace(program((source for source, _ in cells), language), counts=counts * any(counts))


def _notebook_language(metadata: Mapping[str, Any], code: str) -> str:
    """The code's own looks count first, since a notebook may have been opened in another kernel."""
    kernel = metadata.get("kernelspec", {})
    named = (kernel.get("language") or ("r" if kernel.get("name") == "ir" else "python")).lower()
    named = "python" if named.startswith("python") else named
    if named in _SCRIPTS and _SCRIPTS[named].search(code):
        return named
    if (language := _looks(code) or named) not in _SCRIPTS:
        raise CauseError(Why.OTHER_LANGUAGE())
    return language


def _count(cell: Mapping[str, Any]) -> int:
    count = cell.get("execution_count")
    has_failed = any(each.get("output_type") == "error" for each in cell.get("outputs") or ())
    return count if isinstance(count, int) and 0 < count < 10**9 and not has_failed else 0
