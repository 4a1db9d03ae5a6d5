import re

import pytest
from bs4 import BeautifulSoup
from hypothesis import given, settings
from hypothesis import strategies as st

from statquiz.render import markdown, plaintext
from statquiz.render.markdown import to_html, to_inline_html, to_text, tokens
from statquiz.render.notebook_markdown import JUPYTER, Dialect
from statquiz.render.r.pandoc import PANDOC


def soup(text):
    return BeautifulSoup(to_html(text), "html.parser")


def test_inline_html_unwraps_only_a_single_paragraph():
    assert to_inline_html("*a* $x$") == "<em>a</em> <math><mi>x</mi></math>"
    assert to_inline_html("a\n\nb") == "<p>a</p>\n<p>b</p>\n"


def test_raw_html_stays_text():
    page = soup(r"<b>x</b> a<b [c](javascript:alert(1)) $\text{<i>}$ $\bad<u>$")
    assert not page.select("b, a, i, u")
    assert page.text.startswith("<b>x</b> a<b")
    assert page.merror.text == r"\bad<u>"


def test_only_images_inside_the_page_are_shown():
    page = soup("![far](https://example.org/a.png) ![near](data:image/png;base64,AAAA)")
    assert [image["alt"] for image in page("img")] == ["near"]
    assert page.a.text == "far"


def test_tables_and_display_math_scroll_and_have_headers():
    page = soup("| | a |\n|-|-|\n| r | 1 |\n\n| b | c |\n|-|-|\n| s | 2 |\n\n$$x$$")
    headers = [(cell.text, cell["scope"]) for cell in page("th")]
    assert headers == [("a", "col"), ("r", "row"), ("b", "col"), ("c", "col")]
    assert [each.name for each in page.select('.scroll[tabindex="0"] > *')] == [
        "table",
        "table",
        "math",
    ]
    assert page.math["display"] == "block"


def test_tokens_hold_the_latex():
    assert [(each.type, each.content) for each in tokens("$$x^2$$")] == [("math_block", "x^2")]


@pytest.mark.parametrize(
    ("latex", "expected"),
    [
        (r"\sqrt{\frac{p(1-p)}{n}}", "sqrt(p(1 - p)/n)"),
        (r"\bar x \le \sigma", "x̄ ≤ σ"),
        (r"\hat p \pm z^* \frac{s}{\sqrt{n}}", "p̂ ± z* s/sqrt(n)"),
        (r"\frac{a+b}{2n}", "(a + b)/(2n)"),
        (r"\frac{1}{2}x", "(1/2)x"),
        (r"\frac{1}{\frac{a}{b}}", "1/(a/b)"),
        (r"\frac{\sigma^2}{n-1} = -0.5", "σ^2/(n - 1) = -0.5"),
        (r"\binom{10}{3} p^{k+1}", "(10 choose 3)p^(k + 1)"),
        (r"P(A \mid B), H_0", "P(A | B), H_0"),
        (r"\sum_{i=1}^n (x_i - \overline{x})^2", "∑_(i = 1)^n (x_i - x̄)^2"),
        (r"\operatorname{SE}(x) = \log x \text{ cm}", "SE(x) = log x cm"),
        (r"12{,}000 \times 95\%", "12,000 × 95%"),
        (r"\sqrt[3]{8}", "8^(1/3)"),
        (r"\begin{aligned} a &= 1 \\ &= 2 \\ b &= 3 \end{aligned}", "a = 1 = 2; b = 3"),
    ],
)
def test_math_as_text(latex, expected):
    assert to_text(f"${latex}$") == expected


def test_blocks_as_text():
    text = "One *two*\nthree \\$4.\n\n3. a\n4. b\n\n| $\\bar x$ | n |\n|-|-:|\n| 10.5 | 1200 |"
    assert to_text(text) == "One two three $4.\n\n3. a\n4. b\n\nx̄        n\n----  ----\n10.5  1200"


PIECES = [
    *"12 \n$*_.,)−-|{}^`<>\\#x\r\t",
    *[
        "0",
        "10",
        "3.5",
        ", ",
        "1. ",
        "\n\n",
        "$$",
        "&#",
        ";",
        "&frac12;",
        "[a](",
        "[1]",
        "[1]: u\n",
    ],
    *[r"$\frac12$", "$x^10$", r"$\mathbf{12}$", "\n|-|-:|\n", "- ", "```", "<a1:b>", " −4"],
]


@settings(max_examples=300)
@given(
    st.lists(st.sampled_from(PIECES), max_size=16).map("".join), st.randoms(use_true_random=False)
)
def test_a_cached_shape_renders_as_the_text_itself_does(first, random):
    second = re.sub("[0-9]+", lambda _: str(random.choice([0, 1, 7, 65, 1234567890])), first)
    for text in (first, second):
        assert to_html(text) == markdown._blocks(text, markdown._mathml)
        assert to_inline_html(text) == markdown._inline(text, markdown._mathml)
        assert JUPYTER.prose(text) == JUPYTER._written(text)
        assert Dialect.prose(PANDOC, text) == PANDOC._written(text)
        assert to_text(text) == plaintext.aligned(markdown._text(text, markdown._line))


def test_papers_that_differ_in_numbers_are_parsed_once(monkeypatch):
    parsed = []
    monkeypatch.setattr(markdown, "tokens", lambda text: parsed.append(text) or tokens(text))
    for n, data in ((5, "1, 2"), (12.5, "−3, 4.5, −6")):
        assert data in to_html(f"Parsed once: {data} with $n = {n}$.")
    assert len(parsed) == 1


BLOCKS = [
    *["\n\n", "\n\n", "\n\n", "\n", "word", "**bold**", "**", "- ", "1. ", "> ", "  ", "$", "$x$"],
    *["$$", "$$x$$", "$$x$$ (1)", "```", "[a]", "[a]: u", "|a|\n|-|", "===", "\\", "\r", "# "],
    *["\n\n```r\n1\n\nword\n```\n\n", "\n\n```\n"],
]


@settings(max_examples=1000)
@given(st.lists(st.sampled_from(BLOCKS), max_size=12).map("".join))
def test_a_text_renders_the_same_section_by_section(text):
    assert to_html(text) == markdown._blocks(text, markdown._mathml)


LINE = st.lists(
    st.sampled_from(
        ["word", "word", "**a", "a**", "$x", "x$", "90% ", "1. ", "- ", "|", "`", "  "]
    ),
    min_size=1,
    max_size=2,
).map("".join)


@settings(max_examples=200)
@given(st.lists(LINE, min_size=1, max_size=2), st.lists(LINE, min_size=1, max_size=3))
def test_a_list_renders_the_same_item_by_item(lead, items):
    text = "\n".join([*lead, "", *(f"- {item}" for item in items)])
    assert to_html(text) == markdown._blocks(text, markdown._mathml)


@settings(max_examples=500)
@given(st.text("ab1 \n,.?:;%()'/=±×−-", max_size=12))
def test_plain_words_come_out_as_the_parser_gives_them(words):
    text = "A" + words
    assert to_html(text) == markdown._blocks(text, markdown._mathml)
    assert to_inline_html(text) == markdown._inline(text, markdown._mathml)
    assert to_text(text) == plaintext.aligned(markdown._text(text, markdown._line))
