"""Figures, read back from their SVG."""

import re
from xml.etree.ElementTree import fromstring

import pytest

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
    edges = zip(outline, [*outline[1:], outline[0]], strict=True)
    assert abs(sum(a * d - b * c for (a, b), (c, d) in edges)) / 2 == pytest.approx(0.75, abs=0.005)


def test_dots_lie_at_their_values_and_words_stay_text():
    svg = drawn("{kind: scatter, x: [1, 4], y: [20, 50], x_label: '<b>', alt: '\"><i>'}")
    dots = [e for e in svg if e.tag.endswith("circle")]
    found = [scale(svg, axis)(float(dot.get(f"c{axis}"))) for dot in dots for axis in "xy"]
    assert found == pytest.approx([1, 20, 4, 50], rel=0.01)
    assert svg.get("aria-label") == '"><i>'
    assert "<b>" in svg.itertext()
