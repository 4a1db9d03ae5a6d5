"""What a build does besides, in a folder where papers have been issued."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from statquiz.commands.links import write_links
from statquiz.commands.revising_tries import TryReviser, check_retry_stays
from statquiz.commands.standing_files import standing_files
from statquiz.execution.progress import tracked
from statquiz.grading.instructor_tables import check_rows_stay_put
from statquiz.papers.blueprint import Blueprint, Seat
from statquiz.papers.changes import changes
from statquiz.papers.paper import Student
from statquiz.papers.revision import check_fit, edited_exercises, revise
from statquiz.phrases import counted, first_few
from statquiz.roster.directory import describe
from statquiz.roster.seating import Seating
from statquiz.storage.codec import Sources
from statquiz.storage.ledger import Ledger, PackedPaper
from statquiz.storage.migrations import open_record
from statquiz.storage.spool import Spool


def carry_class_over(
    earlier: Ledger, blueprint: Blueprint, seating: Seating, resitting: Sequence[Student]
) -> None:
    """Keep the times that have passed, and refuse a class in which rows would change hands."""
    seating.keep_past_times(earlier.class_list, blueprint.quiz.schedule)
    check_rows_stay_put(earlier.folder, earlier.class_list, seating.class_list, resitting)


def revise_papers(
    earlier: Ledger, blueprint: Blueprint, seating: Seating, papers: Spool
) -> list[str]:
    """Add to `papers` those that corrections change; give a line for each kind of change."""
    old = earlier.blueprint
    check_fit(old, blueprint)
    check_retry_stays(earlier, blueprint)
    edited = edited_exercises(old, blueprint)
    counts: Counter[str] = Counter()
    flaws: dict[str, list[str]] = {}
    current = {seat.code for seat in earlier.seats()}
    for seat in tracked(seating.issued, "Revising papers", len(seating.issued)):
        if not edited and seat == earlier.class_list.by_code[seat.code]:
            continue
        before = earlier.paper(seat.code)
        if seat.code not in current:  # A make-up has replaced it, so only its name is kept up.
            papers.add(PackedPaper.of(replace(before, student=seat.student)))
            continue
        after, found = revise(before, seat, old, blueprint, edited)
        for flaw in dict.fromkeys(f"{each.place}: {each.problem}" for each in found):
            flaws.setdefault(flaw, []).append(describe(seat.student) if seat.student else seat.code)
        if after != before:
            papers.add(PackedPaper.of(after))
            counts.update(changes(before, after))
    seating.notes += [
        f"{flaw} on {counted(len(whose), 'paper')}, as issued: {first_few(whose)}."
        " Issued numbers never change, so look at that answer yourself if it matters."
        for flaw, whose in flaws.items()
    ]
    return [f"{change} on {counted(count, 'paper')}" for change, count in counts.items()]


def left_standing(earlier: Ledger, sources: Sources, revised: Spool) -> dict[str, str]:
    """The `standing_files` of the papers that are not revised, if only the class has changed."""
    if replace(sources, enrolment=earlier.sources.enrolment) != earlier.sources:
        return {}
    changed = {seat.code for seat in revised.seats}
    return {code: lines for code, lines in standing_files(earlier).items() if code not in changed}


def save_with_tries(
    earlier: Ledger, blueprint: Blueprint, sources: Sources, papers: Spool
) -> list[str]:
    """Save the papers and the later tries that corrections change; give a line for each change."""
    tries = TryReviser(earlier, blueprint)
    earlier.save(sources, papers, chain(list(tries.revised()), tries.revised()))
    return tries.changes


def on_links(ledger: Ledger, new: Sequence[Seat]) -> list[str]:
    """In a quiz that has been served, a late student has a link at once."""
    if not ledger.folder.links.exists():
        return []
    with open_record(ledger) as record:
        is_served = write_links(ledger, record)
    is_news = is_served and any(seat.student and not seat.sitting for seat in new)
    return [f"The new students' links are in {ledger.folder.links}."] if is_news else []
