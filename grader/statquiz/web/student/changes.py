"""What a request changes on a draft, be it sent by the page's script or by a plain form."""

from __future__ import annotations

import hashlib
import json
import secrets
from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, TypeVar

from flask import request
from pydantic import Field, TypeAdapter, ValidationError

from statquiz.papers.paper import Paper
from statquiz.render.page import environment
from statquiz.storage.drafts import Box, Edit, answers_in
from statquiz.web.classroom import Sitting
from statquiz.web.forms import posted, readings, tidied
from statquiz.web.site import Refusal

_T = TypeVar("_T")
_Writer = Annotated[str, Field(max_length=32)]
_Clock = dict[_Writer, Annotated[int, Field(ge=0, lt=2**31)]]
_Age = Annotated[float, Field(ge=0, allow_inf_nan=False)]
_EDITS = TypeAdapter(list[tuple[str, str, _Writer, _Clock, _Age]])
_SHOWN = TypeAdapter(dict[str, tuple[str, _Writer, _Clock]])
_RIVAL = TypeAdapter(tuple[str, str])


def edition(paper: Paper) -> str:
    """The paper's code, then a digest of what it asks. A page posts this with its answers."""
    asked = [(q.prompt, q.data) for q in paper.questions]
    parts = [(part.label, part.wording, part.form.options) for part in paper.parts()]
    return f"{paper.code} {digest(repr((asked, parts)))}"


def digest(value: object) -> str:
    """A short name for a value that JSON can hold."""
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


def as_shown(boxes: Mapping[str, Box]) -> dict[str, tuple[str, str, dict[str, int]]]:
    """What a page must remember of its boxes, and post as `shown`, for its edits to be merged."""
    return {label: (box.text, box.writer, box.clock) for label, box in boxes.items()}


def draft_reply(sitting: Sitting, paper: Paper, boxes: Mapping[str, Box]) -> dict[str, object]:
    """What the page's script is told after a save: how the whole of `paper` now stands."""
    clash = vars(environment().get_template("verdicts.html").module)["clash"]
    return {
        "boxes": as_shown(boxes),
        "readings": readings(paper, answers_in(boxes)),
        "clashes": {label: clash(label, box) for label, box in boxes.items() if box.rivals},
        "isClosed": bool(sitting.closed),
    }


def is_from_page() -> bool:
    """Whether the request says what its sender had seen. If not, it stands for the whole paper."""
    return "shown" in request.form or "edits" in request.form


def posted_edits(paper: Paper, boxes: Mapping[str, Box]) -> list[Edit]:
    """The script's edits or, from a form, one for each box that differs from what it was shown."""
    parts = {part.label: part for part in paper.parts()}
    if "edits" in request.form:
        edits = [Edit(*each) for each in _parsed(_EDITS, request.form["edits"])]
        return [replace(e, text=tidied(parts[e.label], e.text)) for e in edits if e.label in parts]
    shown = _parsed(_SHOWN, request.form["shown"]) if is_from_page() else as_shown(boxes)
    typed, writer = posted(paper) | dict(posted_rivals("take")), secrets.token_hex(6)
    found = []
    for label, part in parts.items():
        before, _, clock = shown.get(label, ("", "", {}))
        if (text := typed.get(label, "")) != tidied(part, before):
            found.append(Edit(label, text, writer, clock | {writer: 1}))
    return found


def posted_rivals(choice: str) -> list[tuple[str, str]]:
    """The label and text of each clashing answer that the student chose to `take` or `dismiss`."""
    return [_parsed(_RIVAL, each) for each in request.form.getlist(choice)]


def _parsed(shape: TypeAdapter[_T], text: str) -> _T:
    try:
        return shape.validate_json(text)
    except ValidationError:
        advice = "Open your paper again, and check your answers."
        raise Refusal(400, "That could not be saved", advice, "./") from None
