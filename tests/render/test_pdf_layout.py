"""Where things stand on a printed paper, and what its key lists."""

import io
import re
import unicodedata
from dataclasses import replace

import pytest
from msgspec import structs
from pypdf import PdfReader

from statquiz.answers.form import Form
from statquiz.render.pdf.document import Layout, key_pdf, printed_paper
from writing import one_part


def paper_pdf(paper, layout):
    return printed_paper(paper, layout)[0]


def placed(pdf):
    """Each run of text on the first page, with its distances from the left and the foot."""
    runs = []

    def note(text, matrix, position, *_):
        x, y = (position[4 + at] * matrix[3 * at] + matrix[4 + at] for at in (0, 1))
        runs.append((unicodedata.normalize("NFKC", text).strip(), x, y))

    PdfReader(io.BytesIO(pdf)).pages[0].extract_text(visitor_text=note)
    return runs


def height_of(words, runs):
    return next(y for text, _, y in runs if words in text)


def printed(pdf):
    text = "\n".join(page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages)
    return unicodedata.normalize("NFKC", text)


def with_parts(paper, *parts):
    return replace(paper, questions=(replace(paper.questions[0], prompt="", parts=parts),))


def test_a_sign_that_ends_a_formula_has_its_space_before_it(paper):
    def after(formula):
        pdf = paper_pdf(replace(paper, instructions=f"{formula} **end**", questions=()), Layout())
        return next(x for text, x, _ in placed(pdf) if text == "end")

    # TeX puts 5/18 em before a relation, and none before one in braces.
    assert after("$9 =$") - after("$9 {=}$") == pytest.approx(11 * 5 / 18, abs=0.1)


def test_no_line_breaks_inside_a_short_pair_of_brackets(paper):
    lines = "\n\n".join(f"{'i ' * count} $P(N = 7) = 1$" for count in range(55, 75))
    text = printed(paper_pdf(replace(paper, instructions=lines, questions=()), Layout()))
    assert text.replace(" ", "").count("P(N=7)") == 20


def test_no_line_breaks_inside_the_form_of_a_p_value(paper):
    part = one_part("0.03", "kind: p_value")["x"]
    for layout in (Layout(size, large) for size in ("letter", "a4") for large in (False, True)):
        text = printed(paper_pdf(with_parts(paper, part), layout))
        assert "a < p < b" in text and not re.search(r"[<>] *\n|\n *[<>]", text)


@pytest.mark.parametrize("form", [Form("count"), Form("code", signature="f(x)")])
def test_the_room_to_work_grows_with_the_points_up_to_a_limit(paper, form):
    def room(points):
        part = structs.replace(paper.questions[0].parts[0], ask="First", form=form, points=points)
        last = structs.replace(paper.questions[0].parts[1], ask="Second")
        runs = placed(paper_pdf(with_parts(paper, part, last), Layout()))
        return height_of("First", runs) - height_of("Second", runs)

    assert room(0.5) == room(1) < room(3) - 30 < room(5) - 60
    assert room(100) == room(5)


def test_rows_of_two_lines_stand_further_apart_than_their_lines(paper):
    choice = paper.questions[0].parts[2]
    parts = (structs.replace(choice, label=f"1a.{n}", row=f"top{n}\\\nfoot{n}") for n in (1, 2))
    runs = placed(paper_pdf(with_parts(paper, *parts), Layout()))
    top, foot, below = (height_of(words, runs) for words in ("top1", "foot1", "top2"))
    assert foot - below > 1.7 * (top - foot)


def test_the_key_words_a_convention_that_the_course_rules_out(paper):
    part = one_part("sd([1, 2, 6])", course="sd_divisor: n-1")["x"]
    text = " ".join(printed(key_pdf(with_parts(paper, part), Layout())).split())
    assert "earns 0. That would be right if" in text and "sd_divisor" not in text


@pytest.mark.parametrize("second", [20, 20.1])
def test_the_key_lists_only_the_mistake_that_the_marker_finds(paper, second):
    written = one_part(
        "10",
        "mistakes:",
        "  - {name: doubled, answer: 20, credit: 0.25, feedback: A}",
        f"  - {{name: added, answer: {second}, credit: 0.5, feedback: B}}",
        "  - {name: tripled, answer: 30, feedback: C}",
    )
    assert written.mark(x=second).mistake == "doubled"
    text = printed(key_pdf(with_parts(paper, written["x"]), Layout()))
    assert re.findall(r"earns (.*)\.", text) == ["0.25: doubled", "0: tripled"]


def test_a_pdf_is_tagged_without_the_entry_that_poppler_complains_of(paper):
    reader = PdfReader(io.BytesIO(paper_pdf(paper, Layout())), strict=True)
    assert reader.root_object["/MarkInfo"] == {"/Marked": True}
