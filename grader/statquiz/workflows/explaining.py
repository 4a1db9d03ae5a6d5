"""`explain`: what one student's paper accepts in one part, and why."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from statquiz.errors import InputError, suggest
from statquiz.intake.directory import Directory, describe
from statquiz.ledger import Ledger
from statquiz.marking.marker import mark_question
from statquiz.papers.blueprint import Seat
from statquiz.reports.explanation import explanation
from statquiz.workflows.folders import PathLike


def explain(
    folder: PathLike, student: str, label: str, *, answers: Mapping[str, str] | None = None
) -> str:
    """Explain a part such as `1b` for a student (an ID, an email, a name or a paper code).

    With `answers` by label, it also marks the one given for this part, after the earlier ones.
    """
    label = label.strip().lower()
    typed = {key.strip().lower(): text for key, text in (answers or {}).items()}
    with Ledger(Path(folder)) as ledger:
        seat = find_seat(ledger.seats(), str(student))
        paper = ledger.paper(seat.code)
        parts = {part.label: (each, part) for each in paper.questions for part in each.parts}
        for asked in (label, *typed):
            if asked not in parts:
                mend = f"Its labels are {', '.join(parts)}."
                raise InputError(f"This paper has no part `{asked}`.", mend)
        question, part = parts[label]
        marks = {mark.label: mark for mark in mark_question(question, typed, ledger.plan)}
    who = describe(seat.student) if seat.student else f"Version {seat.version}"
    heading = f"{who}, paper {paper.code}, {label}: `{part.name}` of {question.exercise}"
    return explanation(heading, question, part, marks[label] if label in typed else None)


def find_seat(seats: list[Seat], who: str) -> Seat:
    """The seat of the student with this ID, email or name, or of the paper with this code."""
    student = Directory(seat.student for seat in seats if seat.student).find(who)
    found = [seat for seat in seats if student and seat.student == student] or [
        seat
        for seat in seats
        if who.strip().upper() in (seat.code, seat.student and seat.student.name.upper())
    ]
    if len(found) > 1:
        raise InputError(f"{len(found)} students are called {who}.", "Give the ID instead.")
    if not found:
        known = [seat.student.id if seat.student else seat.code for seat in seats]
        raise InputError(f"No paper here is for `{who}`.", suggest(who, known, "papers"))
    return found[0]
