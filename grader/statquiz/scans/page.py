"""Reading one scanned page."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace

from statquiz.scans.beside import writing_beside
from statquiz.scans.blanks import is_blank
from statquiz.scans.boxes import read_box
from statquiz.scans.files import Scan
from statquiz.scans.frames import find_frames
from statquiz.scans.ink import darkness
from statquiz.scans.layout import PageCode, PageLayout, Role
from statquiz.scans.pictures import page_picture
from statquiz.scans.placing import (
    Code,
    Warp,
    find_codes,
    straightened,
    warp_by_code,
    warps_by_marks,
)
from statquiz.scans.readings import Fault, PageReading, Seen
from statquiz.scans.spaces import with_stray_writing

Layouts = Callable[[str], PageLayout | None]


def codes_on(scan: Scan) -> list[str]:
    """The text of each page code in a scan. Any other QR code is left out."""
    return [code.text for code in _page_codes(scan) or _page_codes(scan, thorough=True)]


def read_page(scan: Scan, layout_of: Layouts, code: str = "") -> PageReading:
    """Read a page. `layout_of` gives the layout for a code's text, or None if it has none.

    A person may give the `code` of a page whose own cannot be read.
    """
    found = _page_codes(scan)
    if not found and not code:
        if is_blank(scan.grey):
            return PageReading(fault=Fault.BLANK)
        found = _page_codes(scan, thorough=True)
    if len(found) > 1:
        return _unread(scan, Fault.SEVERAL_CODES)
    if not found and not code:
        return _unread(scan, Fault.NO_CODE)
    code = code or found[0].text
    layout = layout_of(code)
    if layout is None:
        return _unread(scan, Fault.UNKNOWN_CODE, code)
    if not found:
        return _read_boxes(scan, code, layout, warps_by_marks(scan.grey, layout))
    warp = warp_by_code(scan.grey, found[0], layout)
    return _read_boxes(scan, code, layout, [] if warp is None else [warp])


def _page_codes(scan: Scan, *, thorough: bool = False) -> list[Code]:
    return [code for code in find_codes(scan.grey, thorough=thorough) if PageCode.read(code.text)]


def _read_boxes(scan: Scan, code: str, layout: PageLayout, warps: Iterable[Warp]) -> PageReading:
    """Read the page by the only one of these maps under which its frames are found."""
    fits = []
    for warp in warps:
        page = straightened(scan.grey, warp, layout)
        dark = darkness(page)
        frames = find_frames(dark, layout.boxes)
        if 2 * frames.count(None) <= len(frames):
            fits.append((warp, page, dark, frames))
    if not fits or (len(fits) > 1 and layout.boxes):
        return _unread(scan, Fault.POOR_FIT, code)
    warp, page, dark, frames = fits[0]
    boxes = []
    for box, frame in zip(layout.boxes, frames, strict=True):
        reading = read_box(dark, box, frame)
        may_be_lost = scan.black_and_white and box.role in (Role.LINE, Role.ESSAY)
        boxes.append(
            replace(reading, sure=False) if may_be_lost and reading.seen is Seen.EMPTY else reading
        )
    other = writing_beside(scan.grey, warp, layout)
    return PageReading(
        code,
        boxes=tuple(with_stray_writing(dark, layout, boxes)),
        picture=page_picture(page),
        beside=b"" if other is None else page_picture(other),
    )


def _unread(scan: Scan, fault: Fault, code: str = "") -> PageReading:
    return PageReading(code, fault, picture=page_picture(scan.grey))
