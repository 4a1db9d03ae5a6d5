"""Markdown with $math$, as HTML or as plain text. Raw HTML stays text, and nothing is fetched."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode
from markdown_it.utils import EnvType, OptionsDict
from markupsafe import Markup, escape
from mdit_py_plugins.dollarmath import dollarmath_plugin

from statquiz.prose.fences import cut_outside_code
from statquiz.prose.pictures import ADDRESS
from statquiz.render import plaintext
from statquiz.render.mathml import to_line, to_mathml
from statquiz.render.shapes import CACHED_TEXTS, Typesetter, rendered

# One paragraph with nothing for Markdown to act on, nor for HTML to escape.
_PLAIN_LINE = r"[A-Za-z](?:[A-Za-z0-9 ,.?:;%()'/=±×−-]*[A-Za-z0-9,.?:;%)'])?"
_PLAIN = re.compile(rf"{_PLAIN_LINE}(?:\n{_PLAIN_LINE})*")
# A line that starts with a word, bold type or math, after a blank one, ends every list and quote.
_BEFORE_BLOCK = re.compile(r"\n\n(?=[A-Za-z$]|\*\*[^\s*])")
# A paragraph, and then a list whose items are a line each. Such a line opens no other block.
_LINE = r"(?:[A-Za-z]|\$(?!\$)|\*\*[^\s*]|(?![0-9]+[.)](?!\S))[0-9])[^\r\n]*"
_BEFORE_LIST = re.compile(rf"({_LINE}(?:\n{_LINE})*)\n\n(- {_LINE}(?:\n- {_LINE})*)")
_DISPLAY_LINE = re.compile(r"\n\$\$[^$\n]+\$\$(?=\n|\Z)")
# What is wider than a phone scrolls by itself, and a keyboard can reach it to scroll it.
_SCROLL = '<div class="scroll" tabindex="0" role="group" aria-label="{}">'
# A drawing with no background of its own is meant for white paper.
_PICTURE_STYLE = "max-width:100%;vertical-align:middle;background:white"

# Indenting is how authors lay out Jinja, so it makes no code block; a fence does.
_PARSER = MarkdownIt("commonmark", {"html": False}).enable("table").disable("code")
_PARSER.use(dollarmath_plugin, allow_space=False, allow_digits=False, allow_labels=False)


def tokens(markdown: str) -> list[Token]:
    """The parsed text, for other outputs. Header cells are `th`, with their `scope`."""
    parsed = _PARSER.parse(markdown)
    has_row_headers = False
    for index, token in enumerate(parsed):
        if token.type == "th_open":
            is_first = parsed[index - 1].type == "tr_open"
            if is_first:
                has_row_headers = not parsed[index + 1].content
            if is_first and has_row_headers:
                token.tag = parsed[index + 2].tag = "td"
            else:
                token.attrSet("scope", "col")
        elif token.type == "td_open" and has_row_headers and parsed[index - 1].type == "tr_open":
            token.tag = parsed[index + 2].tag = "th"
            token.attrSet("scope", "row")
    return parsed


def to_html(markdown: str) -> Markup:
    """The text as HTML blocks."""
    if "\n\n" not in markdown:
        return _section_html(markdown)
    return Markup("".join(map(_section_html, _sections(markdown))))


@lru_cache(maxsize=CACHED_TEXTS)
def to_inline_html(markdown: str) -> Markup:
    """The text as HTML, without `<p>` around a single paragraph."""
    return Markup(markdown if _PLAIN.fullmatch(markdown) else rendered(markdown, _inline, _mathml))


@lru_cache(maxsize=CACHED_TEXTS)
def to_text(markdown: str) -> str:
    """The text for a terminal or a spreadsheet cell: a line to a paragraph, tables aligned."""
    if _PLAIN.fullmatch(markdown):
        return markdown.replace("\n", " ")
    return plaintext.aligned(rendered(markdown, _text, _line))


def _sections(markdown: str) -> list[str]:
    """The text cut where each piece means the same alone. Papers share more pieces than texts.

    Definitions of links and display math of several lines reach across a blank line.
    """
    if "]:" in markdown or "$$" in _DISPLAY_LINE.sub("", "\n" + markdown):
        return [markdown]
    return cut_outside_code(markdown, _BEFORE_BLOCK.split)


@lru_cache(maxsize=CACHED_TEXTS)
def _section_html(section: str) -> Markup:
    """A list of a paper's options is rendered item by item, as papers differ in their order."""
    if _PLAIN.fullmatch(section):
        return Markup(f"<p>{section}</p>\n")
    found = "\n\n- " in section and _BEFORE_LIST.fullmatch(section)
    if not found:
        return Markup(rendered(section, _blocks, _mathml))
    lead, *items = map(_section_html, (found[1], *found[2].split("\n")))
    listed = "".join(items).replace("</ul>\n<ul>\n", "")
    return Markup(f"{lead}{listed}")


class _Html(RendererHTML):
    """Each method renders the tokens of its name."""

    def math_inline(self, tokens: Sequence[Token], idx: int, _: OptionsDict, env: EnvType) -> str:
        return str(env["typeset"](tokens[idx].content, False))

    def math_block(self, tokens: Sequence[Token], idx: int, _: OptionsDict, env: EnvType) -> str:
        return f"{_SCROLL.format('Formula')}{env['typeset'](tokens[idx].content, True)}</div>\n"

    def fence(self, tokens: Sequence[Token], idx: int, options: OptionsDict, env: EnvType) -> str:
        """A program's output is laid out in columns, which wrapping would break."""
        return f"{_SCROLL.format('Code')}{super().fence(tokens, idx, options, env)}</div>\n"

    def table_open(self, *_: object) -> str:
        return _SCROLL.format("Table") + "<table>\n"

    def table_close(self, *_: object) -> str:
        return "</table></div>\n"

    def image(self, tokens: Sequence[Token], idx: int, options: OptionsDict, env: EnvType) -> str:
        """Only an image that is inside the page is shown; any other becomes a link to it."""
        source = str(tokens[idx].attrs["src"])
        if source.startswith("data:image/") or ADDRESS.fullmatch(source):
            alt = escape(to_text(tokens[idx].content))
            return f'<img src="{escape(source)}" alt="{alt}" style="{_PICTURE_STYLE}">'
        return f'<a href="{escape(source)}">{escape(tokens[idx].content or source)}</a>'


_HTML = _Html()


def _blocks(markdown: str, typeset: Typesetter) -> str:
    return _HTML.render(tokens(markdown), _PARSER.options, {"typeset": typeset})


def _inline(markdown: str, typeset: Typesetter) -> str:
    parsed = tokens(markdown)
    if len(parsed) == 3 and parsed[0].type == "paragraph_open":
        parsed = parsed[1:2]
    return _HTML.render(parsed, _PARSER.options, {"typeset": typeset})


def _text(markdown: str, typeset: Typesetter) -> str:
    return plaintext.blocks(SyntaxTreeNode(tokens(markdown)), typeset)


def _mathml(latex: str, display: bool) -> str:
    return to_mathml(latex, display=display)


def _line(latex: str, display: bool) -> str:
    return to_line(latex)
