"""One part of a student's scanned paper at the desk: what is shown of it, and what is decided.

The key is never shown here, so that a person too reads what was written and not what was wanted.
"""

from __future__ import annotations

from collections.abc import Mapping

from statquiz.errors import InputError
from statquiz.grading.handwriting import is_marked_by_hand
from statquiz.grading.pages import UNREAD, boxes_by_part
from statquiz.marking.likely_readings import why_unreadable
from statquiz.papers.paper import Student
from statquiz.render.handwriting import picture_address
from statquiz.scans.readings import Seen
from statquiz.storage.desk import Decided, Kind
from statquiz.storage.presses import desk_press
from statquiz.submissions.scanned import Certainty, Written
from statquiz.web.classroom import Classroom
from statquiz.web.instructor.scans.sheets import set_aside, shown_page

LONGEST_READING = 200
_WHY = {
    Seen.EMPTY: "No square is crossed. See if an option is marked in some other way.",
    Seen.CROSS: "The cross is not a clear one.",
    Seen.MARK: "A square has a mark that is not a clean cross.",
    Seen.STRUCK: "Something seems to be struck out.",
    Seen.FAINT: "This is faint, or may have been lost in scanning.",
    Seen.OUTSIDE: "There is writing outside the box. Look at the page too.",
    Seen.WRITING: "The machine could not read this.",
    Seen.UNPLACED: "The box was not found. Read it from the page.",
}


class Unreadable(InputError):
    """A reading that would earn nothing, which is most often a slip of the instructor's."""


class ScannedPart:
    """Make and use it under the room's lock."""

    def __init__(self, room: Classroom, student: Student, label: str) -> None:
        self.room, self.state, self.student = room, room.state, student
        self.case = self.state.case(student)
        done, _ = room.marked(self.case, room.clock(), start_code=False)
        self.paper, self.every_part = done.paper, done.result.written
        self.written = done.result.written_in(label)

    @property
    def seen(self) -> str:
        """Differs if the writing or its reading does, since the page was shown."""
        assert self.written
        return f"{self.written.name} {self.written.certainty.value} {self.written.text}"

    def shown(self) -> dict[str, object]:
        written, record = self.written, self.room.record
        assert written
        part = self.paper.part(written.label)[1]
        pages = [page for name in written.sheets if (page := self.state.scanned.named(name))]
        layout = pages[0].layout if len(pages) == 1 else None
        boxes = boxes_by_part(layout)[written.label] if layout and pages[0].scan.boxes else []
        is_surplus = written.certainty is Certainty.CLEAR and written.waits
        why = _WHY.get(written.seen) if written.seen else None
        if written.seen is Seen.EMPTY and not part.form.options:
            why = "The box is empty. See if the answer is on one of their other pages, below."
        beside = () if written.waits and written.text.strip(UNREAD) else written.beside
        others = filter(None, map(self.state.scanned.named, beside))
        return {
            "student": self.student,
            "written": written,
            "part": part,
            "paper": self.paper,
            "is_essay": is_marked_by_hand(part),
            "why": "More than one square is crossed." if is_surplus else why,
            "pictures": [picture_address(record.picture(each)) for each in written.pictures],
            "sheets": [shown_page(record, each, boxes) for each in pages],
            "others": [shown_page(record, each) for each in others],
            "on_page": [each.label for each in self._on_its_page()],
            "seen": self.seen,
            "longest": LONGEST_READING,
        }

    def decide(self, form: Mapping[str, str], who: str) -> str:
        """Do what the form asks, and give the name of the press. Raises `InputError`."""
        written = self.written
        assert written
        if written.certainty is Certainty.DOUBLED:
            if form.get("keep") not in written.sheets:
                raise InputError("That is not one of the choices.")
            others = (self.state.scanned.named(n) for n in written.sheets if n != form["keep"])
            return set_aside(self.state, filter(None, others), who)
        if written.certainty is Certainty.MISSING:
            return self._read(self._on_its_page(), "", who)
        return self._read([written], "" if "blank" in form else self._checked(form), who)

    def _checked(self, form: Mapping[str, str]) -> str:
        assert self.written
        text = " ".join(form.get("text", "").split())
        question, part = self.paper.part(self.written.label)
        if is_marked_by_hand(part):
            raise InputError("This part is marked by hand, under Marking.")
        if len(text) > LONGEST_READING:
            raise InputError(f"A reading has at most {LONGEST_READING} characters.")
        if UNREAD in text:
            raise InputError(f"Type what is written in place of “{UNREAD}”, or press “No answer”.")
        problem = text and why_unreadable(text, question.worded_form(part))
        if problem and form.get("anyway") != text:
            raise Unreadable(f"“{text}” cannot be marked.", problem)
        return text

    def _on_its_page(self) -> list[Written]:
        assert self.written
        page = (self.written.page, self.written.sheets)
        return [each for each in self.every_part if (each.page, each.sheets) == page]

    def _read(self, parts: list[Written], text: str, who: str) -> str:
        key = self.state.class_list.key(self.student)
        decided = (
            Decided(
                *(Kind.READING, key, self.case.paper, each.label),
                {"typed": each.name, "text": text, "proposed": each.text, "is_scanned": True},
            )
            for each in parts
        )
        return desk_press(self.room.record.desk.add(who, decided))
