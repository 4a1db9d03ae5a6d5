"""From a PDF or a picture of printed papers to a hand-in for each page."""

from __future__ import annotations

import io
import pickle
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, nullcontext
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from statquiz.causes import Cause, Why
from statquiz.errors import InputError, StatquizError
from statquiz.execution.progress import tracked
from statquiz.scans import is_scan, require_extra
from statquiz.scans.layout import PageCode, PageLayout, Role, around
from statquiz.scans.readings import Fault, PageReading
from statquiz.submissions.formats.readers import read_file, unread
from statquiz.submissions.hand_in import Arrival, HandIn, Origin, Sheet
from statquiz.submissions.scanned import ScannedBox, ScannedPage, digest_of, label_of
from statquiz.submissions.walk import File

if TYPE_CHECKING:
    from statquiz.scans.files import Scan

#: A file in which none of the first so many pages has a code is not a scan of printed papers.
PAGES_SEARCHED = 10
_STACKS = (".pdf", ".tif", ".tiff")
# In mm. The picture of a part's squares takes in their letters, and the start of their words.
_AROUND_SQUARES, _LETTER, _WORDS = 2.5, 4.5, 57.5


class ScanReader:
    """Reads the scans of papers whose pages `layout_of` knows by their codes.

    With a `spool` folder, a file that is asked for again is not read again.
    """

    def __init__(
        self, layout_of: Callable[[str], PageLayout | None], spool: Path | None = None
    ) -> None:
        self._layout_of, self._spool = layout_of, spool

    def takes(self, file: File) -> bool:
        return is_scan(file.names[-1]) and bool(file.data or file.large)

    def read(self, file: File, origin: Origin) -> Iterator[Arrival]:
        """Each page, one at a time. A file with no page code is kept whole, like any PDF."""
        if not self._spool:
            return self._read(file, origin)
        path = self._spool / digest_of(ascii((file.source, origin)).encode())
        if not path.exists():
            with path.open("wb") as out:
                for each in self._read(file, origin):
                    pickle.dump(each, out)
        return _unspooled(path)

    def _read(self, file: File, origin: Origin) -> Iterator[Arrival]:
        try:
            require_extra()
        except StatquizError as error:
            yield _whole(file, origin, Why.NEEDS_SCAN_EXTRA(error.mend))
            return
        from statquiz.scans.files import scanned_pages
        from statquiz.scans.page import codes_on

        name, has_codes = file.names[-1], False
        try:
            with file.large() if file.large else nullcontext(file.data) as source:
                with closing(scanned_pages(source, name)) as scans:
                    has_codes = any(map(codes_on, islice(scans, PAGES_SEARCHED)))
                with closing(scanned_pages(source, name)) as scans:
                    if has_codes:
                        yield from self._pages(file, origin, tracked(scans, f"Reading {name}"))
                    else:
                        yield self._without_codes(file, origin, scans)
        except InputError as error:
            is_typed = origin.key and not has_codes
            fault = Why.BAD_SCAN(error.problem, error.mend)
            yield from read_file(file, origin) if is_typed else [_whole(file, origin, fault)]

    def _pages(self, file: File, origin: Origin, scans: Iterable[Scan]) -> Iterator[Arrival]:
        from statquiz.scans.page import read_page

        digest = digest_of(file.data)
        for number, scan in enumerate(scans, 1):
            source, names = file.source, file.names
            if _is_stack(file):
                source, names = f"{source}, page {number}", (*names, f"page {number}")
            reading = read_page(scan, self._layout_of)
            yield self._arrival(source, HandIn(names, origin), reading, digest)
            if picture := reading.beside:
                other = ScannedPage(digest_of(picture), file=digest)
                hand_in = HandIn(names, origin, fault=Why.BESIDE_PAGE(), scan=other)
                yield Arrival(source, hand_in, picture, (picture,))

    def _without_codes(self, file: File, origin: Origin, scans: Iterator[Scan]) -> Arrival:
        """A blank back, a page whose code is spoilt, or something else altogether."""
        from statquiz.scans.page import read_page

        (as_any_file,) = read_file(file, origin)
        pages = [read_page(each, self._layout_of) for each in islice(scans, 2)]
        if len(pages) == 1 and pages[0].fault is Fault.BLANK and not origin.key:
            return unread(file, origin, Why.BLANK_PAGE())
        if len(pages) == 1 and pages[0].picture:
            page = ScannedPage(digest_of(pages[0].picture), file=digest_of(file.data))
            hand_in = replace(as_any_file.hand_in, scan=page)
            return replace(as_any_file, hand_in=hand_in, pictures=(pages[0].picture,))
        return as_any_file if origin.key else _whole(file, origin, Why.NO_CODE_IN_FILE())

    def _arrival(self, source: str, hand_in: HandIn, reading: PageReading, file: str) -> Arrival:
        if reading.fault is Fault.BLANK:
            return Arrival(source, replace(hand_in, fault=Why.BLANK_PAGE()))
        code, layout = PageCode.read(reading.code), self._layout_of(reading.code)
        squares = dict(_squares(reading.picture, layout)) if layout and reading.boxes else {}
        page = ScannedPage(
            digest_of(reading.picture),
            reading.code,
            tuple(
                ScannedBox(
                    *(box.name, box.seen, box.text, round(box.confidence, 3), box.sure),
                    digest_of(box.picture),
                )
                for box in reading.boxes
            ),
            {label: digest_of(picture) for label, picture in squares.items()},
            file,
        )
        fault = None
        if not layout:
            several = reading.fault is Fault.SEVERAL_CODES
            fault = Why.SEVERAL_PAGES() if several else Why.PAGE_WITHOUT_CODE()
            fault = Why.OTHER_QUIZS_PAGE(code.paper) if code else fault
        sheet = Sheet(code.paper) if code else None
        pictures = (reading.picture, *squares.values(), *(box.picture for box in reading.boxes))
        hand_in = replace(hand_in, sheet=sheet, fault=fault, scan=page)
        return Arrival(source, hand_in, reading.picture, pictures)


def _is_stack(file: File) -> bool:
    return file.names[-1].lower().endswith(_STACKS)


def _whole(file: File, origin: Origin, fault: Cause) -> Arrival:
    """The file itself, as one that could not be read. One that is very large is only listed."""
    hand_in = HandIn(file.names, origin, fault=fault, is_opened=not file.large)
    return Arrival(file.source, hand_in, file.data)


def _unspooled(path: Path) -> Iterator[Arrival]:
    with path.open("rb") as spooled:
        while spooled.peek(1):
            yield pickle.load(spooled)


def _squares(picture: bytes, layout: PageLayout) -> Iterator[tuple[str, bytes]]:
    """By label, the piece of a straightened page that has all of a part's squares."""
    from PIL import Image

    page = Image.open(io.BytesIO(picture))
    ticks = [box for box in layout.boxes if box.role is Role.TICK]
    for label in dict.fromkeys(label_of(box.name) for box in ticks):
        rects = [box.rect for box in ticks if label_of(box.name) == label]
        x, y, width, height = around(rects, _AROUND_SQUARES)
        is_list = len({r.x for r in rects}) == 1  # Then the letters stand on the right.
        sides = (x - _LETTER * (not is_list), y, x + width + _WORDS * is_list, y + height)
        left, top, right, bottom = (each * page.width / layout.width for each in sides)
        page.crop((left, top, right, bottom)).save(file := io.BytesIO(), "JPEG", quality=70)
        yield label, file.getvalue()
