"""Storing a mark from the marking form, unless what the marker saw has changed since."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from werkzeug.datastructures import MultiDict

from statquiz.errors import InputError
from statquiz.grading.instructor_tables import read_score
from statquiz.render.points import points_text
from statquiz.storage.desk import Decided, Entry, Kind
from statquiz.web.instructor.marking.answers import Answer, Group, PartAnswers, remarks_of

LONGEST_COMMENT = 2_000


class NotSaved(Exception):
    """Says why. `clashes` are the answers that someone marked while the form was open."""

    def __init__(self, status: int, reason: str, clashes: Group | None = None) -> None:
        super().__init__(reason)
        self.status, self.reason, self.clashes = status, reason, clashes or []


class Overtaken(Exception):
    """Something was written about these students since their answers were read."""


@dataclass(frozen=True, slots=True)
class Filled:
    """The marking form: the rubric's `items` or a `score`, reused `remarks` and a new `comment`.

    `has_no_items` tells an answer that earns no item from a form that was left empty.
    """

    items: tuple[str, ...] = ()
    has_no_items: bool = False
    score: str = ""
    remarks: tuple[str, ...] = ()
    comment: str = ""

    @classmethod
    def posted(cls, form: MultiDict[str, str]) -> Filled:
        return cls(
            tuple(form.getlist("item")),
            "none" in form,
            form.get("score", "").strip(),
            tuple(map(_on_one_line, form.getlist("remark"))),
            _on_one_line(form.get("comment", "")),
        )

    @classmethod
    def of(cls, entry: Entry | None, found: PartAnswers) -> Filled:
        """The form as it was when that mark was given."""
        if not entry:
            return cls()
        value, remarks = entry.decided.value, tuple(remarks_of(entry))
        if "items" in value:
            items = tuple(each for each in value["items"] if each in found.rubric)
            return cls(items, not items, remarks=remarks)
        score = value.get("score")
        return cls(score="full" if score is None else f"{score:.10g}", remarks=remarks)

    def value(self, found: PartAnswers, points: float) -> dict[str, Any]:
        """What the log keeps of it. Raises `NotSaved` unless it gives one mark."""
        remarks = list(dict.fromkeys(filter(None, (*self.remarks, self.comment))))
        said = {"comment": " ".join(remarks), "remarks": remarks}
        if len(said["comment"]) > LONGEST_COMMENT:
            raise NotSaved(400, f"Shorten the comments to {LONGEST_COMMENT:,} characters.")
        items = [name for name in found.rubric if name in self.items]
        if sum(map(bool, (items, self.has_no_items, self.score))) != 1:
            if found.rubric:
                raise NotSaved(400, "Tick some items, or “None of these”, or give a score.")
            raise NotSaved(400, "Give a score.")
        if not self.score:
            return {"items": items} | said
        try:
            return {"score": read_score(self.score, points)} | said
        except InputError:
            raise NotSaved(400, f"Give a score from 0 to {points_text(points)}.") from None


def as_shown(answer: Answer) -> str:
    """What a form says of an answer: which it is, how it read, and what mark it had."""
    return f"{answer.name}.{answer.version}.{answer.batch}"


def save(found: PartAnswers, form: MultiDict[str, str]) -> None:
    """Give one mark to all the answers that the form names, or to none of them.

    Raises `NotSaved`, or `Overtaken` if it should be tried again on a fresh reading.
    """
    shown = _chosen(found, form)
    if "remove" in form:
        value: dict[str, Any] = {}
    elif form.get("rubric") != found.rubric_version:
        raise NotSaved(409, "The rubric changed while you had this open. Check it, and save again.")
    else:
        value = Filled.posted(form).value(found, min(a.mark.max_score for a, _ in shown))
    changes = [(answer, text) for answer, text in shown if not _has(answer, value)]
    if clashes := [answer for answer, text in changes if text != as_shown(answer)]:
        raise NotSaved(409, "This was marked while you had it open.", clashes)
    if changes:
        _store(found, [answer for answer, _ in changes], value)


def still_as_shown(found: PartAnswers, form: MultiDict[str, str]) -> dict[str, str]:
    """What the form says of each answer that reads as it did then, by the answer's name."""
    posted = {text.partition(".")[0]: text for text in form.getlist("answer")}
    return {
        name: text
        for name, text in posted.items()
        if (answer := found.by_name.get(name)) and text.startswith(f"{name}.{answer.version}.")
    }


def _chosen(found: PartAnswers, form: MultiDict[str, str]) -> list[tuple[Answer, str]]:
    """The answers that the form is for, each with what it says of them."""
    shown = still_as_shown(found, form)
    if len(shown) < len(set(form.getlist("answer"))):
        raise NotSaved(409, "An answer changed while you had this open. Read what is here now.")
    chosen = [(found.by_name[n], text) for n, text in shown.items() if form.get("alone", n) == n]
    if not chosen:
        raise NotSaved(400, "Tick the students whom the mark is for.")
    if any(answer.in_file for answer, _ in chosen):
        raise NotSaved(409, "A row of overrides.csv now sets a score here.")
    return chosen


def _has(answer: Answer, value: dict[str, Any]) -> bool:
    """Whether the answer is marked so already, as after the same press twice."""
    if not value:
        return not (answer.entries and answer.entries[-1].decided.value)
    return answer.given is not None and answer.given.decided.value == _for(answer, value)


def _for(answer: Answer, value: dict[str, Any]) -> dict[str, Any]:
    """A mark with the answer that it is for. An empty one, which takes a mark off, stays so."""
    return value and value | {"shown": answer.mark.typed}


def _store(found: PartAnswers, answers: Group, value: dict[str, Any]) -> None:
    room = found.desk.room
    with room.lock, room.record.transaction():
        state = room.state
        for answer in answers:
            case = answer.owner.case
            about = Kind.MARK, case.paper, answer.mark.label
            standing = room.record.desk.standing(answer.key)
            batches = {
                (e.decided.kind, e.decided.paper, e.decided.label): e.batch for e in standing
            }
            if state.case(case.student) != case or batches.get(about, 0) != answer.batch:
                raise Overtaken
        if any(state.rubric.get(name) != item for name, item in found.rubric.items()):
            raise Overtaken
        found.desk.decide(
            Decided(Kind.MARK, each.key, each.owner.case.paper, each.mark.label, _for(each, value))
            for each in answers
        )


def _on_one_line(text: str) -> str:
    return " ".join(text.split())
