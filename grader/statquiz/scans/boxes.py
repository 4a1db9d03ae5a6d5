"""What one box holds."""

from __future__ import annotations

from dataclasses import replace

import cv2
import numpy as np

from statquiz.scans.crops import Crop, crop, piece, shown_area
from statquiz.scans.crosses import is_cross
from statquiz.scans.frames import Frame
from statquiz.scans.glyphs import STROKE, Line, cut
from statquiz.scans.handwriting import read_number
from statquiz.scans.ink import FIRM, PER_MM, TRACE, Blob, Grey, blobs, grown, has_writing, traces
from statquiz.scans.layout import Box, Rect, Role, around
from statquiz.scans.pictures import box_picture
from statquiz.scans.readings import BoxReading, Seen
from statquiz.scans.strikes import has_long_bar, is_struck, surely_struck

# Writing that is not so many millimetres high is a dash or a ruled line.
_LEAST_HEIGHT = 1.5
# More characters than this are a sentence or a sum, and not a number.
_MOST_GLYPHS = 16
# A lone digit that is struck out looks much like one that is not, so its reading must be surer.
_CONFIDENT_ALONE = 0.997


def read_box(page: Grey, box: Box, frame: Frame | None) -> BoxReading:
    """Read one box from the darkness of its straightened page."""
    area = shown_area(box, frame)
    if frame is None:
        reading = BoxReading(box.name, Seen.UNPLACED)
    else:
        reading = _judged(box, crop(page, box, frame))
        if reading.seen is Seen.EMPTY and box.room and _has_working(page, box, box.room, frame):
            reading, area = BoxReading(box.name, Seen.OUTSIDE), around([area, box.room], 0)
    return replace(reading, picture=box_picture(piece(page, area)))


def _judged(box: Box, cropped: Crop) -> BoxReading:
    marks = [blob for blob in blobs(cropped.traces) if not blob.is_dust]
    own = [blob for blob in marks if blob.of(cropped.inside).any()]
    if not marks:
        return BoxReading(box.name, Seen.EMPTY, confidence=1.0, sure=True)
    if not own:
        return BoxReading(box.name, Seen.OUTSIDE)
    if box.role is Role.ESSAY:
        return BoxReading(box.name, Seen.WRITING)
    shades = np.concatenate([blob.of(cropped.dark) for blob in own])
    # A rubbed-out answer may have more ink than the new one, but is far paler.
    firmness = float(np.quantile(shades[shades >= shades.max() / 3], 0.8))
    smooth = cv2.GaussianBlur(cropped.dark, (0, 0), 0.4)
    ink = np.asarray(cv2.convertScaleAbs(smooth, alpha=255 / max(firmness, TRACE)), np.uint8)
    if not has_writing(ink > STROKE) or (firmness < FIRM and box.role is Role.TICK):
        return BoxReading(box.name, Seen.FAINT)
    if box.role is Role.TICK:
        if is_cross(ink > STROKE):
            return BoxReading(box.name, Seen.CROSS, confidence=1.0, sure=True)
        return BoxReading(box.name, Seen.MARK)
    reading = _read_line(box, ink, cropped)
    if firmness < FIRM:
        return replace(reading, seen=Seen.FAINT, sure=False)
    if reading.seen is Seen.TEXT and (len(own) < len(marks) or _runs_out(own, cropped)):
        return replace(reading, seen=Seen.OUTSIDE, sure=False)
    return reading


def _read_line(box: Box, ink: Grey, cropped: Crop) -> BoxReading:
    line = cut(ink)
    if line.height < _LEAST_HEIGHT * PER_MM or len(line.glyphs) > _MOST_GLYPHS:
        return BoxReading(box.name, Seen.WRITING)
    if struck := surely_struck(line):
        rest = ink.copy()
        for body in struck:
            rest[:, body.x : body.right] = 0
        text = _read_line(box, rest, cropped).text if has_writing(rest > STROKE) else ""
        return BoxReading(box.name, Seen.STRUCK, text)
    number = read_number(ink, line)
    reading = BoxReading(box.name, Seen.TEXT, number.text, round(number.confidence, 3))
    if box.role is Role.DIGIT:  # A wide digit can look struck out, so the roster is its check.
        digit = number.text.strip(".,")  # An ID has no point, so that is dust.
        return replace(reading, text=digit, sure=number.sure and len(number.text) == 1)
    if is_struck(line):
        return replace(reading, seen=Seen.STRUCK)
    may_be_struck = len(line.bodies) == 1 and (
        number.confidence < _CONFIDENT_ALONE or has_long_bar(line)
    )
    is_whole = not _frame_may_hide_sign(line, cropped)
    return replace(reading, sure=number.sure and is_whole and not may_be_struck)


def _frame_may_hide_sign(line: Line, cropped: Crop) -> bool:
    """Whether digits stand so close to the frame that a point or a minus may lie on it."""
    rows, columns = np.nonzero(cropped.inside)
    first = line.glyphs[0]
    if not first.sign and first.ink.x < columns.min() + 2:
        return True
    if line.has_point or len(line.bodies) == 1:
        return False
    feet = [body.bottom - rows[columns == body.x].max(initial=0) for body in line.bodies]
    return bool(np.median(feet) > -0.3 * PER_MM)


def _runs_out(marks: list[Blob], cropped: Crop) -> bool:
    """Whether a stroke reaches the edge of what is looked at, and so may go on beyond it."""
    beyond = ~(cropped.inside | cropped.printed | cropped.around)
    edge = grown(beyond, 0.25)
    return any(mark.of(edge).any() for mark in marks)


def _has_working(page: Grey, box: Box, room: Rect, frame: Frame) -> bool:
    """Whether there is writing in the room for working, where the answer may then be."""
    across, down = frame.shift
    # Far from the frame, the room is less exactly placed, so its edge is left out.
    area = Rect(room.x + across + 1.5, room.y + down + 1.5, room.width - 3, room.height - 3)
    if min(area.width, area.height) < 1:
        return False
    dark = piece(page, area)
    corner = np.array([area.x, area.y]) * PER_MM
    outline = [np.round(frame.outline - corner).astype(np.int32)]
    cv2.polylines(dark, outline, True, 0, 2 * PER_MM)
    return any(blob.length > 2 * PER_MM for blob in blobs(traces(dark)))
