"""Building one quiz: a paper for each student, or corrections to those that were issued."""

from __future__ import annotations

import hashlib
import secrets
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

from statquiz.answers import KINDS
from statquiz.answers.form import Form
from statquiz.authoring.course import MOST_VERSIONS
from statquiz.authoring.exercise import PartRule
from statquiz.authoring.source import Source
from statquiz.commands.blueprints import outdated, read_blueprint, tried, way_to
from statquiz.commands.issuing import (
    Rendered,
    render,
    write_papers,
)
from statquiz.commands.links import write_links
from statquiz.commands.revising_tries import (
    TryReviser,
    check_retry_stays,
    on_fixed_questions,
    on_last_try,
)
from statquiz.commands.standing_files import standing_files
from statquiz.errors import AuthorError, InputError, LedgerError, Place, suggest
from statquiz.execution.isolation import why_not_isolated
from statquiz.execution.job import NotRun
from statquiz.execution.progress import tracked
from statquiz.execution.r_installation import installed_r
from statquiz.execution.supervisor import isolate
from statquiz.execution.workers import Workers
from statquiz.files.in_use import check_closed
from statquiz.files.locks import claimed
from statquiz.files.writing import check_ours
from statquiz.grading.instructor_tables import check_rows_stay_put
from statquiz.papers.blueprint import Blueprint, Seat, in_groups
from statquiz.papers.changes import changes
from statquiz.papers.revision import check_fit, edited_exercises, revise
from statquiz.phrases import counted, first_few
from statquiz.render.paper import CODE_FORMATS, R_FORMATS
from statquiz.render.sentences import for_instructor
from statquiz.roster.class_list import ClassList, Enrolment
from statquiz.roster.directory import describe
from statquiz.roster.reading import Roster
from statquiz.roster.seating import Seating
from statquiz.storage.codec import SOURCES, Sources
from statquiz.storage.exports import Export, stale_exports
from statquiz.storage.folder import QuizFolder, check_unseen
from statquiz.storage.ledger import Ledger, PackedPaper, open_blueprint
from statquiz.storage.migrations import open_record
from statquiz.storage.spool import Spool, spooling

# Nothing is written before the ledger is saved. Until then the pages of so many papers wait in
# memory. A larger class is read back from the ledger, as are notebooks that hold pictures.
_MOST_HELD = 3_000

_Drawn = tuple[PackedPaper, Rendered | None]


@dataclass(frozen=True, slots=True)
class Built:
    """`papers` counts all in the folder, `added` the new ones, `versions` those with no name.

    `changes` are to the earlier ones. `stale` are the exports that no longer match the folder.
    `left` counts the papers of students who have left the course.
    For a course, these are of all its quizzes together, and `quizzes` has each by name.
    """

    folder: Path
    papers: int
    added: int
    versions: int
    points: float
    changes: tuple[str, ...]
    notes: tuple[str, ...]
    stale: tuple[Export, ...]
    formats: tuple[str, ...]
    quizzes: dict[str, Built] = field(default_factory=dict)
    left: int = 0


@dataclass(frozen=True, slots=True)
class Request:
    """The arguments of `build`. `options` are those that a ledger keeps, or None if not given."""

    options: dict[str, Any]
    versions: int | None
    seed: str | int | None
    id_column: str | None
    update_bank: bool
    reissue: tuple[str, ...]
    make_up: int
    same_person: tuple[str, ...]
    jobs: int | None
    name_in_course: str = ""


def build_quiz(quiz: Path, out: Path, listed: Roster | None, request: Request) -> Built:
    """Build one quiz into `out`, for the students who are `listed` or as numbered versions."""
    folder, again, versions = QuizFolder(out), Ledger.exists(out), request.versions
    _check_request(folder, listed, versions, again=again)
    workers = Workers(request.jobs)
    given = request.options | {"name_in_course": request.name_in_course or None}
    with ExitStack() as stack:
        earlier, seating = None, Seating([], Enrolment())
        if again:
            stack.enter_context(claimed(folder.private))
            check_closed(folder.replaced())
            earlier = stack.enter_context(Ledger(out))
            seating = Seating([*earlier.class_list.by_code.values()], earlier.sources.enrolment)
        notes, issued = seating.notes, earlier.sources if earlier else None
        blueprint = read_blueprint(
            quiz, _seed(request.seed, earlier, quiz), issued, update_bank=request.update_bank
        )
        if issued and (newer := outdated(blueprint, quiz)):
            notes.append(f"The bank has changed {', '.join(newer)}. `--update-bank` takes that in.")
        if listed:
            notes += listed.notes
            in_hall, is_whole = versions is not None, bool(request.name_in_course)
            seating.enrol(listed, request.same_person, in_hall=in_hall, is_whole=is_whole)
        seating.add_versions(versions or 0)
        resitting = seating.add_make_ups(request.reissue, request.make_up)
        notes += _on_sections(blueprint, seating.class_list)
        if earlier:
            seating.keep_past_times(earlier.class_list, blueprint.quiz.schedule)
            check_rows_stay_put(folder, earlier.class_list, seating.class_list, resitting)
        options = {name: getattr(issued, name) for name in given} if issued else {}
        options |= {name: value for name, value in given.items() if value is not None}
        options |= {"quiz_file": way_to(quiz, folder.root), "enrolment": seating.enrolment}
        sources = replace(Sources.of(blueprint), **options)
        # From here on it is the one that the workers open, so each exercise is read only once.
        blueprint = tried(open_blueprint(SOURCES.pack(sources)), issued)
        if CODE_FORMATS.intersection(sources.formats):
            _check_function_names(blueprint)
        with spooling() as papers:
            changed = _revise(earlier, blueprint, seating, papers) if earlier else []
            ready, standing = {}, {}
            if earlier and seating.new and _is_the_same_quiz(earlier.sources, sources):
                standing = standing_files(earlier)
                for revised in papers.seats:
                    standing.pop(revised.code, None)
            for packed, rendered in _drawn(blueprint, sources, seating.new, workers):
                papers.add(packed)
                if rendered:
                    ready[packed.seat.code] = rendered
            ledger = earlier or _first_ledger(folder, stack)
            if earlier:
                tries = TryReviser(earlier, blueprint)
                ledger.save(sources, papers, chain(list(tries.revised()), tries.revised()))
                changed += tries.changes
            else:
                ledger.save(sources, papers)
        notes += on_fixed_questions(blueprint) + on_last_try(blueprint.quiz)
        notes += write_papers(ledger, workers, ready, standing)
        notes += _on_language(blueprint, sources.formats)
        notes += _on_code(blueprint, sources.formats) + _on_links(ledger, seating.new)
        seats, unnamed = len(ledger.seats()), len(ledger.class_list.versions)
        left = sum(ledger.class_list.has_left(s.student) for s in ledger.seats() if s.student)
    points = round(sum(blueprint.points(slot) * slot.pick for slot in blueprint.quiz.slots), 4)
    reported = (tuple(changed), tuple(notes), stale_exports(folder), sources.formats)
    return Built(folder.root, seats, len(seating.new), unnamed, points, *reported, left=left)


def _is_the_same_quiz(issued: Sources, sources: Sources) -> bool:
    """Whether the files and options are as they were, whoever is in the class."""
    return replace(sources, enrolment=issued.enrolment) == issued


def _on_sections(blueprint: Blueprint, listed: ClassList) -> list[str]:
    """Refuse a misspelt section, whose students would get the wrong times."""
    schedule = blueprint.quiz.schedule
    if not schedule.sections:
        return []
    present = listed.present.values()
    found = {each: schedule.sections_among(listed.sections_of(each)) for each in present}
    if not (outside := [each for each in present if not found[each]]):
        return []
    for name in schedule.sections:
        if not any(name in names for names in found.values()):
            known = {each for student in outside for each in listed.sections_of(student)[:1]}
            mend = suggest(name, known, "sections") if known else "Give it a column `section`."
            problem = f"Nobody on the roster is in the section `{name}`."
            raise AuthorError(problem, mend, schedule.places[name])
    who = first_few([describe(each) for each in outside])
    return [f"In none of the quiz's `sections`, so its own `opens` and `due` hold: {who}."]


def _on_links(ledger: Ledger, new: Sequence[Seat]) -> list[str]:
    """In a quiz that has been served, a late student has a link at once."""
    if not ledger.folder.links.exists():
        return []
    with open_record(ledger) as record:
        is_served = write_links(ledger, record)
    is_news = is_served and any(seat.student and not seat.sitting for seat in new)
    return [f"The new students' links are in {ledger.folder.links}."] if is_news else []


def _drawn(
    blueprint: Blueprint, sources: Sources, seats: Sequence[Seat], workers: Workers
) -> Iterable[_Drawn]:
    groups = in_groups(seats)
    exercises = (blueprint.plan(id).exercise for id in blueprint.files)
    has_pictures = blueprint.pictures or any(e.figures or e.files.pictures for e in exercises)
    is_heavy = has_pictures and CODE_FORMATS.intersection(sources.formats)
    can_hold = len(seats) <= _MOST_HELD and not is_heavy
    draw = partial(_draw, SOURCES.pack(sources), sources.formats if can_hold else ())
    return chain.from_iterable(workers.map(draw, groups, len(groups), "Drawing papers"))


def _draw(sources: bytes, formats: tuple[str, ...], seats: Sequence[Seat]) -> list[_Drawn]:
    papers = open_blueprint(sources).papers(seats)
    files = [render(formats, paper) if formats else None for paper in papers]
    # Each paper is let go as soon as it is packed, while it is still in the processor's cache.
    return [(PackedPaper.of(papers.pop(0)), each) for each in files]


def _check_function_names(blueprint: Blueprint) -> None:
    """In a notebook, the later of two functions of one name would be marked for both."""
    first: dict[str, PartRule] = {}
    for id in blueprint.files:
        for part in blueprint.plan(id).exercise.parts.values():
            name = Form(part.kind, signature=part.signature).function
            if name and first.setdefault(name, part) is not part:
                problem = f"A notebook can hold only one function `{name}`."
                mend = f"Rename this one, or that in {first[name].place}."
                raise AuthorError(problem, mend, part.place)


def _on_language(blueprint: Blueprint, formats: Sequence[str]) -> list[str]:
    """A reminder, unless a notebook beside the R document shows that both languages are meant."""
    if R_FORMATS.isdisjoint(formats) or "notebook" in formats or blueprint.quiz.language == "r":
        return []
    return [
        "The documents are in R, but code boxes and worked solutions are in Python."
        " To have those in R too, add `language: r` to the quiz and build again."
    ]


def _on_code(blueprint: Blueprint, formats: Sequence[str]) -> list[str]:
    """A warning, before anyone answers, if this machine could not run what comes back."""
    parts = (p for id in blueprint.files for p in blueprint.plan(id).exercise.parts.values())
    if not (CODE_FORMATS.intersection(formats) or any(KINDS[p.kind].runs_code for p in parts)):
        return []
    causes = [] if isolate() else [why_not_isolated()]
    if blueprint.quiz.language == "r" or R_FORMATS.intersection(formats):
        try:
            installed_r()
        except NotRun as error:
            causes.append(error.cause)
    return [for_instructor(each) for each in causes]


def _check_request(
    folder: QuizFolder, listed: Roster | None, versions: int | None, *, again: bool
) -> None:
    if not (listed or versions is not None or again):
        raise InputError(
            "Say whom the papers are for.",
            "Give `--roster FILE` for a paper each, or `--versions N` for an exam hall.",
        )
    if versions is not None and not 1 <= versions <= MOST_VERSIONS:
        raise InputError(f"`--versions` goes from 1 to {MOST_VERSIONS:,}, not {versions}.")
    check_unseen(folder.root)
    if not again:
        check_ours(folder.root, (folder.papers.name, folder.private.name), folder.marker)
        if folder.papers_table.exists() or any(folder.papers.glob("*")):
            raise LedgerError(
                "Papers were issued here, but their ledger is missing or empty.",
                "Restore private/ledger.sqlite from a backup, or build into a new folder.",
                Place(str(folder.root)),
            )


def _seed(seed: str | int | None, earlier: Ledger | None, quiz: Path) -> str:
    """A given seed is joined to the quiz file, or a practice quiz would hold an exam's answers."""
    if earlier is None:
        if seed is None:
            return secrets.token_hex(16)
        return f"{seed}\n{hashlib.sha256(Source.read(quiz).text.encode()).hexdigest()}"
    if seed is not None and str(seed) != earlier.sources.seed.partition("\n")[0]:
        raise LedgerError(
            "The papers here were drawn with another seed, and issued values never change.",
            "Leave out `--seed`, or build into a new folder.",
            Place(str(earlier.folder.root)),
        )
    return earlier.sources.seed


def _first_ledger(folder: QuizFolder, stack: ExitStack) -> Ledger:
    folder.private.mkdir(mode=0o700, parents=True, exist_ok=True)
    stack.enter_context(claimed(folder.private))
    if Ledger.exists(folder.root):
        problem = "Another build has just issued papers here."
        raise LedgerError(problem, "Build again to add to them.", Place(str(folder.root)))
    return stack.enter_context(Ledger(folder.root, may_be_empty=True))


def _revise(earlier: Ledger, blueprint: Blueprint, seating: Seating, papers: Spool) -> list[str]:
    """Add to `papers` those that corrections change; give a line for each kind of change."""
    old = earlier.blueprint
    check_fit(old, blueprint)
    check_retry_stays(earlier, blueprint)
    edited = edited_exercises(old, blueprint)
    counts: Counter[str] = Counter()
    flaws: Counter[str] = Counter()
    current = {seat.code for seat in earlier.seats()}
    for seat in tracked(seating.issued, "Revising papers", len(seating.issued)):
        if not edited and seat == earlier.class_list.by_code[seat.code]:
            continue
        before = earlier.paper(seat.code)
        if seat.code not in current:  # A make-up has replaced it, so only its name is kept up.
            papers.add(PackedPaper.of(replace(before, student=seat.student)))
            continue
        after, found = revise(before, seat, old, blueprint, edited)
        flaws.update({f"{flaw.place}: {flaw.problem}" for flaw in found})
        if after != before:
            papers.add(PackedPaper.of(after))
            counts.update(changes(before, after))
    seating.notes += [f"{flaw} on {counted(n, 'paper')}, as issued." for flaw, n in flaws.items()]
    return [f"{change} on {counted(count, 'paper')}" for change, count in counts.items()]
