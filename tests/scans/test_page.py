"""Finding which page a scan is and where its boxes are, or saying that this cannot be done."""

import io
from functools import cache

import cv2
import numpy as np
import pytest
from PIL import Image

from benchmarks.scans.forms import CODE, printed
from benchmarks.scans.pen import Pen
from benchmarks.scans.scanner import PER_MM, blank_back, scan
from statquiz.scans.files import Scan
from statquiz.scans.layout import Box, PageLayout, Rect, Role
from statquiz.scans.page import codes_on, read_page
from statquiz.scans.readings import Fault, Seen
from statquiz.scans.sameness import same_writing

TICKS = tuple(Box(name, Role.TICK, Rect(30, 60 + 7 * i, 4.6, 4.6)) for i, name in enumerate("ABCD"))
LINE = Box("line", Role.LINE, Rect(130, 110, 55, 11))
ESSAY = Box("essay", Role.ESSAY, Rect(25, 150, 165, 50))
LAYOUT = PageLayout(210, 297, (*TICKS, LINE, ESSAY))
FILLED = [Seen.EMPTY, Seen.CROSS, Seen.EMPTY, Seen.EMPTY, Seen.EMPTY, Seen.WRITING]


def filled_in():
    page, pen = printed(LAYOUT), Pen(1)
    pen.cross(page, TICKS[1].rect)
    pen.scribble(page, ESSAY.rect)
    return page


def scanned(page, seed=0, **options):
    return scan(page, np.random.default_rng(seed), **{"dpi": 150, "turns": 0} | options)


def read(grey, code=""):
    return read_page(Scan(np.ascontiguousarray(grey)), {CODE: LAYOUT}.get, code)


def seen(reading):
    return [box.seen for box in reading.boxes]


def without(page, x, y, width, height):
    page[y * PER_MM : (y + height) * PER_MM, x * PER_MM : (x + width) * PER_MM] = 255
    return page


@pytest.mark.parametrize("turns", range(4))
def test_a_page_is_read_and_kept_upright_whichever_way_it_was_scanned(turns):
    reading = read(scanned(filled_in(), seed=turns, turns=turns))
    assert (reading.code, reading.fault, seen(reading)) == (CODE, None, FILLED)
    kept = np.asarray(Image.open(io.BytesIO(reading.picture)))
    assert kept.shape[0] > kept.shape[1]
    assert kept[-90:-45, -135:-90].std() > 40  # The code is at the foot, on the right.
    assert len(reading.picture) < 100_000


def test_a_photograph_at_an_angle_on_a_dark_table_is_read():
    page = filled_in()
    height, width = page.shape
    sheet = np.float32([(0, 0), (width, 0), (width, height), (0, height)])
    on_table = np.float32([(220, 120), (1580, 180), (1700, 2180), (110, 2130)])
    warp = cv2.getPerspectiveTransform(sheet, on_table)
    reading = read(cv2.warpPerspective(page, warp, (1800, 2300), borderValue=60))
    assert (seen(reading), reading.beside) == (FILLED, b"")


@pytest.mark.parametrize(("faint", "turns"), [(False, 0), (True, 1)])
def test_one_digit_on_a_page_beside_the_one_that_is_read_is_kept(faint, turns):
    other = blank_back(filled_in())
    Pen(2, faint=faint).write(other, LINE.rect, "4")
    reading = read(scanned(np.hstack([other, filled_in()]), turns=turns))
    assert seen(reading) == FILLED
    kept = np.asarray(Image.open(io.BytesIO(reading.beside)))
    assert max(kept.shape) / min(kept.shape) == pytest.approx(297 / 210, rel=0.1)
    assert (kept < 128).sum() < 500  # One corner mark of the page that was read would have more.


def test_a_blank_facing_page_or_a_pale_wooden_table_is_no_second_page():
    page = filled_in()
    facing = blank_back(page) - (255 - cv2.flip(page, 1)) // 14
    cv2.circle(facing, (12 * PER_MM, 80 * PER_MM), 3 * PER_MM, 20, -1)
    grain = np.random.default_rng(0).normal(195, 8, (30, 300)).astype(np.uint8)
    for other in (facing, cv2.resize(grain, page.shape[::-1])):
        reading = read(scanned(np.hstack([other, page])))
        assert (seen(reading), reading.beside) == (FILLED, b"")


def test_one_corner_mark_may_be_torn_off_but_not_two():
    page = without(filled_in(), 0, 0, 20, 20)
    assert seen(read(page)) == FILLED
    reading = read(without(page, 190, 0, 20, 20))
    assert (reading.code, reading.fault, reading.boxes) == (CODE, Fault.POOR_FIT, ())
    assert reading.picture


@pytest.mark.parametrize("millimetres", [2, 4, 5, 7, 9])
def test_a_slipped_page_never_gives_one_option_the_cross_of_another(millimetres):
    page = filled_in()
    strip = page[45 * PER_MM : 105 * PER_MM]
    strip[:] = np.roll(strip, millimetres * PER_MM, axis=0)
    reading = read(page)
    if millimetres == 2:
        assert seen(reading)[:4] == FILLED[:4]
    else:
        assert (reading.fault, reading.boxes) == (Fault.POOR_FIT, ())


def test_a_page_with_no_code_is_kept_and_is_read_once_a_person_names_it():
    grey = scanned(without(filled_in(), 173, 270, 18, 20), turns=2)
    reading = read(grey)
    assert reading.fault is Fault.NO_CODE and reading.picture
    assert seen(read(grey, CODE)) == FILLED


def test_codes_of_other_quizzes_and_other_things():
    other = CODE.replace("K7F2", "AAAA")
    reading = read(printed(LAYOUT, other))
    assert (reading.code, reading.fault) == (other, Fault.UNKNOWN_CODE)
    assert read(np.hstack([filled_in(), printed(LAYOUT, other)])).fault is Fault.SEVERAL_CODES
    page = filled_in()
    page[200:400, 200:400] = printed(LAYOUT, "SEE THE NOTES")[-220:-20, -330:-130][:200, :200]
    assert codes_on(Scan(page)) == [CODE]


def test_a_back_with_holes_dust_and_the_front_showing_through_is_blank():
    front = filled_in()
    back = blank_back(front)
    for y in (80, 217):
        cv2.circle(back, (12 * PER_MM, y * PER_MM), 3 * PER_MM, 20, -1)
    assert read(scanned(back, behind=front)).fault is Fault.BLANK


def test_a_code_that_shows_through_is_not_this_sides():
    ghost = 255 - (255 - cv2.flip(printed(PageLayout(210, 297)), 1)) // 7
    assert read(ghost).fault is Fault.BLANK


def test_one_faint_digit_on_a_back_is_writing():
    back = blank_back(filled_in())
    Pen(2, faint=True).write(back, LINE.rect, "1")
    assert read(scanned(back)).fault is Fault.NO_CODE


@pytest.mark.parametrize(
    "grey", [np.zeros((900, 700)), np.full((1, 1), 255), np.full((3, 900), 255)]
)
def test_a_scan_that_went_wrong_is_not_taken_for_a_blank(grey):
    assert read(grey.astype(np.uint8)).fault is Fault.NO_CODE


def answered():
    page = filled_in()
    return page, Pen(3).write(page, LINE.rect, "42.75")


@cache
def first_scan():
    return read(scanned(answered()[0], seed=5))


def test_a_sheet_that_is_scanned_twice_has_the_same_writing():
    assert same_writing(first_scan(), read(scanned(answered()[0], seed=6, dpi=200, turns=2)))


CHANGES = {
    "a minus": lambda pen, page, at: pen.draw(page, [(at.x - 3, at.y + 2), (at.x - 1, at.y + 2)]),
    "a second cross": lambda pen, page, _: pen.cross(page, TICKS[3].rect),
    "a cancelled cross": lambda pen, page, _: pen.cancel(page, TICKS[1].rect, "barred"),
    "more in the essay": lambda pen, page, _: pen.write(page, Rect(90, 185, 20, 11), "1"),
}


@pytest.mark.parametrize("name", CHANGES)
def test_anything_that_was_added_between_two_scans_is_noticed(name):
    page, place = answered()
    CHANGES[name](Pen(3), page, place)
    changed = read(scanned(page, seed=6))
    assert not same_writing(first_scan(), changed)
    assert not same_writing(changed, first_scan())
