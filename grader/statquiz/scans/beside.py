"""A second page in a picture, beside the one whose code was read. Lengths are in millimetres."""

from __future__ import annotations

import cv2
import numpy as np

from statquiz.scans.blanks import is_writing
from statquiz.scans.ink import PER_MM, Blob, Grey, Mask, blobs, darkness, traces
from statquiz.scans.layout import PageLayout
from statquiz.scans.placing import Warp

# Paper in shadow has at least this share of the page's own brightness, and most tables have less.
_BRIGHTNESS = 0.6
# A sudden change of this share is the edge of a sheet, which would otherwise look like a stroke.
_STEP = 0.08
# A narrower strip is the page's own rim, or the edge of the sheets below it.
_NARROWEST = 25
# The edge of a sheet casts a shadow, so this much of it is left out.
_RIM = 3
# Pencil is darker than this somewhere, and print that shows through is not.
_DARKEST = 30
# A pale table has a grain, so ink must exceed that by so many times the usual darkness around it.
_GRAIN = 4
# No punched hole is smaller.
_HOLE = 4


def writing_beside(grey: Grey, warp: Warp, layout: PageLayout) -> Grey | None:
    """The other paper in a picture, if it has writing. The page that `warp` places is left out."""
    width, height = layout.width, layout.height
    corners = np.array([[(0, 0), (width, 0), (width, height), (0, height)]], np.float32)
    outline = cv2.perspectiveTransform(corners, warp)[0]
    per_mm = float(np.sqrt(cv2.contourArea(outline) / (width * height)))
    coarse = cv2.resize(grey, None, fx=1 / per_mm, fy=1 / per_mm, interpolation=cv2.INTER_AREA)
    paper = _other_paper(np.asarray(coarse, np.uint8), np.round(outline / per_mm).astype(np.int32))
    if not paper.any():
        return None
    left, top, across, down = cv2.boundingRect(paper.astype(np.uint8))
    rows = slice(round(top * per_mm), round((top + down) * per_mm))
    columns = slice(round(left * per_mm), round((left + across) * per_mm))
    if not _has_writing(grey[rows, columns], paper[top : top + down, left : left + across]):
        return None
    without_page = grey.copy()
    cv2.fillConvexPoly(without_page, np.round(outline).astype(np.int32), 255)
    return without_page[rows, columns]


def _other_paper(coarse: Grey, outline: cv2.typing.MatLike) -> Mask:
    """Where there is paper outside the page's `outline`, with a pixel to the millimetre."""
    own = np.zeros_like(coarse)
    cv2.fillConvexPoly(own, outline, 1)
    unwritten = cv2.morphologyEx(coarse, cv2.MORPH_CLOSE, _square(11))
    white = np.median(unwritten[own > 0])
    is_even = cv2.morphologyEx(unwritten, cv2.MORPH_GRADIENT, _square(3)) < _STEP * white
    outside = ((unwritten >= _BRIGHTNESS * white) & is_even & (own == 0)).astype(np.uint8)
    cores = cv2.erode(outside, _square(_NARROWEST), borderValue=0)
    return np.asarray(cv2.dilate(cores, _square(_NARROWEST)) > 0)


def _has_writing(grey: Grey, paper: Mask) -> bool:
    """`paper` covers the same area as the picture, with a pixel to the millimetre."""
    size = (paper.shape[1] * PER_MM, paper.shape[0] * PER_MM)
    inner = cv2.erode(paper.astype(np.uint8), _square(2 * _RIM + 1), borderValue=0)
    dark = darkness(np.asarray(cv2.resize(grey, size), np.uint8))
    is_inner = cv2.resize(inner, size, interpolation=cv2.INTER_NEAREST) > 0
    least = _DARKEST + _GRAIN * np.median(dark[is_inner])
    dark[~is_inner] = 0
    firm = (blob for blob in blobs(traces(dark)) if blob.of(dark).max() > least)
    return any(is_writing(blob, dark) and not _is_hole(blob) for blob in firm)


def _is_hole(blob: Blob) -> bool:
    """A punched hole is solid. Where its sheet ends is not known, so it may be anywhere."""
    return min(blob.width, blob.height) > _HOLE * PER_MM and blob.area > 0.7 * blob.mask.size


def _square(side: int) -> Grey:
    return np.ones((side, side), np.uint8)
