"""Markdown written again for Jupyter or R Markdown, so that it reads there as it does on the page.

Both obey raw HTML and fetch images. Jupyter takes any two dollar signs for math, and knitr runs R
that it finds between backticks. So the text is parsed by our rules, and whatever was text under
them is escaped.
"""

from __future__ import annotations

import re
from functools import lru_cache
from typing import ClassVar

from markdown_it.tree import SyntaxTreeNode

from statquiz.prose.pictures import ADDRESS
from statquiz.render.markdown import to_text, tokens
from statquiz.render.shapes import CACHED_TEXTS, Typesetter, rendered

_LIST_OR_RULE = re.compile(r"^(\d*)([-+=]|(?<=\d)[.)](?!\S))")
_STARTS_WITH_NUMBER = re.compile(r"^[ >-]*[0-9]", re.MULTILINE)
_TAG = re.compile(r"<(?=\S)")


def entities(signs: str) -> dict[str, str]:
    """Each of the signs with its numbered entity, which every kind of Markdown prints as it is."""
    return {sign: f"&#{ord(sign)};" for sign in signs}


class Dialect:
    """The Markdown that notebook viewers share. A subclass says how another kind differs."""

    # MathJax looks for its delimiters in the finished page, but never across elements.
    escapes: ClassVar[dict[int, str]] = str.maketrans(
        {
            **{sign: f"<span>{entity}</span>" for sign, entity in entities("$\\").items()},
            **entities("&<>[]`|"),
            **{sign: f"\\{sign}" for sign in "*_~#"},
            **dict.fromkeys("\r\n", " "),
        }
    )
    #: What stands below a table's heading, by the alignment of its column.
    rules: ClassVar[dict[str, str]] = {
        "text-align:left": ":--",
        "text-align:center": ":-:",
        "text-align:right": "--:",
    }

    def prose(self, markdown: str) -> str:
        """The same text in this kind of Markdown."""
        return _rewritten(self, markdown)

    def literal(self, text: str) -> str:
        """Plain text as Markdown on one line."""
        return text.translate(self.escapes)

    def paragraph(self, line: str) -> str:
        """Markdown on one line, which must not be taken for the start of a list or for a rule."""
        return _LIST_OR_RULE.sub(lambda found: f"{found[1]}\\{found[2]}", line.strip())

    def emphasis(self, tag: str, inner: str) -> str:
        """Markdown in italics, where `tag` is `em`, or in bold type, where it is `strong`."""
        return f"<{tag}>{inner}</{tag}>"

    def code(self, text: str) -> str:
        return f"<code>{self.literal(text)}</code>"

    def fence(self, text: str, language: str) -> str:
        fence = "`" * max(3, *(len(run) + 1 for run in re.findall("`*", text)))
        return f"{fence}{language}\n{text}{fence}"

    def image(self, alt: str, source: str) -> str:
        without_elements = self.escapes | str.maketrans(entities("$\\"))
        return f"![{alt.translate(without_elements)}]({source})"

    def latex(self, latex: str) -> str:
        """On one line, and with nothing that a viewer could take for a tag or a table's border."""
        bars = latex.replace(r"\|", r"\Vert{}").replace("|", r"\vert{}")
        return " ".join(_TAG.sub("< ", bars).split())

    def _written(self, markdown: str, _: Typesetter | None = None) -> str:
        return self._blocks(SyntaxTreeNode(tokens(markdown)))

    def _blocks(self, parent: SyntaxTreeNode) -> str:
        return "\n\n".join(map(self._block, parent.children))

    def _block(self, node: SyntaxTreeNode) -> str:
        match node.type:
            case "heading":
                return f"{'#' * int(node.tag[1])} {self._inline(node)}"
            case "bullet_list" | "ordered_list":
                start = int(node.attrs.get("start", 1))
                return "\n".join(
                    self._item("- " if node.type == "bullet_list" else f"{number}. ", item)
                    for number, item in enumerate(node.children, start)
                )
            case "blockquote":
                return "> " + self._blocks(node).replace("\n", "\n> ")
            case "table":
                head, *body = (row.children for part in node.children for row in part.children)
                rules = [self.rules.get(str(cell.attrs.get("style")), "---") for cell in head]
                rows = [map(self._inline, head), rules, *(map(self._inline, row) for row in body)]
                return "\n".join(f"| {' | '.join(row)} |" for row in rows)
            case "math_block":
                return f"$${self.latex(node.content)}$$"
            case "fence":
                return self.fence(node.content, re.sub(r"[^a-z]", "", node.info))
            case "hr":
                return "***"
            case _:
                return self.paragraph(self._inline(node))

    def _item(self, marker: str, node: SyntaxTreeNode) -> str:
        return marker + self._blocks(node).replace("\n", "\n" + " " * len(marker))

    def _inline(self, node: SyntaxTreeNode) -> str:
        inner = "".join(map(self._inline, node.children))
        match node.type:
            case "text" | "text_special":
                return self.literal(node.content)
            case "code_inline":
                return self.code(node.content)
            case "math_inline":
                return f"${self.latex(node.content)}$"
            case "softbreak":
                return " "
            case "hardbreak":
                return "<br>"
            case "em" | "strong":
                return self.emphasis(node.tag, inner)
            case "link":
                return f"[{inner}](<{node.attrs['href']}>)"
            case "image":
                source = str(node.attrs["src"])
                if source.startswith("data:image/") or ADDRESS.fullmatch(source):
                    return self.image(to_text(node.content), source)
                return f"[{self.literal(node.content or source)}](<{source}>)"
        return inner


@lru_cache(maxsize=CACHED_TEXTS)
def _rewritten(dialect: Dialect, markdown: str) -> str:
    text = rendered(markdown, dialect._written, _as_it_is)
    # Whether a number that starts a line must be escaped depends on its digits.
    return dialect._written(markdown) if _STARTS_WITH_NUMBER.search(text) else text


def _as_it_is(latex: str, display: bool) -> str:
    return latex


JUPYTER = Dialect()
for_jupyter, literal = JUPYTER.prose, JUPYTER.literal
