"""Figures, read back from their SVG."""

import re
from itertools import combinations
from xml.etree.ElementTree import fromstring, tostring

import pytest

from statquiz.errors import AuthorError
from statquiz.papers.figures import Figure
from statquiz.render.figure import to_svg
from writing import write


def drawn(figure):
    text = f"figures: [{figure}]\nparts:\n  p: {{ask: A, answer: 1}}"
    return fromstring(to_svg(write(text).question.figures[0]))


def scale(svg, axis):
    """From pixels to values, by the places of the first two tick labels."""
    anchor = "middle" if axis == "x" else "end"
    ticks = [e for e in svg if e.tag.endswith("text") and e.get("text-anchor") == anchor][:2]
    (a, u), (b, v) = ((float(e.get(axis)) - 4 * (axis == "y"), float(e.text)) for e in ticks)
    return lambda pixel: u + (pixel - a) * (v - u) / (b - a)


def filled(svg):
    paths = (e.get("d") for e in svg if e.tag.endswith("path") and e.get("fill", "none") != "none")
    x, y = scale(svg, "x"), scale(svg, "y")
    return [
        [(x(float(a)), y(float(b))) for a, b in re.findall(r"([\d.]+),([\d.]+)", d)] for d in paths
    ]


def test_a_histograms_bars_stand_at_their_counts():
    svg = drawn("{kind: histogram, values: [1, 2, 2, 7], edges: [0, 5, 10], alt: A}")
    tops = [corner for bar in filled(svg) for point in bar[1:3] for corner in point]
    assert tops == pytest.approx([0, 3, 5, 3, 5, 1, 10, 1], abs=0.02)


def test_the_shaded_area_is_the_probability():
    (outline,) = filled(drawn("{kind: density, x: [0, 2], y: x / 2, shade: [1, inf], alt: A}"))
    assert area_within(outline) == pytest.approx(0.75, abs=0.005)


def test_dots_lie_at_their_values_and_words_stay_text():
    svg = drawn("{kind: scatter, x: [1, 4], y: [20, 50], x_label: '<b>', alt: '\"><i>'}")
    dots = [e for e in svg if e.tag.endswith("circle")]
    found = [scale(svg, axis)(float(dot.get(f"c{axis}"))) for dot in dots for axis in "xy"]
    assert found == pytest.approx([1, 20, 4, 50], rel=0.01)
    assert svg.get("aria-label") == '"><i>'
    assert "<b>" in svg.itertext()


def area_within(outline):
    edges = zip(outline, [*outline[1:], outline[0]], strict=True)
    return abs(sum(a * d - b * c for (a, b), (c, d) in edges)) / 2


@pytest.mark.parametrize("shade", ["[[-inf, 0.5], [1.5, inf]]", "[[1.5, 2], [0, 0.5]]"])
def test_two_tails_are_shaded_and_nothing_between_them(shade):
    (outline,) = filled(drawn(f"{{kind: density, x: [0, 2], y: x / 2, shade: {shade}, alt: A}}"))
    assert area_within(outline) == pytest.approx(1 / 16 + 7 / 16, abs=0.005)


def test_a_density_has_a_line_at_its_mark():
    svg = drawn("{kind: density, x: [0, 2], y: x / 2, mark: 1.7, alt: A}")
    (dashed,) = (e.get("d") for e in svg if e.get("stroke-dasharray") == "4 3")
    ends = [scale(svg, "x")(float(x)) for x in re.findall(r"([\d.]+),", dashed)]
    assert ends == pytest.approx([1.7, 1.7], abs=0.01)


@pytest.mark.parametrize(("more", "dots"), [("", []), ("estimates: [2, 6.5],", [2, 6.5])])
def test_an_interval_has_a_dot_only_at_a_given_estimate(more, dots):
    svg = drawn(f"{{kind: intervals, low: [1, 2], high: [5, 7], {more} alt: A}}")
    found = [scale(svg, "x")(float(e.get("cx"))) for e in svg if e.tag.endswith("circle")]
    assert found == pytest.approx(dots, abs=0.02)


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("kind: intervals, low: [1, 2], high: [5, 7], estimates: [2]", "`estimates` needs 2"),
        ("kind: density, x: [0, 2], y: x, shade: [[0, 1], [2]]", "`shade` is not"),
        ("kind: density, x: [0, 2], y: x, mark: [1, 2]", "`mark` is not one number"),
        ("kind: density, x: [0, 2], y: x, mark: inf", "finite number"),
    ],
)
def test_a_bad_mark_shade_or_estimate_is_named(keys, said):
    with pytest.raises(AuthorError, match=said):
        drawn(f"{{{keys}, alt: A}}")


def test_a_scatter_plot_has_three_numbers_on_its_y_axis_whatever_its_range():
    for high in range(14_000, 40_000, 100):
        svg = fromstring(to_svg(Figure(dots=((1, 13_400), (2, high)))))
        assert 3 <= sum(e.get("text-anchor") == "end" for e in svg) <= 8


@pytest.mark.parametrize("xs", [[0, 5, 10, 1000], [1000, -20, 0, 500, 20]])
def test_every_uneven_value_of_a_pmf_has_a_number_clear_of_the_others(show, xs):
    svg = drawn(f"{{kind: pmf, x: {xs}, y: {[1 / len(xs)] * len(xs)}, x_label: Prize, alt: A}}")
    page = show(tostring(svg).replace(b"ns0:", b""))
    labels = page.locator("svg > text[text-anchor=middle]").all()
    written = [each.text_content().replace("−", "-") for each in labels]
    assert written == [*map(str, sorted(xs)), "Prize"]
    for a, b in combinations((each.bounding_box() for each in labels), 2):
        is_beside = a["x"] + a["width"] <= b["x"] or b["x"] + b["width"] <= a["x"]
        assert is_beside or abs(a["y"] - b["y"]) > 0.8 * a["height"]
