"""A question's text as the plain HTML that a learning system keeps."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable

from markupsafe import Markup

from statquiz.papers.paper import Part, Question
from statquiz.render.page import environment
from statquiz.render.picture import to_png


def pictures(question: Question) -> dict[str, bytes]:
    """The figures as PNG files, each named for its content."""
    drawn = map(to_png, question.figures)
    return {f"{hashlib.sha256(png).hexdigest()[:16]}.png": png for png in drawn}


def stem(question: Question, sources: Iterable[str]) -> Markup:
    """`sources` are where the system will find the figures."""
    return _macro("stem", question, list(sources))


def alone(part: Part, earlier: list[Part]) -> Markup:
    """One part, with the earlier ones as its context."""
    return _macro("alone", part, earlier)


def _macro(name: str, *arguments: object) -> Markup:
    return Markup(getattr(environment().get_template("lms.html").module, name)(*arguments))
