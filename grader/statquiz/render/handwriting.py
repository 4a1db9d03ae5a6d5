"""The pictures of a scanned paper, as addresses that a page carries within itself."""

from __future__ import annotations

import base64
from collections.abc import Iterable, Mapping

from msgspec import Struct

from statquiz.submissions.scanned import Written


class Handwriting(Struct, frozen=True):
    """One part's boxes. `name` is what stands for an essay where a typed one has its text."""

    pictures: tuple[str, ...]
    name: str


def handwriting(
    written: Iterable[Written], pictures: Mapping[str, bytes]
) -> dict[str, Handwriting]:
    """By label. Only boxes are shown, since a whole scan may have another sheet in it."""
    return {
        each.label: Handwriting(
            tuple(picture_address(pictures[name]) for name in each.pictures if name in pictures),
            each.name,
        )
        for each in written
    }


def picture_address(picture: bytes) -> str:
    kind = "png" if picture.startswith(b"\x89PNG") else "jpeg"
    return f"data:image/{kind};base64,{base64.b64encode(picture).decode()}"
