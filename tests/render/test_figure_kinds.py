"""Each kind of figure shows the right numbers in the right places, and refuses bad input."""

import io
import re
from itertools import combinations
from xml.etree.ElementTree import fromstring

import numpy as np
import pytest
from PIL import Image
from scipy import stats

from statquiz.errors import AuthorError
from statquiz.render.figure import to_svg
from statquiz.render.picture import to_png
from writing import write


def made(keys):
    text = f"figures: [{{alt: A, kind: {keys}}}]\nparts:\n  p: {{ask: A, answer: 1}}"
    return write(text).question.figures[0]


def elements(keys, tag):
    return fromstring(to_svg(made(keys))).findall(f".//{{*}}{tag}")


def places(keys):
    """Where each text stands."""
    return {e.text: (float(e.get("x")), float(e.get("y"))) for e in elements(keys, "text")}


def test_a_box_runs_between_the_medians_of_the_halves():
    keys = "box, values: [1, 2, 4, 5, 6, 7, 8, 9, 20]"
    assert made(keys).boxes == ((1, 3, 6, 8.5, 9, 20),)
    at, (box,), (outlier,) = places(keys), elements(keys, "rect"), elements(keys, "circle")
    unit = (at["20"][0] - at["10"][0]) / 10
    assert float(box.get("x")) == pytest.approx(at["10"][0] - 7 * unit, abs=0.3)
    assert float(box.get("width")) == pytest.approx(5.5 * unit, abs=0.3)
    assert float(outlier.get("cx")) == at["20"][0]


def test_a_value_on_the_fence_is_no_outlier():
    (box,) = made("box, values: [0.1, 0.1, 0.2, 0.2, 0.3, 0.3, 0.6]").boxes
    assert box == (0.1, 0.1, 0.2, 0.3, 0.6)


def test_dots_stand_at_their_values_and_none_hides_another():
    keys = "dots, values: [1, 2, 2, 2, 2.01, 5]"
    dots = [complex(float(e.get("cx")), float(e.get("cy"))) for e in elements(keys, "circle")]
    assert [dot.real for dot in dots].count(places(keys)["2"][0]) == 3
    (radius,) = {float(e.get("r")) for e in elements(keys, "circle")}
    assert len(dots) == 6 and min(abs(a - b) for a, b in combinations(dots, 2)) > 2 * radius


@pytest.mark.parametrize(
    ("stacked", "spans"),
    [("false", [0, 1, 0, 3, 0, 2, 0, 4]), ("true", [0, 1, 1, 4, 0, 2, 2, 6])],
)
def test_bars_stand_side_by_side_or_on_each_other(stacked, spans):
    keys = f"bars, labels: ['u', 'v'], y: [[1, 2], [3, 4]], groups: ['g', 'h'], stacked: {stacked}"
    at, bars = places(keys), elements(keys, "rect")[2:]
    zero, unit = at["0"][1] - 4, at["0"][1] - at["1"][1]
    ends = [float(e.get("y")) + k * float(e.get("height")) for e in bars for k in (1, 0)]
    assert [(zero - end) / unit for end in ends] == pytest.approx(spans, abs=0.03)
    assert len({e.get("x") for e in bars}) == (2 if stacked == "true" else 4)


@pytest.mark.parametrize(
    ("keys", "rows", "key"),
    [
        ("[4.1, 2.3, 2, 2.3]", "2|033 3| 4|1", "4 | 1 means 4.1"),
        ("[120, 150, 240], split: 2", "1|2 1|5 2|4", "2 | 4 means 240"),
        ("[-12, -3, -1, 0, 7]", "−1|2 −0|31 0|07", "0 | 7 means 7"),
        ("[-0.29], leaf: 0.1", "−0|2", "−0 | 2 means −0.2 (later digits are dropped)"),
    ],
)
def test_stems_and_leaves(keys, rows, key):
    plot = made(f"stem, values: {keys}").stem_plot
    assert (" ".join(map("|".join, plot.rows)), plot.key) == (rows, f"Key: {key}")


def shapes(keys):
    """The place and the outline of each mark of a group, those of the key first."""
    found = (re.fullmatch(r"M([\d.]+),([\d.]+)(m.*)", e.get("d")) for e in elements(keys, "path"))
    return [(float(each[1]), float(each[2]), each[3]) for each in found if each]


def test_a_scatter_plots_groups_have_the_shapes_of_their_key():
    keys = "scatter, x: [1, 2, 3], y: [10, 30, 20], groups: ['Oak', 'a <b> & $5', 'Oak']"
    at, (oak, other, *points) = places(keys), shapes(keys)
    assert oak[0] < at["Oak"][0] < other[0] < at["a <b> & $5"][0] and oak[2] != other[2]
    assert [point[2] for point in points] == [oak[2], other[2], oak[2]]
    assert [point[0] for point in points] == [at[tick][0] for tick in "123"]
    heights = [at[tick][1] - 4 for tick in ("10", "30", "20")]
    assert [point[1] for point in points] == pytest.approx(heights)


def test_six_groups_differ_in_shape_and_their_key_stays_above_the_plot():
    names = [f"A group with the long name {k}" for k in range(6)]
    marks = shapes(f"scatter, x: range(6), y: range(6), groups: {names}")
    assert len({mark[2] for mark in marks}) == 6
    assert max(mark[1] for mark in marks[:6]) + 12 < min(mark[1] for mark in marks[6:])
    assert max(mark[0] for mark in marks[:6]) < 230


@pytest.mark.parametrize(("across", "up"), [(3, 4), (40, 3), (2, 50)])
def test_on_the_same_scale_distances_are_true(across, up):
    keys = f"scatter, x: [0, {across}], y: [0, {up}], same_scale: true"
    (x1, y1), (x2, y2) = (
        (float(e.get("cx")), float(e.get("cy"))) for e in elements(keys, "circle")
    )
    assert (x2 - x1) / across == pytest.approx((y1 - y2) / up, rel=0.01)
    assert 0 < x1 < x2 < 460 and 0 < y2 < y1 < 400


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("groups: ['a', 'b']", "`groups` needs 7 in its list, and has 2"),
        ("groups: range(7)", "`groups` has over 6 different names"),
        ("same_scale: 2", "`same_scale` is not `true` or `false`"),
    ],
)
def test_a_scatter_plot_refuses_what_it_cannot_mark(keys, message):
    with pytest.raises(AuthorError, match=message):
        made(f"scatter, x: range(7), y: range(7), {keys}")


def test_residuals_are_from_the_least_squares_line_or_the_given_one():
    x, y = np.array([1, 2, 4, 7]), np.array([3, 1, 8, 9])
    keys, fit = f"residuals, x: {x.tolist()}, y: {y.tolist()}", stats.linregress(x, y)
    expected = y - fit.intercept - fit.slope * x
    assert [dot[1] for dot in made(keys).dots] == pytest.approx(expected, rel=1e-5)
    assert made(keys + ", line: [1, 2]").dots == ((1, 0), (2, -4), (4, -1), (7, -6))
    exact = made("residuals, x: [0.1, 0.2, 0.7], y: [0.3, 0.6, 2.1]")
    assert {dot[1] for dot in exact.dots} == {0}


@pytest.mark.parametrize(("size", "offset"), [(10, 3 / 8), (11, 1 / 2)])
def test_a_normal_plot_has_the_usual_plotting_positions(size, offset):
    values = [k**2 for k in range(size, 0, -1)]
    figure = made(f"normal, values: {values}")
    z = stats.norm.ppf(stats.mstats.plotting_positions(values[::-1], offset, offset))
    assert np.array(figure.dots) == pytest.approx(np.c_[z, values[::-1]], abs=1e-5)
    on_line = np.interp(stats.norm.ppf([0.25, 0.75]), *zip(*figure.curves[0], strict=True))
    assert on_line == pytest.approx(np.quantile(values, [0.25, 0.75]), rel=1e-4)


def test_a_tree_reads_from_left_to_right_and_never_rounds_in_silence():
    first = "['R', 1 / 3, [['L', 1 - 0.9, sqrt(0.5)], ['T', '?']]]"
    at = places(f"tree, branches: [{first}, ['D', 2 / 3]]")
    across = [at[each][0] for each in ("1/3", "R", "0.1", "L", "≈0.7071")]
    down = [at[each][1] for each in ("L", "0.1", "R", "?", "T", "D")]
    assert across == sorted(across) and down == sorted(down)


@pytest.mark.parametrize(
    "regions", [["a", "b", "ab", "none"], ["a", "b", "c", "ab", "ac", "bc", "abc", "none"]]
)
def test_each_region_of_a_venn_diagram_holds_its_own_text_and_shade(regions):
    sets = ["A", "B", "C"][: 2 + ("c" in regions)]
    keys = f"venn, labels: {sets}, regions: { {each: each for each in regions} }"
    at = {name: complex(*place) for name, place in places(keys).items()}
    circles = [[float(e.get(k)) for k in ("cx", "cy", "r")] for e in elements(keys, "circle")]
    for region in regions:
        around = zip("abc", circles[: len(sets)], strict=False)
        inside = "".join(name for name, (x, y, r) in around if abs(at[region] - x - y * 1j) < r)
        assert (inside or "none") == region
        png = to_png(made(f"venn, labels: {sets}, shade: ['{region}']"))
        grey = Image.open(io.BytesIO(png)).convert("L")
        pixels = {name: (at[name] + 4 + 4j) * 1.5 for name in regions}
        assert [n for n, p in pixels.items() if grey.getpixel((p.real, p.imag)) < 230] == [region]


@pytest.mark.parametrize("last", ["[0, 0.4, 0.6]", "[0.4, 0, 0.6]"])
def test_a_chains_arrows_run_from_row_to_column_with_their_chances(last):
    keys = f"chain, labels: ['u', 'v', 'w'], matrix: [[0.1, 0.9, 0], [0.3, 0, 0.7], {last}]"
    at = {name: complex(*place) for name, place in places(keys).items()}

    def nearest(point, names):
        return min(names, key=lambda name: abs(at[name] - point))

    found = {}
    for path in elements(keys, "path"):
        if "C" in path.get("d"):
            pairs = re.findall(r"(-?[\d.]+),(-?[\d.]+)", path.get("d"))
            a, b, c, d = (complex(float(x), float(y)) for x, y in pairs)
            chance = nearest((a + 3 * b + 3 * c + d) / 8, at.keys() - set("uvw"))
            found[chance] = nearest(a, "uvw") + nearest(d, "uvw")
    back = "wv" if last.startswith("[0,") else "wu"
    assert found == {"0.1": "uu", "0.9": "uv", "0.3": "vu", "0.7": "vw", "0.4": back, "0.6": "ww"}


@pytest.mark.parametrize(
    "keys",
    [
        "box, values: [1], labels: [@]",
        "dots, values: [1], labels: [@]",
        "bars, labels: [@], y: [0]",
        "bars, labels: [1], y: [1], groups: [@]",
        "tree, branches: [[@, 1]]",
        "tree, branches: [['a', @]]",
        "venn, labels: [@, '']",
        "venn, labels: ['a', 'b'], regions: {'ab': @}",
        "chain, labels: [@, 'b'], matrix: [[0, 1], [1, 0]]",
        "chain, labels: ['a', 'b'], matrix: [[0, @], [1, 0]]",
    ],
)
def test_labels_stay_text(keys):
    assert "<b>&$x$" in places(keys.replace("@", "'<b>&$x$'"))


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("box", "either `values` or `summary`"),
        ("box, summary: [1, 3, 2, 4, 5]", "rising order"),
        ("box, values: [[1], [2]]", "`labels` needs 2"),
        ("box, values: [1, 'x']", "holds `x`"),
        ("box, values: [1, inf]", "finite"),
        ("box, values: [1], y_label: Y", "y_label"),
        ("dots, values: 3", "not a list"),
        ("dots, values: []", "no values"),
        ("dots, values: '[1] * 61'", "60 at one value"),
        ("dots, values: [1], mark: [1, 2]", "one number"),
        ("bars, labels: ['a'], y: [1, 2]", "`labels` needs 2"),
        ("bars, labels: ['a'], y: [[1], [2, 3]]", "differ in length"),
        ("bars, labels: ['a'], y: [[1], [2]]", "`groups` needs 2"),
        ("bars, labels: ['a'], y: [-1], stacked: true", "negative"),
        ("bars, labels: ['a'], y: [1], stacked: 2", "`true` or `false`"),
        (f"bars, labels: {['a' * 61]}, y: [1]", "60 characters"),
        (r"bars, labels: ['\x01'], y: [1]", "cannot be printed"),
        ("stem, values: [1.001, 9]", "larger `leaf`"),
        ("stem, values: [1], leaf: 2", "power of ten"),
        ("stem, values: [1], split: 3", "1, 2 or 5"),
        ("residuals, x: [1, 1], y: [1, 2]", "every `x` is the same"),
        ("residuals, x: [1, 2], y: [1]", "`y` has 1"),
        ("normal, values: [1, 2]", "at least 3"),
        ("tree, branches: ['a', 1]", "`a` is not a branch"),
        ("tree, branches: [['a', 0.3], ['b', 0.6]]", "add up to 0.9"),
        ("tree, branches: [['a', 30], ['b', '?']]", "from 0 to 1"),
        ("tree, branches: \"[['a', '']] * 19\"", "19 ends"),
        ("venn, labels: ['a']", "2 or 3 sets"),
        ("venn, labels: ['a', 'b'], shade: ['c']", "`c` is not one of its regions"),
        ("venn, labels: ['a', 'b'], regions: [1]", "not a mapping"),
        ("chain, labels: [1, 2], matrix: [[1, 0]]", "not square"),
        ("chain, labels: [1, 2], matrix: [[0.9, 0.5], [0.1, 0.5]]", "from `1` add up to 1.4"),
        ("chain, labels: [1, 2, 3, 4, 5], matrix: '[[0.2] * 5] * 5'", "14 arrows"),
        ("matplotlib, plot: 3", "not a Matplotlib figure"),
    ],
)
def test_bad_input_is_named_with_its_line(keys, message):
    with pytest.raises(AuthorError, match=message) as caught:
        made(keys)
    assert caught.value.place.line == 2
