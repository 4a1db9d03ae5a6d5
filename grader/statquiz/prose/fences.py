"""Cutting Markdown around its blocks of code, so that the pieces can be read one by one."""

from __future__ import annotations

import re
from collections.abc import Callable

from statquiz.prose.printing import CLOSE, OPEN

# A plain fence that is a paragraph of its own, between text and not inside a printed value.
# It ends every list and quote.
_FENCE = re.compile(
    rf"\n\n(?<=[^\s{OPEN}{CLOSE}]\n\n)(```[a-z]*\n[^`]*\n```)\n\n"
    rf"(?=[A-Za-z*])(?![^{OPEN}{CLOSE}]*{CLOSE})"
)


def cut_outside_code(markdown: str, cut: Callable[[str], list[str]]) -> list[str]:
    """Each block of code whole, and the text between them as `cut` divides it at blank lines.

    A text with a less plain fence, such as one in a list, is left in one piece.
    """
    if "`" not in markdown and "~" not in markdown:
        return cut(markdown)
    pieces = _FENCE.split(markdown)
    if any("```" in text or "~~~" in text for text in pieces[::2]):
        return [markdown]
    return [each for i, text in enumerate(pieces) for each in ([text] if i % 2 else cut(text))]
