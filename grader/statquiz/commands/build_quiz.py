"""Building one quiz: a paper for each student, or corrections to those that were issued."""

from __future__ import annotations

import hashlib
import secrets
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

from statquiz.answers.form import Form
from statquiz.authoring.course import MOST_VERSIONS
from statquiz.authoring.exercise import PartRule
from statquiz.authoring.source import Source
from statquiz.commands.blueprints import outdated, read_blueprint, tried, way_to
from statquiz.commands.build_notes import (
    on_code,
    on_fixed_questions,
    on_language,
    on_last_try,
    on_sections,
)
from statquiz.commands.issuing import (
    Rendered,
    render,
    write_papers,
)
from statquiz.errors import AuthorError, InputError, LedgerError, Place
from statquiz.execution.workers import Workers
from statquiz.files.in_use import check_closed
from statquiz.files.locks import claimed
from statquiz.files.writing import check_ours
from statquiz.papers.blueprint import Blueprint, Seat, in_groups
from statquiz.render.paper import CODE_FORMATS
from statquiz.roster.class_list import Enrolment
from statquiz.roster.reading import Roster
from statquiz.roster.seating import Seating
from statquiz.storage.codec import SOURCES, Sources
from statquiz.storage.exports import Export, stale_exports
from statquiz.storage.folder import QuizFolder, check_unseen
from statquiz.storage.ledger import Ledger, PackedPaper, open_blueprint
from statquiz.storage.spool import spooling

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
            from statquiz.commands import build_again  # It brings in the record and much else.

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
        notes += on_sections(blueprint, seating.class_list)
        if earlier:
            build_again.carry_class_over(earlier, blueprint, seating, resitting)
        options = {name: getattr(issued, name) for name in given} if issued else {}
        options |= {name: value for name, value in given.items() if value is not None}
        options |= {"quiz_file": way_to(quiz, folder.root), "enrolment": seating.enrolment}
        sources = replace(Sources.of(blueprint), **options)
        # From here on it is the one that the workers open, so each exercise is read only once.
        blueprint = tried(open_blueprint(SOURCES.pack(sources)), issued)
        if CODE_FORMATS.intersection(sources.formats):
            _check_function_names(blueprint)
        with spooling() as papers:
            changed, ready, standing = [], {}, {}
            if earlier:
                changed = build_again.revise_papers(earlier, blueprint, seating, papers)
            if earlier and seating.new:
                standing = build_again.left_standing(earlier, sources, papers)
            for packed, rendered in _drawn(blueprint, sources, seating.new, workers):
                papers.add(packed)
                if rendered:
                    ready[packed.seat.code] = rendered
            ledger = earlier or _first_ledger(folder, stack)
            if earlier:
                changed += build_again.save_with_tries(earlier, blueprint, sources, papers)
            else:
                ledger.save(sources, papers)
        notes += on_fixed_questions(blueprint) + on_last_try(blueprint.quiz)
        notes += write_papers(ledger, workers, ready, standing)
        notes += on_language(blueprint, sources.formats) + on_code(blueprint, sources.formats)
        if earlier:
            notes += build_again.on_links(earlier, seating.new)
        seats, unnamed = len(ledger.seats()), len(ledger.class_list.versions)
        left = sum(ledger.class_list.has_left(s.student) for s in ledger.seats() if s.student)
    points = round(sum(blueprint.points(slot) * slot.pick for slot in blueprint.quiz.slots), 4)
    reported = (tuple(changed), tuple(notes), stale_exports(folder), sources.formats)
    return Built(folder.root, seats, len(seating.new), unnamed, points, *reported, left=left)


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
    files = render(formats, papers) if formats else [None] * len(papers)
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
