"""What waits for the instructor in one quiz, in the order that the review queue brings it up."""

from __future__ import annotations

from dataclasses import dataclass, field

from statquiz.causes import Cause, Why
from statquiz.grading.appeals import Appeal, open_appeals
from statquiz.grading.fates import ABOUT_SCANS
from statquiz.grading.handwriting import is_marked_by_hand
from statquiz.grading.work import Work
from statquiz.roster.directory import describe
from statquiz.web.class_marks import StudentMarks
from statquiz.web.classroom import Classroom
from statquiz.web.instructor.desk import Desk
from statquiz.web.instructor.held import appealed_part, first_hold, held_score
from statquiz.web.instructor.matter import Matter
from statquiz.web.instructor.whose_file import nobodys_file


@dataclass(frozen=True, slots=True)
class Waiting:
    """A line of the queue. `at` names it within the quiz that has this name in its course."""

    quiz: str
    at: str
    title: str
    cause: Cause | Appeal


@dataclass(slots=True)
class QuizQueue:
    """Besides its `lines`, scores may wait for scans, for essays to be marked or code to run."""

    lines: list[Waiting] = field(default_factory=list)
    has_scans: bool = False
    to_mark: int = 0
    to_run: int = 0
    faults: list[str] = field(default_factory=list)


def quiz_queue(name: str, desk: Desk) -> QuizQueue:
    """Files that are nobody's come first, since one may be the work that a student lacks."""
    room, everyone = desk.room, desk.marks.current()
    state, is_essay = room.state, dict[str, bool]()
    queue = QuizQueue(faults=[str(each) for each in state.tables.faults])
    queue.has_scans = bool(state.scanned.unplaced)
    for work in _nobodys(room):
        assert work.doubt
        queue.lines.append(Waiting(name, f"file:{work.receipt}", work.source, work.doubt))
    if state.tables.are_overrides_faulty:  # That holds everyone, and may hide what settles them.
        return queue
    for id, each in everyone.items():
        if not each.result.holds:
            continue
        cause = first_hold(each.result).cause
        if cause.why is Why.MAY_BE_THEIRS:
            continue  # The sheet's own line settles it.
        if each.is_waiting:
            queue.to_run += 1
        elif cause.why in (*ABOUT_SCANS, Why.PAGES_UNPLACED):
            queue.has_scans |= cause.why in ABOUT_SCANS
        elif cause.why is Why.UNMARKED and _are_essays(room, each, cause, is_essay):
            queue.to_mark += 1
        else:
            queue.lines.append(Waiting(name, f"student:{id}", describe(each.case.student), cause))
    with room.lock:
        appeals = open_appeals(room.record.desk, state.class_list)
    queue.lines += [Waiting(name, f"appeal:{a.number}", describe(s), a) for s, a in appeals]
    return queue


def matter_at(room: Classroom, at: str, reply: str = "") -> Matter | None:
    """The matter of a line as it stands now, unless it is settled. Needs the room's lock."""
    (kind, _, name), state = at.partition(":"), room.state
    if kind == "student" and name in state.students:
        return held_score(room, state.students[name])
    if kind == "file":
        return next((nobodys_file(state, w) for w in _nobodys(room) if w.receipt == name), None)
    for student, appeal in open_appeals(room.record.desk, state.class_list):
        if at == f"appeal:{appeal.number}":
            return appealed_part(room, student, appeal, reply)
    return None


def _nobodys(room: Classroom) -> list[Work]:
    """The files that are no student's, without scanned pages, which are settled under Scans."""
    state = room.state
    scans = {scan.receipt for page in state.scanned.unplaced for scan in page.scans}
    return [w for w in state.sorted.unowned if w.doubt and not w.retired and w.receipt not in scans]


def _are_essays(room: Classroom, own: StudentMarks, cause: Cause, known: dict[str, bool]) -> bool:
    """Whether the unmarked parts are always marked by hand. `known` has those seen so far."""
    labels = cause.details[0].split(", ")
    for label in (each for each in labels if own.items[each] not in known):
        with room.lock:
            _, part = room.ledger.paper(own.result.paper).part(label)
        known[own.items[label]] = is_marked_by_hand(part)
    return all(known[own.items[each]] for each in labels)
