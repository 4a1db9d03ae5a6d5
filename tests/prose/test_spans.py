"""Sorting a filled text into words, code, money and math."""

from hypothesis import given, settings
from hypothesis import strategies as st

from statquiz.errors import AuthorError
from statquiz.prose import spans
from statquiz.prose.printing import CLOSE, DIGITS, OPEN, SIGN

PIECES = [
    *"\n 1>$x`*|\\+.\t(^",
    *("\n\n", "\n\n", "1. ", "- ", "> ", "$x$", "$$x$$", "word", "| a | b |\n|-|-|", "```"),
    *("\n\n```r\nx$y\n\nz\n```\n\n", "\n\n```\n"),
    *(DIGITS, SIGN + DIGITS, OPEN, CLOSE),
]


VALUES = [OPEN + value + CLOSE for value in ("", " ", "word", "x\n\ny", "\n\nx\n\n", "- x", "$x$")]


@settings(max_examples=500)
@given(st.lists(st.sampled_from(PIECES + VALUES), max_size=12).map("".join))
def test_a_text_reads_the_same_paragraph_by_paragraph(text):
    try:
        whole = spans._read(text)
    except AuthorError:
        return
    assert spans._by_paragraphs(text) == whole
