"""What was seen on a scanned page. The values of the enums are stored, so none may be renamed."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum


class Seen(str, Enum):
    """What a box holds."""

    #: Nothing, in the box or around it.
    EMPTY = "empty"
    #: A clean cross in a box that is meant for one.
    CROSS = "cross"
    #: Any other mark in such a box: a tick, a fill or a cancelled cross.
    MARK = "mark"
    #: One line of writing, which was read.
    TEXT = "text"
    #: Writing that seems to be struck out.
    STRUCK = "struck"
    #: Something too pale to be trusted.
    FAINT = "faint"
    #: Writing across the frame or beside it.
    OUTSIDE = "outside"
    #: Writing that only a person can read.
    WRITING = "writing"
    #: The frame was not found, so the picture may not show all of the box.
    UNPLACED = "unplaced"


class Fault(str, Enum):
    """Why a page has no boxes to show."""

    BLANK = "blank"
    NO_CODE = "no_code"
    SEVERAL_CODES = "several_codes"
    #: The code is that of a page which this quiz did not print.
    UNKNOWN_CODE = "unknown_code"
    #: The page is known, but its corner marks or its frames are not where they were printed.
    POOR_FIT = "poor_fit"


@dataclass(frozen=True, slots=True)
class BoxReading:
    """One box, with its picture as a grey PNG.

    `text` is the best guess at any writing, and `confidence` runs from 0 to 1. Only a box that is
    `sure` may count without a person's eye, and only one that is empty, crossed or read can be.
    """

    name: str
    seen: Seen
    text: str = ""
    confidence: float = 0.0
    sure: bool = False
    picture: bytes = field(default=b"", repr=False)


@dataclass(frozen=True, slots=True)
class PageReading:
    """One page, with its picture as a JPEG. `code` is the text of its QR code, if that was read.

    `beside` is a JPEG of any other paper with writing that the same scan shows.
    """

    code: str = ""
    fault: Fault | None = None
    boxes: tuple[BoxReading, ...] = ()
    picture: bytes = field(default=b"", repr=False)
    beside: bytes = field(default=b"", repr=False)
