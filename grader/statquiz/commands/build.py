"""`build`: issue the papers of a quiz or of a whole course."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from statquiz.authoring.course import is_course
from statquiz.authoring.library import SUFFIXES
from statquiz.commands.build_quiz import Built as Built
from statquiz.commands.build_quiz import Request, build_quiz
from statquiz.commands.issuing import chosen_formats, chosen_page_size
from statquiz.errors import InputError
from statquiz.files.writing import PathLike, as_paths
from statquiz.phrases import as_names
from statquiz.roster.reading import read_rosters
from statquiz.roster.seating import MAKE_UP_IN_A_HALL


def build(
    quiz: PathLike,
    *,
    out: PathLike | None = None,
    roster: PathLike | Iterable[PathLike] | None = None,
    versions: int | None = None,
    seed: str | int | None = None,
    id_column: str | None = None,
    base_url: str | None = None,
    update_bank: bool = False,
    formats: str | Iterable[str] | None = None,
    page_size: str | None = None,
    large_print: bool | None = None,
    answer_sheet: bool | None = None,
    reissue: str | Iterable[str] = (),
    make_up: int = 1,
    same_person: str | Iterable[str] = (),
    jobs: int | None = None,
) -> Built:
    """Write a paper for each student of the rosters, or so many `versions`, into `out`.

    With both, the rosters' students sit the versions. Building again never changes an issued
    value or label. It adds late students and takes in corrections; a newer bank only with
    `update_bank`. On an error nothing is written. The students in `reissue` get the make-up paper
    with the number `make_up`, unless they have it. `same_person` settles rows of the roster that
    might be someone else. `formats` are any of `html`, `pdf`, `notebook`, `rmd` and `qmd`; they,
    `base_url` and the page's options hold for later builds.

    Given a course file, this builds each of its quizzes for its roster, and needs no `out`.
    """
    given: dict[str, Any] = {
        "base_url": base_url,
        "formats": None if formats is None else chosen_formats(formats),
        "page_size": None if page_size is None else chosen_page_size(page_size),
        "large_print": large_print,
        "answer_sheet": answer_sheet,
    }
    again = (as_names(reissue), make_up, as_names(same_person))
    request = Request(given, versions, seed, id_column, update_bank, *again, jobs)
    rosters = as_paths(roster)
    if is_course(Path(quiz)):
        from statquiz.commands.build_course import build_course

        if out or rosters or versions is not None:
            mend = "Leave out `--out`, `--roster` and `--versions`."
            raise InputError("A course file says itself whom the papers are for, and where.", mend)
        if request.reissue:
            mend = (
                "Build that quiz alone, as in `statquiz build week1.yaml --out week1 --reissue ID`."
                f"\n{MAKE_UP_IN_A_HALL}"
            )
            raise InputError("A make-up paper is for one quiz.", mend)
        return build_course(Path(quiz), request)
    if out is None:
        raise InputError("Say where the papers go.", "Give a folder, as in `--out week1`.")
    _check_not_swapped(Path(quiz), rosters)
    listed = read_rosters(rosters, id_column=id_column) if rosters else None
    return build_quiz(Path(quiz), Path(out), listed, request)


def _check_not_swapped(quiz: Path, rosters: Iterable[Path]) -> None:
    for roster in rosters:
        if roster.suffix.lower() in SUFFIXES and quiz.suffix.lower() not in SUFFIXES:
            raise InputError(
                "The quiz and the roster seem to have changed places.",
                f"Give {roster} first, and {quiz} after `--roster`.",
            )
