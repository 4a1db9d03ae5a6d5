"""What makes a printed paper fit to be scanned, checked on its pixels."""

import io
from dataclasses import replace

import numpy as np
import pytest
import zxingcpp
from msgspec import structs
from pypdf import PdfReader

from benchmarks.scans.scanner import PER_MM, printed_pages
from classes import edit
from exam_room import printed_exam
from statquiz.commands.preview import preview_paper
from statquiz.errors import StatquizError
from statquiz.papers.paper import Student
from statquiz.render.pdf.document import Layout, key_pdf, printed_paper
from statquiz.storage.ledger import Ledger

CODE = "K7F2-9QXA-M3"
LAYOUTS = [Layout(), Layout("a4", large_print=True), Layout("a4", answer_sheet=True)]


@pytest.fixture(scope="module")
def version():
    """A numbered version with a match, a table, options and intervals."""
    first, second = (preview_paper(id).questions[0] for id in ("error-types", "poll-interval"))
    parts = tuple(structs.replace(each, label=f"2{each.label[1:]}") for each in second.parts)
    questions = (first, replace(second, number=2, parts=parts))
    return replace(preview_paper("iid"), code=CODE, student=None, version=1, questions=questions)


def ink(page, x, y, width, height):
    """The share of a rectangle that is dark."""
    left, top, right, bottom = (round(each * PER_MM) for each in (x, y, x + width, y + height))
    return np.mean(page[top:bottom, left:right] < 160)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_page_is_as_its_layout_says(version, layout):
    pdf, printing = printed_paper(version, layout)
    for number, (page, said) in enumerate(zip(printed_pages(pdf), printing.pages, strict=True), 1):
        assert [each.text for each in zxingcpp.read_barcodes(page)] == [
            f"SQ:{CODE}:{printing.id}:{number}"
        ]
        assert len(said.marks) == 4
        for x, y in said.marks:
            assert ink(page, x - 2.3, y - 2.3, 4.6, 4.6) == 1
            assert ink(page, x - 5, y - 5, 10, 10) == pytest.approx(0.25, abs=0.02)
        for box in said.boxes:
            x, y, width, height = box.rect
            assert ink(page, x + 0.5, y + 0.5, width - 1, height - 1) == 0, box.name
            for edge in ((x - 0.3, y, 0.6, height), (x, y + height - 0.3, width, 0.6)):
                assert ink(page, *edge) > 0.15, box.name
            assert not box.room or ink(page, *box.room) == 0
        for x, y, width, height in (each for each in said.spaces if min(each[2:]) > 4):
            assert ink(page, x + 1, y + 1, width - 2, height - 2) == 0
        assert bool(said.spaces) == bool(said.boxes)
    assert not any("/Annots" in page for page in PdfReader(io.BytesIO(pdf), strict=True).pages)


def test_each_kind_of_part_has_its_own_boxes_and_each_page_asks_whose_it_is(version):
    pages = printed_paper(version, Layout())[1].pages
    roles = {box.name: box.role.value for page in pages for box in page.boxes}
    assert [roles[f"1a.2:{letter}"] for letter in "ABCD"] == ["tick"] * 4
    assert [roles[name] for name in ("1b.1", "1b.2", "2c:low", "2c:high")] == ["line"] * 4
    assert (roles["2d:A"], roles["2e:D"]) == ("tick", "tick")
    assert len(pages) > 1
    assert all(sum(box.role == "digit" for box in page.boxes) == 12 for page in pages)


def test_an_answer_sheet_has_every_box_on_a_sheet_of_its_own(version):
    pdf, printing = printed_paper(version, Layout(answer_sheet=True))
    everywhere = {
        box.name for page in printed_paper(version, Layout())[1].pages for box in page.boxes
    }
    assert {box.name for box in printing.pages[0].boxes} == everywhere
    assert not any(page.boxes for page in printing.pages[2:])
    texts = [page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages]
    assert "cross its square with an X" in " ".join(texts[0].split())
    assert ["Name each outcome" in each for each in texts[:3]] == [False, False, True]


def test_a_title_that_is_a_question_gets_no_colon_and_a_named_paper_warns_a_stranger():
    paper = replace(preview_paper("iid"), code=CODE, title="Is it so?", student=Student("7", "Ann"))
    pdfs = key_pdf(paper, Layout()), printed_paper(paper, Layout(answer_sheet=True))[0]
    key, sheet = (" ".join(PdfReader(io.BytesIO(e)).pages[0].extract_text().split()) for e in pdfs)
    assert "Is it so? (key)" in key and "Is it so? (answer sheet)" in sheet
    assert "is not yours, ask for your own paper" in sheet


def test_a_tall_part_runs_on_and_options_that_cannot_are_refused(version):
    def with_parts(*parts):
        return replace(version, questions=(replace(version.questions[0], parts=parts),))

    row = version.questions[0].parts[0]
    rows = (
        structs.replace(row, label=f"1a.{n}", row="A long line of words. " * 6) for n in range(1, 6)
    )
    pages = printed_paper(with_parts(*rows), Layout(large_print=True))[1].pages
    tops = [[box.rect.y for box in page.boxes if box.name.endswith(":A")] for page in pages]
    assert sum(map(len, tops)) == 5 and all(np.all(np.diff(each) > 20) for each in tops)
    choice = version.part("2d")[1]
    options = tuple(structs.replace(each, text="Words. " * 90) for each in choice.form.options)
    paper = with_parts(structs.replace(choice, form=structs.replace(choice.form, options=options)))
    with pytest.raises(StatquizError, match="part 2d do not fit"):
        printed_paper(paper, Layout(large_print=True))
    assert printed_paper(paper, Layout(large_print=True, answer_sheet=True))


def test_a_corrected_key_changes_no_page_and_new_words_keep_the_old_layout(tmp_path):
    course = printed_exam(tmp_path, ids=["001"])
    code, path = course.codes()["001"], course.page("001").with_name("quiz.pdf")

    def printed():
        with Ledger(course.out) as ledger:
            return ledger.printing(code), printed_pages(path.read_bytes())

    first, pages = printed()
    edit(course.exercise("crates"), "answer: rise", "answer: fall")
    course.build()
    assert all(map(np.array_equal, pages, printed()[1]))
    edit(course.exercise("crates"), "pears.\n", f"pears. {'Mind the ripe ones. ' * 30}\n")
    course.build()
    assert printed()[0].pages != first.pages
    with Ledger(course.out) as ledger:
        assert ledger.page_layout(f"SQ:{code}:{first.id}:1") == first.pages[0]
        assert ledger.page_layout(f"SQ:{code}:{first.id}:9") is None
