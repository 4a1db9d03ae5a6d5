"""Giving papers to those who joined a course from its learning system, and dropping leavers.

Unlike `build`, this reads no quiz, exercise or roster file. It can start at any moment, when a
student first opens a quiz, and must not take in a half-made edit.
"""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from statquiz.commands.course_links import write_course_links
from statquiz.commands.course_roster import fullest
from statquiz.commands.issuing import write_papers
from statquiz.commands.standing_files import standing_files
from statquiz.execution.workers import Workers
from statquiz.files.locks import claimed
from statquiz.grading.instructor_tables import check_rows_stay_put
from statquiz.papers.blueprint import Seat, in_groups
from statquiz.papers.paper import Student
from statquiz.roster.amending import amended, as_issued
from statquiz.roster.class_list import ClassList
from statquiz.roster.reading import Roster
from statquiz.roster.seating import Seating
from statquiz.storage.course import open_course
from statquiz.storage.ledger import Ledger, PackedPaper
from statquiz.storage.lti import class_changes
from statquiz.storage.spool import spooling


def enrol(path: Path) -> int:
    """Bring every quiz's class up to date, and say how many papers were drawn."""
    with open_course(path) as opened, ExitStack() as stack:
        for ledger in opened.ledgers.values():
            stack.enter_context(claimed(ledger.folder.private))
            ledger.forget()
        listed = fullest(each.class_list for each in opened.ledgers.values())
        joined, dropped = (
            [as_issued(each, listed) for each in students]
            for students in class_changes(opened.folder)
        )
        standing = {name: standing_files(ledger) for name, ledger in opened.ledgers.items()}
        new = {name: _enrol_in(ledger, joined, dropped) for name, ledger in opened.ledgers.items()}
        write_course_links(opened)  # The newcomers can start now, while the files are written.
        for name, seats in new.items():
            if seats:
                write_papers(opened.ledgers[name], Workers(1), {}, standing[name])
    return sum(map(len, new.values()))


def seating_after(
    listed: ClassList, joined: Sequence[Student], dropped: Sequence[Student]
) -> Seating:
    """A quiz's class with these changes. Raises `InputError` where `build` would have a doubt."""
    present = Roster(tuple(listed.present.values()), ())
    seating = Seating([*listed.by_code.values()], listed.enrolment)
    in_hall = len(listed.versions) == len(listed.seats)
    seating.enrol(amended(present, listed, joined, dropped), (), in_hall=in_hall, is_whole=True)
    return seating


def _enrol_in(ledger: Ledger, joined: Sequence[Student], dropped: Sequence[Student]) -> list[Seat]:
    listed, blueprint = ledger.class_list, ledger.blueprint
    seating = seating_after(listed, joined, dropped)
    seating.keep_past_times(listed, blueprint.quiz.schedule)
    check_rows_stay_put(ledger.folder, listed, seating.class_list, ())
    with spooling() as papers:
        for seats in in_groups(seating.new):
            for paper in blueprint.papers(seats):
                papers.add(PackedPaper.of(paper))
        ledger.save(replace(ledger.sources, enrolment=seating.enrolment), papers)
    return seating.new
