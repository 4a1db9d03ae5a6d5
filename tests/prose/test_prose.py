import contextlib
import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from statquiz.errors import AuthorError, Place
from statquiz.prose.prose import Prose
from statquiz.render.markdown import to_html, to_text

PLACE = Place("poll.yaml", 20)
VALUES = {
    **{"a": 12, "b": 34, "n": 10, "neg": -3, "price": 4.5, "level": 0.95, "third": 1 / 3},
    **{"noisy": 0.1 + 0.2, "data": np.array([3.0, -7.0, 8.5]), "grid": np.array([[1, 2], [3, 4]])},
    **{"who": "*voters*", "unit": "cm", "symbol": r"$\mu$", "nan": float("nan"), "zero": 0},
    **{"round": round, "mean": np.mean, "table": "oak", "flag": np.True_},
}


def fill(source, exact=False, **values):
    return Prose(source, PLACE).fill(VALUES | values, exact=exact)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("{{ noisy }} {{ mean(data) }} {{ third }} {{ flag }}", "0.3 1.5 0.33333 True"),
        ("{{ data }}; ${{ data }}$", "3, −7, 8.5; $3, -7, 8.5$"),
        ("{{ who }} and {{ symbol }}", r"*voters* and $\mu$"),
        ("{{ noisy ~ ' cm' }} {{ [noisy, neg] | join('; ') }}", "0.3 cm 0.3; −3"),
        ("{{ ((0.1 * 3) ~ ' cm') if flag else 'none' }}", "0.3 cm"),
        ("{{ {'k10': 1}['k' ~ n] }}", "1"),
        ("{{-a}}", "−12"),
        ("{{ level | percent }} ${{ third | percent(1) }}$", r"95% $33.3\%$"),
        ("{{ price | fixed(2) }} {{ third | sig(2) }} {{ 2.5 | round }}", "4.50 0.33 3"),
        ("{{ data | fixed(1) }}", "3.0, −7.0, 8.5"),
        ("{{ 1234.5 | money }} {{ neg | money }}", r"\$1,234.50 −\$3.00"),
        ("{{ 12000 | thousands }} ${{ 12000 | thousands }}$", "12,000 $12{,}000$"),
        ("{{ [1, 12, 22, 113, 2.1] | ordinal | series }}", "1st, 12th, 22nd, 113th and 2.1th"),
        ("{{ 1 | plural('head') }}, {{ 2 | plural('die', 'dice') }}", "1 head, 2 dice"),
        ("{{ (0.29 * 100) | int }} {{ '%.1f' | format(-0.01) }}", "29 0.0"),
        # Signs
        ("$1 + {{ neg }}x$, 1 + {{ neg }}", "$1 - 3x$, 1 − 3"),
        ("$1 - {{ neg }}$, 1 - {{ neg }}", "$1 - (-3)$, 1 − (−3)"),
        (r"$2 \times {{ neg }}$, 2 × {{ neg }}", r"$2 \times (-3)$, 2 × (−3)"),
        ("$1 + {{ neg }}^2$, {{ neg }}^2", "$1 + (-3)^2$, (−3)^2"),
        ("$1 + {{ neg | fixed(1) }}$ $b {{ neg }}$", "$1 - 3.0$ $b (-3)$"),
        ("$x = {{ neg }}$ $e^{{ neg }}$", "$x = -3$ $e^{-3}$"),
        ("+ {{ neg }}\n- {{ neg }}", "+ −3\n- −3"),
        # Braces
        (r"$\frac{{{ a }}}{{{ b }}}$", r"$\frac{12}{34}$"),
        (r"$\frac{{ a }}{{ b }}$", r"$\frac{12}{34}$"),
        (r"$\frac{ {{ a }} }{{ b }}$", r"$\frac{ 12 }{34}$"),
        (r"$\frac{{{ a }} + 1}{2 + {{ b }}}$", r"$\frac{12 + 1}{2 + 34}$"),
        (r"$\sqrt{{ n }} \sqrt[3]{{ n }}$", r"$\sqrt{10} \sqrt[3]{10}$"),
        ("$x^{{ n }} x_{{ n }} x^10 x^-1$", "$x^{10} x_{10} x^{10} x^{-1}$"),
        (r"$x_{{ unit }} \text{{ unit }} \times{{ unit }}$", r"$x_{cm} \text{cm} \times cm$"),
        (r"$\{{{ a }}, {{ b }}\}$", r"$\{12, 34\}$"),
        (r"$\frac{{% if a %}1{% endif %}}{2}$", r"$\frac{1}{2}$"),
        (r"$\frac{#A}{#B}$ {# note #}", r"$\frac{\#A}{\#B}$"),
        (r"$\text{% of all}$ {{ a }}", r"$\text{\%{} of all}$ 12"),
        # Dollars
        ("$95% + 1$", r"$95\% + 1$"),
        ("$5 and $10, or $5-$10", r"\$5 and \$10, or \$5-\$10"),
        ("${{ price }} now or ${{ price }} later", r"\$4.5 now or \$4.5 later"),
        ("It costs $5 ($x$ each) or ${{ n }}$.", r"It costs \$5 ($x$ each) or $10$."),
        ("Price ($) and cost ($)", r"Price (\$) and cost (\$)"),
        ("$ x $ and $ {{ n }} $ and $2x $.", "$x$ and $10$ and $2x$."),
        ("the $n$th, `$`", "the $n$th, `$`"),
        (r"\( x \) so \[ y \] then", "$x$ so\n\n$$y$$\n\nthen"),
        ("So\n$$\na\n- b\n$$.\nThen", "So\n\n$$a - b.$$\n\nThen"),
        ("1. So $$a$$ then\n2. b", "1. So\n\n   $$a$$\n\n   then\n2. b"),
        # Layout
        ("{% for x in [5, 6] %}\n{{ loop.index }}. {{ x }}\n{% endfor %}", "1. 5\n2. 6"),
        ("a {% if a %}b{% endif %}\nc", "a b\nc"),
        ("{% macro f(x) %}x^{{ x }}{% endmacro %}${{ f(n) }}$", "$x^{10}$"),
    ],
)
def test_filled_markdown(source, expected):
    assert fill(source) == expected


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (
            "2*3*4 and a*b*c, *n*th, **{{ a }}**",
            "<p>2*3*4 and a*b*c, <em>n</em>th, <strong>12</strong></p>",
        ),
        ("{{ n }}. That is all.", "<p>10. That is all.</p>"),
        ("It is\n{{ 1 }}) so", "<p>It is\n1) so</p>"),
        ("> 0.05", "<p>&gt; 0.05</p>"),
        ("2$x$2", "<p>2\u2060<math><mi>x</mi></math>\u20602</p>"),
    ],
)
def test_markdown_reads_it_as_meant(source, expected):
    assert to_html(fill(source)).strip() == expected


def test_bars_in_math_do_not_split_a_cell():
    source = "| $P(A|B)$ | $P(B\\|A)$ |\n|-|-|\n| $5 | $10 |\nAfter."
    assert to_text(fill(source)) == "P(A|B)  P(B|A)\n------  ------\n$5      $10\n\nAfter."


def test_table_from_arrays_beside_a_param_of_that_name():
    text = fill("{{ table(['a|b', '$c|d$'], grid, labels=[table, 'elm']) }}")
    assert to_text(text) == "     a|b  c|d\n---  ---  ---\noak    1    2\nelm    3    4"


@pytest.mark.parametrize(
    ("source", "mend"),
    [
        ("{{ 2**2 }}", "`params`"),
        ("{{ 2^2 }}", "`params`"),
        ("{{ level | percnt }}", "`percent`"),
        ("{{ 100 * level | fixed(1) }}", "brackets"),
        ("{{ levl }}", "`level`"),
        ("{{ levl | fixed(1) }}", "`level`"),
        ("{{ a / zero }}", "`require`"),
        ("{{ nan }}", "`require`"),
        ("{{ mean }}", "Call it"),
        ("{{ unit | fixed(1) }}", "filter"),
        ("{{ a.__class__ }}", "inside the braces"),
        ("{% endfi %}", "end tag"),
        (r"${{\bar x}}$", "LaTeX"),
        ("so $x + 1 is", r"`\$`"),
        ("so $2x + 1 is", r"`\$`"),
        ("so $x and $y is", r"`\$`"),
        ("in $ or in $ terms", r"`\$`"),
        ("$$x", r"`\$`"),
        (r"$\sqr{ {{ n }} }$", r"`\sqrt`"),
        (r"$\frac{1}{2$", "its `}`"),
        ("$x^(n-1)$", "braces"),
        ("$2{{ n }}$", r"\times"),
        ("| a | b | c |\n|-|-|", "same number"),
        ("{{ table(['a'], grid) }}", "as long as"),
    ],
)
@pytest.mark.parametrize(
    "before", ["one\ntwo\n\n\n", "{% for i in range(9) %}\n{{ i }}\n{% endfor %}\n\n"]
)
def test_errors_give_the_line_and_the_mend(before, source, mend):
    with pytest.raises(AuthorError) as caught:
        fill(before + source + "\n\nlast")
    assert caught.value.place == Place("poll.yaml", 24)
    assert mend in caught.value.mend


@pytest.mark.parametrize(
    "expression",
    [
        *(
            f"third | {how}"
            for how in ("round(2)", "fixed(2)", "sig(2)", "int", "percent(1)", "money")
        ),
        *("'%.2f' | format(third)", "'%.2f' % third", "'{:.2f}'.format(third)"),
        *("round(third, 2)", "data.round()"),
    ],
)
def test_a_paper_never_shows_a_rounding_of_what_is_marked(expression):
    with pytest.raises(AuthorError, match="Round it in `params`"):
        fill("{{ " + expression + " }}", exact=True)


def test_a_paper_shows_every_digit_and_may_pad():
    source = "{{ third }} {{ noisy | fixed(2) }} {{ price | money }} {{ '%.2f' % price }}"
    assert fill(source, exact=True) == r"0.333333333333 0.30 \$4.50 4.50"


def test_names_are_the_free_ones_with_their_first_lines():
    source = "{{ a }}\n{% for i in range(n) %}{{ i }}{{ a }}{% endfor %}\n"
    source += "{% if a %}{% set c = b %}{% endif %}{{ c }}"
    lines = {name: place.line for name, place in Prose(source, PLACE).names.items()}
    assert lines == {"a": 20, "n": 21, "b": 22}


def test_a_filled_text_can_go_to_another_process():
    prose = Prose("{{ a }}", PLACE)
    prose.fill(VALUES)
    assert pickle.loads(pickle.dumps(prose)).fill({"a": 1}) == "1"


@given(st.lists(st.integers(-30, 30), min_size=4, max_size=4))
def test_printed_arithmetic_has_the_value_it_was_written_for(numbers):
    a, b, c, d = numbers
    source = r"${{ a }} + {{ b }}^2 - {{ c }} \times {{ d }} + {{ a }} - \frac{{ c }}{2}$"
    typed = to_text(fill(source, a=a, b=b, c=c, d=d)).replace("^", "**").replace("×", "*")
    assert eval(typed) == a + b**2 - c * d + a - c / 2


PIECES = [*"$$$ \n*|{}^_%#\\`(5x.->", "{{ neg }}", "{{ unit }}", r"\frac", "\n|-|-|\n", "\n\n"]


@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_any_text_gives_an_author_error_or_clean_output(source):
    with contextlib.suppress(AuthorError):
        page = to_html(fill(source))
        assert "merror" not in page
        assert not any("\ufdd0" <= each <= "\ufdef" for each in page)


def test_a_text_that_is_filled_again_tells_equal_values_apart():
    prose = Prose("{{ a }}", PLACE)
    assert [prose.fill({"a": a}) for a in (1, True, 1 / 3, 1)] == ["1", "True", "0.33333", "1"]
    assert prose.fill({"a": 1 / 3}, exact=True) == "0.333333333333"
