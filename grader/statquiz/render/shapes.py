"""Render a text once for all the papers on which it differs only in its numbers.

Markdown treats one number as it does another, but for a list's marker, a character reference,
a fence's language and a link. Those are kept; the rest become stand-ins while the text is parsed.
Math does depend on its digits (`x^10`), so a formula with any is converted afresh, in microseconds.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import lru_cache

from msgspec import Struct

Typesetter = Callable[[str, bool], str]  # from LaTeX, and whether it is displayed
Renderer = Callable[[str, Typesetter], str]

# Enough for every text of a large bank, in each of its stories.
CACHED_SHAPES = 4096
# Most asks, options and feedback are the same on many papers, numbers and all.
CACHED_TEXTS = 2048

_NUMBER, _FORMULA = "\ufdd0", "\ufdd1"
# A number, or a whole list of them. It opens with a plain character class, for a fast search.
_NUMBERS = re.compile(r"([0-9−](?:(?<=[0-9])|(?<= −)[0-9])[0-9]*(?:(?:\.|, −?)[0-9]+)*)")
_SLOT = re.compile(f"(?:0{_NUMBER}|{_FORMULA})([0-9]+)(?:{_NUMBER}0|{_FORMULA})")
_SIGNIFICANT = re.compile(
    rf"(?<![^\n\r])(?:[ \t>*+-]*{_NUMBER}[.)](?![^ \t\n\r]))+|&[#\w{_NUMBER}]+;|(?:```|~~~).*"
)
_LINK = re.compile(r"\][(:]|<[^\s<>]*[:@]")


class _Slotted(Struct, frozen=True):
    """A text whose every second piece is a slot, and the position of the value for each slot."""

    pieces: list[str]
    positions: list[int]

    @classmethod
    def of(cls, text: str) -> _Slotted:
        pieces = _SLOT.split(text)
        return cls(pieces, list(map(int, pieces[1::2])))

    def filled(self, values: list[str]) -> str:
        pieces = self.pieces.copy()
        pieces[1::2] = map(values.__getitem__, self.positions)
        return "".join(pieces)


class _Pattern(Struct, frozen=True):
    """The output, with slots for the numbers and then for the formulas that hold any of them.

    `significant` holds the positions of the numbers for which a stand-in will not do.
    """

    output: _Slotted
    formulas: tuple[tuple[_Slotted, bool], ...]
    significant: tuple[int, ...]


def rendered(markdown: str, render: Renderer, typeset: Typesetter) -> str:
    """The same as `render(markdown, typeset)`, but fast for a shape that has been seen."""
    if _NUMBER in markdown or _FORMULA in markdown:
        return render(markdown, typeset)
    pieces = _NUMBERS.split(markdown)
    shape, numbers = _NUMBER.join(pieces[::2]), pieces[1::2]
    pattern = _pattern(shape, (), render, typeset)
    if pattern.significant:
        kept = tuple((i, numbers[i]) for i in pattern.significant)
        pattern = _pattern(shape, kept, render, typeset)
    for latex, display in pattern.formulas:
        numbers.append(typeset(latex.filled(numbers), display))
    return pattern.output.filled(numbers)


def _significant(shape: str) -> tuple[int, ...]:
    """Which numbers can change how the text is parsed."""
    if _LINK.search(shape):
        return tuple(range(shape.count(_NUMBER)))
    return tuple(
        index
        for found in _SIGNIFICANT.finditer(shape)
        for index in range(
            shape.count(_NUMBER, 0, found.start()), shape.count(_NUMBER, 0, found.end())
        )
    )


@lru_cache(maxsize=CACHED_SHAPES)
def _pattern(
    shape: str, kept: tuple[tuple[int, str], ...], render: Renderer, typeset: Typesetter
) -> _Pattern:
    significant = _significant(shape)
    if significant and not kept:
        return _Pattern(_Slotted.of(""), (), significant)
    first, *rest = shape.split(_NUMBER)
    numbers = dict(kept)
    text = first + "".join(
        numbers.get(index, f"0{_NUMBER}{index}{_NUMBER}0") + piece
        for index, piece in enumerate(rest)
    )
    formulas: list[tuple[_Slotted, bool]] = []

    def set_aside(latex: str, display: bool) -> str:
        if _NUMBER not in latex:
            return typeset(latex, display)
        formulas.append((_Slotted.of(latex), display))
        return f"{_FORMULA}{len(rest) + len(formulas) - 1}{_FORMULA}"

    output = _Slotted.of(render(text, set_aside))
    return _Pattern(output, tuple(formulas), significant)
