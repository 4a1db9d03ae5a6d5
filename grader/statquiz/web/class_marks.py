"""Every student's result in one served quiz, kept up to date for the instructor's pages."""

from __future__ import annotations

import threading
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from datetime import datetime

from statquiz.grading.result import Case, Result
from statquiz.marking.likeness import likenesses
from statquiz.marking.overrides import item_name
from statquiz.reports.observations import Seen, observe
from statquiz.web.classroom import Classroom


@dataclass(frozen=True, slots=True)
class StudentMarks:
    """A student's case and its result, which may still be `waiting` for code to be run.

    `items` has each part's name on every paper, by its label on this one. `seen` is what the
    report needs, if the marks are sound. `likeness` is, by label, what like answers share.
    """

    case: Case
    result: Result
    is_waiting: bool
    items: dict[str, str]
    seen: list[Seen] | None
    likeness: dict[str, Hashable]


class ClassMarks:
    """Marks a student again only when their case has changed, or a time of theirs has passed."""

    def __init__(self, room: Classroom) -> None:
        self._room, self._lock = room, threading.Lock()
        self._marks: dict[str, StudentMarks] = {}
        self._stamp: object = None
        self._sources = b""
        self._made = room.clock()
        self._next_deadline: datetime | None = None
        self._wanted = threading.Event()

    @property
    def is_warm(self) -> bool:
        """Whether the class has been marked since the last build, so that little is left to do."""
        with self._room.lock:
            return self._sources == self._room.state.ledger.packed_sources

    def current(self) -> dict[str, StudentMarks]:
        """The marks of everyone on the roster by ID, as `grade` would give them now."""
        self._wanted.set()
        return self._brought_up(lambda: None)

    def warm(self, give_way: Callable[[], None]) -> None:
        """Mark ahead of need, and call `give_way` before each student unless a page is waiting."""
        self._wanted.clear()
        self._brought_up(lambda: None if self._wanted.is_set() else give_way())

    def _brought_up(self, pause: Callable[[], None]) -> dict[str, StudentMarks]:
        room = self._room
        with self._lock:
            now = room.clock()
            with room.lock:
                stamp = room.state, room.record.database.changes()
                sources = room.ledger.packed_sources
            is_overtaken = now < self._made or (self._next_deadline and now > self._next_deadline)
            if stamp != self._stamp or is_overtaken:
                known = self._marks if sources == self._sources else {}
                marks = {}
                for case in room.cases():
                    pause()
                    marks[case.student.id] = self._marked(case, known.get(case.student.id), now)
                self._marks = marks
                is_waiting = any(each.is_waiting for each in self._marks.values())
                self._stamp, self._sources, self._made = None if is_waiting else stamp, sources, now
                self._next_deadline = self._first_deadline(now)
            return self._marks

    def _marked(self, case: Case, before: StudentMarks | None, now: datetime) -> StudentMarks:
        is_same_stage = case.policy.stage(self._made) == case.policy.stage(now)
        if before and before.case == case and is_same_stage and not before.is_waiting:
            return before
        done, is_waiting = self._room.marked(case, now)
        paper, result = done.paper, done.result
        items = {p.label: item_name(q.exercise, p.name) for q in paper.questions for p in q.parts}
        seen = observe(paper, result.marks) if result.marks and result.are_marks_sound else None
        likeness = likenesses(paper, result.marks) if result.marks else {}
        return StudentMarks(case, result, is_waiting, items, seen, likeness)

    def _first_deadline(self, now: datetime) -> datetime | None:
        deadlines = (time for each in self._marks.values() for time in each.case.policy.stage_ends)
        return min((each for each in deadlines if each >= now), default=None)
