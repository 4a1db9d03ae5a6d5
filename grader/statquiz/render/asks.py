"""What stands above a place for an answer, in a notebook or an R document."""

from __future__ import annotations

from functools import lru_cache

from statquiz.answers import kind_of
from statquiz.papers.paper import Part
from statquiz.render.notebook_markdown import Dialect
from statquiz.render.points import points_text


def ask_text(label: str, parts: tuple[Part, ...], dialect: Dialect) -> str:
    """A lettered part's heading, ask, options or rows, and instructions, as Markdown."""
    first, points = parts[0], sum(part.points for part in parts)
    listed = [f"- **{o.letter}** {dialect.prose(o.text)}" for o in first.form.options]
    listed += [f"- **{part.label}** {dialect.prose(part.row)}" for part in parts if part.row]
    hows = dict.fromkeys(_in_italics(part.instruction, dialect) for part in parts)
    head = f"### {label} ({points_text(points)})"
    return "\n\n".join(filter(None, (head, dialect.prose(first.ask), "\n".join(listed), *hows)))


@lru_cache(maxsize=256)
def _in_italics(text: str, dialect: Dialect) -> str:
    return dialect.emphasis("em", dialect.literal(text))


def wants_words(part: Part) -> bool:
    """Whether the place for its answer starts as empty quotes."""
    return kind_of(part.form).by_hand or part.form.kind == "word"
