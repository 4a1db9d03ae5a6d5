"""The answers that a page posts, and how each of them is read."""

from __future__ import annotations

import ast
import re
import textwrap
import warnings
from collections.abc import Mapping
from functools import lru_cache

from flask import request

from statquiz.answers import kind_of
from statquiz.answers.form import Form
from statquiz.answers.parsing import Unreadable
from statquiz.execution.child.statements import statements
from statquiz.execution.languages import language_of, unmatched_in_r
from statquiz.papers.paper import Paper, Part, Question

_FENCE = re.compile(r"\A\s*(?:```+|~~~+)[\w {}]*\n|\n[ \t]*(?:```+|~~~+)\s*\Z")
# Code is checked on every save, so beyond this size it is left for the marker.
_MOST_CHARACTERS, _MOST_LINES = 10_000, 300
_LONGEST_KEPT = 100
# Python would print its remarks on a student's code, such as a stray backslash, in the log.
warnings.filterwarnings("ignore", module="<unknown>")


def posted(paper: Paper) -> dict[str, str]:
    """The answers in the request's form, by label. Ticked boxes are joined as they are typed."""
    typed = {p.label: tidied(p, ", ".join(request.form.getlist(p.label))) for p in paper.parts()}
    return {label: text for label, text in typed.items() if text}


def tidied(part: Part, typed: str) -> str:
    """An answer without outer space. Code also loses the fence and margin that it was pasted in."""
    text = typed.replace("\r\n", "\n")
    if part.runs_code:
        text = textwrap.dedent(_FENCE.sub("", text.replace("\xa0", " ")))
    return text.strip()


def readings(paper: Paper, answers: Mapping[str, str]) -> dict[str, tuple[bool, str]]:
    """Whether each answer can be read, and how. No key is looked at, and no code is run."""
    return {
        part.label: _reading(question, part, answers[part.label])
        for question in paper.questions
        for part in question.parts
        if answers.get(part.label)
    }


def _reading(question: Question, part: Part, typed: str) -> tuple[bool, str]:
    if part.runs_code:
        if len(typed) > _MOST_CHARACTERS or typed.count("\n") >= _MOST_LINES:
            return True, "This code is too long to check here. It is run when it is marked."
        is_r = language_of(typed, part.form.language) == "r"
        return _brackets(typed) if is_r else _syntax(typed)
    form = question.worded_form(part)
    return _kept(form, form.wording, typed) if len(typed) <= _LONGEST_KEPT else _read(form, typed)


@lru_cache(maxsize=2**16)
def _kept(form: Form, wording: str, typed: str) -> tuple[bool, str]:
    """A save changes a box or two, and is told how all of them are read.

    Two forms are equal whatever their `wording`, which bears on the units that may be typed.
    """
    return _read(form, typed)


def _read(form: Form, typed: str) -> tuple[bool, str]:
    kind = kind_of(form)
    try:
        return True, f"Read as {kind.restate(kind.read(typed, form), form)}"
    except Unreadable as error:
        return False, error.cause


def _brackets(code: str) -> tuple[bool, str]:
    """Starting R for each save would be slow, so only its commonest slip is looked for."""
    if found := unmatched_in_r(code):
        return False, f"R cannot read line {found[0]}: its “{found[1]}” has no partner."
    return True, "The brackets and quotes match. This code is run when it is marked."


def _syntax(code: str) -> tuple[bool, str]:
    """The first syntax error, by the rules that hold when the code is run."""
    lines = code.split("\n")
    try:
        for each in statements(code):
            if isinstance(each, SyntaxError):
                raise each
            # Some errors, such as a `return` at the margin, show only at this stage.
            compile(ast.Module([each], []), "<unknown>", "exec", dont_inherit=True)
    except SyntaxError as error:
        number = min(error.lineno or 1, len(lines))
        line = lines[number - 1].strip()[:60]
        return False, f"Python cannot read line {number}, “{line}”: {error.msg.rstrip('.')}."
    except (RecursionError, MemoryError):
        return False, "Python cannot read this code, since it is nested too deeply."
    return True, "No syntax error. This code is run when it is marked."
