"""Markdown with $math$, as HTML or as plain text."""

from __future__ import annotations

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup
from math_core import LatexToMathML
from mdit_py_plugins.dollarmath import dollarmath_plugin

_MATH = LatexToMathML()
_PARSER = MarkdownIt("commonmark", {"html": False}).enable("table")
_PARSER.use(
    dollarmath_plugin,
    allow_space=False,
    allow_digits=False,
    renderer=lambda tex, how: _MATH.convert_with_local_state(tex, displaystyle=how["display_mode"]),
)


def tokens(markdown: str) -> list[Token]:
    """The parsed text, for outputs other than HTML and plain text."""
    return _PARSER.parse(markdown)


def to_html(markdown: str) -> Markup:
    """The text as HTML blocks."""
    return Markup(_PARSER.render(markdown))


def to_inline_html(markdown: str) -> Markup:
    """The text as HTML, without `<p>` around a single paragraph."""
    return Markup(_PARSER.renderInline(markdown))


def to_text(markdown: str) -> str:
    """The text for a terminal or a spreadsheet cell."""
    return to_html(markdown).striptags()
