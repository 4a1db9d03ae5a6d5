"""Writing the issued papers, in the formats asked for, and the instructor's tables of them."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from statquiz.errors import InputError, suggest
from statquiz.intake.programs import is_untouched
from statquiz.intake.sheet import read_sheet
from statquiz.ledger import Ledger, open_paper
from statquiz.render.paper import FORMATS, PRINT_FILE, paper_files
from statquiz.render.sheet import SHEET_FILE
from statquiz.reports.issue import key_csv, key_lines, papers_csv
from statquiz.text import decode
from statquiz.workflows.folders import write
from statquiz.workflows.parallel import Workers

NOTEBOOK_FILE = FORMATS["notebook"]


def chosen_formats(formats: str | Iterable[str]) -> tuple[str, ...]:
    words = formats.replace(",", " ").split() if isinstance(formats, str) else formats
    chosen = tuple(dict.fromkeys(word.lower() for word in words))
    for word in chosen or ("",):
        if word not in FORMATS:
            raise InputError(f"There is no format `{word}`.", suggest(word, FORMATS, "formats"))
    return chosen


def chosen_page_size(size: str) -> str:
    if size.lower() not in ("letter", "a4"):
        raise InputError(f"There is no page size `{size}`.", "Give `letter` or `a4`.")
    return size.lower()


def publish(ledger: Ledger, folder: Path, workers: Workers) -> list[str]:
    """Write every paper from the ledger, which also finishes a build that was cut short.

    `papers.csv` is removed first and written last, so that such a build does not look complete.
    Gives notes for the instructor.
    """
    seats, formats, private = ledger.seats(), ledger.sources.formats, folder / "private"
    for name in ("papers.csv", "key.csv", PRINT_FILE):
        (private / name).unlink(missing_ok=True)
    bodies = (ledger.body(seat.code) for seat in seats)
    made = workers.map(partial(_files, formats), bodies, len(seats), "Writing papers")
    key, notes = [], []
    for (files, lines), seat in zip(made, seats, strict=True):
        own = folder / "papers" / seat.code
        own.mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            if not _is_written_on(own / name):
                write(own / name, content)
        for name in (FORMATS[each] for each in FORMATS if each not in formats):
            if not _is_written_on(own / name):
                (own / name).unlink(missing_ok=True)
        key.append(lines)
    if "pdf" in formats:
        from statquiz.workflows.printing import print_papers

        notes = print_papers(ledger, folder, workers)
    write(private / "key.csv", key_csv(key))
    write(private / "papers.csv", papers_csv(seats, ledger.sources.base_url))
    return notes


def _files(formats: tuple[str, ...], body: bytes) -> tuple[dict[str, bytes], str]:
    paper = open_paper(body)
    return paper_files(paper, formats), key_lines(paper)


def _is_written_on(path: Path) -> bool:
    """Whether something was typed into a sheet, or a notebook was run, where it lies."""
    if path.name not in (SHEET_FILE, NOTEBOOK_FILE) or not path.exists():
        return False
    if path.name == NOTEBOOK_FILE:
        return not is_untouched(path.read_bytes())
    sheet = read_sheet(decode(path.read_bytes()))
    return bool(sheet.answers or sheet.student or sheet.problems)
