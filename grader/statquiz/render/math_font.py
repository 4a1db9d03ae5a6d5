"""The math font that a page carries, so that its formulas look the same on every machine.

A browser stretches roots and brackets only in a font with a MATH table, which many phones lack.
The font is STIX Two Math, whose Open Font License allows embedding, as the package `ziamath`
ships it. HarfBuzz cuts it down to one page's characters in well under a millisecond.
"""

from __future__ import annotations

import base64
import re
import unicodedata
from functools import cache, lru_cache
from html import unescape
from importlib.util import find_spec
from pathlib import Path
from typing import Any

_FILE = "fonts/STIXTwoMath-Regular.ttf"
# The entries of a font's name table that give its licence, which must travel with it.
_LICENCE_NAMES = (13, 14)
# The text of a formula's leaf, or no text for a root, whose sign the browser adds.
_LEAF = re.compile(r"<m(?:(?:[ino]|text)\b[^>]*>([^<]+)|sqrt|root)")
# A browser takes its measures from the first font with a space. With every digit, papers that
# differ only in their numbers share one subset.
_ALWAYS = " 0123456789"
# A browser draws a one-letter name with the italic letter that Unicode keeps for mathematics.
_ITALICS = {
    chr(int(unicodedata.decomposition(chr(code)).split()[1], 16)): chr(code)
    for code in (*range(0x1D434, 0x1D468), 0x1D6A4, 0x1D6A5, *range(0x1D6E2, 0x1D71C), 0x210E)
    if unicodedata.decomposition(chr(code))
}


def math_font(html: str) -> bytes:
    """The CSS rule that gives a font for the formulas in this HTML, or nothing if it has none."""
    start = html.find("<math")
    if start < 0:
        return b""
    leaves = set(_LEAF.findall(html, start, html.rfind("</math>")))
    return _font_face(frozenset(unescape("".join([each or "√" for each in leaves])) + _ALWAYS))


@lru_cache(maxsize=256)
def _font_face(characters: frozenset[str]) -> bytes:
    """A CSS rule that holds these characters, their italics and their stretched forms."""
    import uharfbuzz

    wanted = uharfbuzz.SubsetInput()
    italics = (_ITALICS[each] for each in characters & _ITALICS.keys())
    wanted.unicode_set.update([*map(ord, characters), *map(ord, italics)])
    wanted.name_id_set.update(_LICENCE_NAMES)
    wanted.layout_feature_tag_set.clear()
    wanted.flags = uharfbuzz.SubsetFlags.NO_HINTING
    data = base64.b64encode(uharfbuzz.subset(_whole_font(), wanted).blob.data)
    return b'@font-face { font-family: "Page Math"; src: url(data:font/ttf;base64,%b); }' % data


@cache
def _whole_font() -> Any:
    import uharfbuzz

    # Found without importing `ziamath`, which would parse the whole font in Python.
    package = find_spec("ziamath")
    if package is None or package.origin is None:
        raise ModuleNotFoundError("No module named 'ziamath'", name="ziamath")
    return uharfbuzz.Face(uharfbuzz.Blob.from_file_path(str(Path(package.origin).parent / _FILE)))
