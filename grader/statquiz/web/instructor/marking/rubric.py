"""Adding, changing and deleting the items of a part's rubric."""

from __future__ import annotations

import re
from dataclasses import asdict

from werkzeug.datastructures import MultiDict

from statquiz.errors import InputError
from statquiz.grading.desk import RubricItem
from statquiz.grading.instructor_tables import read_score
from statquiz.render.points import score_text
from statquiz.storage.desk import EVERYONE, Decided, Kind
from statquiz.web.instructor.marking.answers import PartAnswers, fingerprint
from statquiz.web.instructor.marking.saving import NotSaved

LONGEST_ITEM = 300


def item_version(item: RubricItem | None) -> str:
    return fingerprint(item.text, item.points) if item else ""


def change_item(found: PartAnswers, form: MultiDict[str, str]) -> None:
    """Do what the form of one item asks. A new item's form brings a name that is not in use.

    Raises `NotSaved`.
    """
    desk, name = found.desk, form.get("name", "")
    if not re.fullmatch(r"[\w-]{1,40}", name):
        raise NotSaved(400, "This form does not say which item it is about.")
    item = None if "delete" in form else _posted(found, form)
    with desk.room.lock:
        rubric = desk.room.state.rubric
        if (before := rubric.get(name)) == item:
            return
        if item_version(before) != form.get("version") or (before and before.part != found.part):
            reason = "Someone changed that item while you had this open. It now stands as below."
            raise NotSaved(409, reason)
        decisions = [Decided(Kind.RUBRIC_ITEM, EVERYONE, "", name, asdict(item) if item else {})]
        if not item and sum(each.part == found.part for each in rubric.values()) == 1:
            decisions += _without_rubric(found)
        desk.decide(decisions)


def _without_rubric(found: PartAnswers) -> list[Decided]:
    """With no item left, answers that were marked by the rubric wait again, and do not earn 0."""
    answers = {(each.key, each.mark.label) for each in found.answers}
    history = (each for each in found.desk.room.record.desk.history() if not each.undone)
    marks = (each.decided for each in history if each.decided.kind is Kind.MARK)
    last = {(d.student, d.paper, d.label): d for d in marks if (d.student, d.label) in answers}
    return [Decided(Kind.MARK, *about, {}) for about, each in last.items() if "items" in each.value]


def _posted(found: PartAnswers, form: MultiDict[str, str]) -> RubricItem:
    text, typed = " ".join(form.get("text", "").split()), form.get("points", "").strip()
    if not 0 < len(text) <= LONGEST_ITEM:
        raise NotSaved(400, f"Say what the item is for, in at most {LONGEST_ITEM} characters.")
    most = max(each.mark.max_score for each in found.answers)
    sign = -1 if typed.startswith(("-", "\N{MINUS SIGN}")) else 1
    try:
        points = read_score(typed[1:] if sign < 0 else typed.removeprefix("+"), most)
    except InputError:
        limit = score_text(most)
        raise NotSaved(400, f"Give the item's points, from -{limit} to {limit}.") from None
    return RubricItem(found.part, text, sign * (most if points is None else points) or 0)
