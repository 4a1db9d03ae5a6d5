"""Markdown as Typst's markup. All text goes in as string literals, so it stays text."""

from __future__ import annotations

import base64
from functools import lru_cache

from markdown_it.tree import SyntaxTreeNode

from statquiz.prose.pictures import ADDRESS
from statquiz.render.markdown import to_text, tokens
from statquiz.render.pdf.formulas import string, to_typst
from statquiz.render.shapes import CACHED_TEXTS, Typesetter, rendered


@lru_cache(maxsize=CACHED_TEXTS)
def content(markdown: str) -> str:
    """The text as a content block."""
    return f"[{rendered(markdown, _document, to_typst)}]"


def _document(markdown: str, typeset: Typesetter) -> str:
    return _blocks(SyntaxTreeNode(tokens(markdown)), typeset)


def _blocks(parent: SyntaxTreeNode, typeset: Typesetter) -> str:
    return "\n\n".join(_block(node, typeset) for node in parent.children)


def _block(node: SyntaxTreeNode, typeset: Typesetter) -> str:
    match node.type:
        case "heading":
            return f"#strong[{_inline(node, typeset)}]"
        case "bullet_list" | "ordered_list":
            items = "".join(f"[{_blocks(item, typeset)}]" for item in node.children)
            start = int(node.attrs.get("start", 1))
            return (
                f"#list{items}" if node.type == "bullet_list" else f"#enum(start: {start}){items}"
            )
        case "blockquote":
            return f"#pad(left: 1.5em)[{_blocks(node, typeset)}]"
        case "table":
            rows = [row.children for section in node.children for row in section.children]
            sides = (str(c.attrs.get("style", ":left")).partition(":")[2] for c in rows[0])
            cells = "".join(f"[{_inline(cell, typeset)}]" for row in rows for cell in row)
            return f"#ruled(({', '.join(sides)},)){cells}"
        case "math_block":
            return typeset(node.content, True)
        case "fence":
            return f"#raw(block: true, {string(node.content.rstrip())})"
        case "hr":
            return "#line(length: 100%)"
    return _inline(node, typeset)


def _inline(node: SyntaxTreeNode, typeset: Typesetter) -> str:
    inner = "".join(_inline(child, typeset) for child in node.children)
    match node.type:
        case "text" | "text_special":
            return f"#{string(node.content)};"
        case "code_inline":
            return f"#raw({string(node.content)});"
        case "math_inline":
            return typeset(node.content, False)
        case "softbreak":
            return " "
        case "hardbreak":
            return "#linebreak();"
        case "em" | "strong":
            return f"#{'emph' if node.type == 'em' else 'strong'}[{inner}];"
        case "link" if node.markup != "autolink":
            return f"{inner} (#{string(str(node.attrs['href']))};)"
        case "image":
            source = str(node.attrs["src"])
            if ADDRESS.fullmatch(source):
                return f"#picture({string(source)}, {string(to_text(node.content))});"
            if not source.startswith("data:image/"):
                return f"{inner} (#{string(source)};)"
            data = base64.b64decode(source.partition(",")[2] + "==")
            return f"#box(image(bytes(({','.join(map(str, data))},))));"
    return inner
