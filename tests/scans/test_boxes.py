"""What is seen in a box. Plain type stands for neat writing, where the digits are not the point."""

import io
from functools import cache, partial

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from benchmarks.scans.boxes import read_written
from benchmarks.scans.forms import printed
from benchmarks.scans.pen import CANCELLATIONS, STRIKES, Pen
from benchmarks.scans.scanner import PER_MM
from statquiz.scans.files import Scan
from statquiz.scans.layout import Box, PageLayout, Rect, Role
from statquiz.scans.page import read_page
from statquiz.scans.readings import Seen


def typed(page, x, y, text, size=6, shade=30):
    """`x` and `y` are the start of the baseline, in millimetres."""
    picture = Image.fromarray(page)
    font = ImageFont.load_default(size * PER_MM)
    ImageDraw.Draw(picture).text((x * PER_MM, y * PER_MM), text, shade, font, "ls")
    page[:] = np.asarray(picture)


def blot(page, x, y, width, height, shade=30):
    left, top, right, bottom = (round(n * PER_MM) for n in (x, y, x + width, y + height))
    page[top:bottom, left:right] = shade


def text(words, across=8, down=8, **style):
    return lambda page, box: typed(page, box.x + across, box.y + down, words, **style)


def mark(across, down, width, height, shade=30):
    return lambda page, box: blot(page, box.x + across, box.y + down, width, height, shade)


NUMBERS = ("0.25", "-0.25", "4.69", "469", "1100", "-37", "12.5%", "<0.001", "3,14", "1,107", "7")
# Each is drawn in its own box, with what it must be seen as. None of them may be sure.
DOUBTS = {
    "faint": ([text("0.25", shade=200)], Seen.FAINT),
    "just above the frame": ([text("0.25", down=-0.8, size=3)], Seen.OUTSIDE),
    "a minus outside the frame": ([text("0.25", across=2), mark(-2, 5, 1.5, 0.4)], Seen.OUTSIDE),
    "running out at the end": ([text("0.2512", across=41)], Seen.OUTSIDE),
    "a dash for no answer": ([mark(5, 5, 40, 0.4)], Seen.WRITING),
    "a faint minus": ([text("0.25"), mark(4.5, 5.5, 2.5, 0.5, 180)], Seen.TEXT),
    "a point lost on the frame": ([text("4 69", down=11)], Seen.TEXT),
    "two answers": ([text("25"), text("31", across=25)], Seen.TEXT),
    "two points": ([text("1.2.5")], Seen.TEXT),
    "a power": ([text("10"), text("2", across=15.3, down=5.2, size=4)], Seen.TEXT),
    "a unit": ([text("25 s")], Seen.TEXT),
    "an exponent": ([text("1.5e-3")], Seen.TEXT),
    "a bound in words": ([text("p < 0.001")], Seen.TEXT),
    "corrected": ([text("0.31"), mark(7, 5.5, 13, 0.4), text("0.25", across=28)], Seen.STRUCK),
}
OTHERS = {
    "dust": [mark(20, 5, 0.4, 0.4), mark(30, 8, 0.3, 0.3)],
    "after an equals sign": [text("= 0.25")],
    "dust by a whole number": [text("469"), mark(11.3, 7.7, 0.25, 0.25)],
    "a fraction": [text("618"), text("/", across=19, down=8.5, size=8), text("1211", across=24)],
}


@cache
def readings():
    drawn = {each: [text(each)] for each in NUMBERS} | OTHERS
    drawn |= {name: strokes for name, (strokes, _) in DOUBTS.items()}
    rects = [Rect(25 + 90 * (i % 2), 22 + 16 * (i // 2), 55, 11) for i in range(len(drawn))]
    boxes = tuple(Box(name, Role.LINE, rect) for name, rect in zip(drawn, rects, strict=True))
    layout = PageLayout(210, 297, boxes)
    page = printed(layout)
    for box in boxes:
        for stroke in drawn[box.name]:
            stroke(page, box.rect)
    return {box.name: box for box in read_page(Scan(page), lambda _: layout).boxes}


@pytest.mark.parametrize("number", NUMBERS)
def test_a_neat_number_is_read_with_its_signs(number):
    reading = readings()[number]
    assert (reading.seen, reading.text, reading.sure) == (Seen.TEXT, number, True)


@pytest.mark.parametrize("name", DOUBTS)
def test_what_could_be_misread_is_never_sure(name):
    assert (readings()[name].seen, readings()[name].sure) == (DOUBTS[name][1], False)


@pytest.mark.parametrize(
    ("name", "proposal"),
    [
        ("faint", "0.25"),
        ("corrected", "0.25"),
        ("an exponent", "1.5e-3"),
        ("after an equals sign", "0.25"),
        ("a fraction", "618/1211"),
    ],
)
def test_the_proposal_is_what_a_person_would_confirm(name, proposal):
    assert readings()[name].text == proposal


def test_dust_is_neither_writing_nor_a_decimal_point():
    assert (readings()["dust"].seen, readings()["dust"].sure) == (Seen.EMPTY, True)
    speckled = readings()["dust by a whole number"]
    assert speckled.text == "469" or not speckled.sure


def test_the_picture_of_a_box_is_small_and_keeps_faint_writing():
    png = readings()["faint"].picture
    inside = np.asarray(Image.open(io.BytesIO(png)).convert("L"))[25:-25, 25:-25]
    assert len(png) < 4000
    assert int(inside.min()) == pytest.approx(200, abs=17)


def test_an_empty_box_is_in_doubt_if_the_answer_may_be_elsewhere_or_lost():
    boxes = tuple(
        Box(str(y), Role.LINE, Rect(120, y, 55, 11), Rect(30, y - 25, 150, 36)) for y in (60, 120)
    )
    layout = PageLayout(210, 297, boxes)
    page = printed(layout)
    typed(page, 40, 50, "0.25")
    worked, clear = read_page(Scan(page), lambda _: layout).boxes
    assert (worked.seen, worked.sure, clear.seen, clear.sure) == (
        Seen.OUTSIDE,
        False,
        Seen.EMPTY,
        True,
    )
    assert (
        Image.open(io.BytesIO(worked.picture)).width
        > 2 * Image.open(io.BytesIO(clear.picture)).width
    )
    assert not read_page(Scan(page, black_and_white=True), lambda _: layout).boxes[1].sure


def by_hand(role, writings, **options):
    """What is read of each writing. No box may be lost, which would pass for being in doubt."""
    read = list(read_written(role, writings, "tuning", np.random.default_rng(7), **options))
    assert Seen.UNPLACED not in {box.seen for box in read}
    return read


def test_most_real_handwriting_is_read_and_little_is_misread():
    numbers = [f"{each:.3f}" for each in np.random.default_rng(1).normal(0, 9, 45)]
    read = by_hand(Role.LINE, [partial(Pen.write, text=each) for each in numbers])
    sure = [box.text == number for box, number in zip(read, numbers, strict=True) if box.sure]
    assert sure.count(True) >= 33 and sure.count(False) <= 4


def test_the_digits_of_an_id_are_read_and_its_spare_cells_are_empty():
    digits = "0123456789" * 2
    writings = [partial(Pen.write, text=each) for each in digits] + [lambda *_: None] * 5
    read = by_hand(Role.DIGIT, writings)
    assert sum(box.text == digit for box, digit in zip(read, digits, strict=False)) >= 18
    assert all(box.seen is Seen.EMPTY for box in read[20:])


def test_no_struck_out_number_is_sure():
    answers = ("4", "7", "35", "0.25", "618/1211")
    strikes = [partial(Pen.strike, text=each, style=style) for each in answers for style in STRIKES]
    assert not any(box.sure for box in by_hand(Role.LINE, strikes))


def test_only_a_clean_cross_is_one():
    others = [Pen.tick, *(partial(Pen.cancel, style=style) for style in CANCELLATIONS)] * 6
    read = by_hand(Role.TICK, [Pen.cross] * 20 + others)
    assert [box.seen for box in read] == [Seen.CROSS] * 20 + [Seen.MARK] * 30
    assert [box.sure for box in read] == [True] * 20 + [False] * 30


def test_faint_pencil_is_never_sure_and_never_empty():
    read = by_hand(Role.TICK, [Pen.cross] * 20, faint=True)
    read += by_hand(Role.LINE, [partial(Pen.write, text="1")] * 10, faint=True)
    assert {(box.seen, box.sure) for box in read} == {(Seen.FAINT, False)}


def test_no_doodle_stops_the_reading():
    chance = np.random.default_rng(3)

    def doodle(pen, page, box):
        for _ in range(chance.integers(1, 9)):
            start = chance.uniform((box.x, box.y), (box.x + box.width, box.y + box.height))
            steps = chance.normal(0, chance.choice([0.1, 0.5, 1.5]), (4, 2))
            pen.draw(page, start + steps.cumsum(axis=0))

    read = by_hand(Role.LINE, [doodle] * 24)
    assert not any(box.sure and box.text for box in read)
