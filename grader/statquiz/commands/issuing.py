"""Writing the issued papers, in the formats asked for, and the instructor's tables of them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from itertools import chain
from pathlib import Path

from statquiz.errors import InputError, suggest
from statquiz.execution.workers import Workers
from statquiz.files.decoding import decode
from statquiz.files.writing import Pieces, write, write_folder
from statquiz.papers.paper import Paper
from statquiz.phrases import counted
from statquiz.render.paper import CODE_FORMATS, FORMATS, pieces_of_each
from statquiz.render.sheet import SHEET_FILE
from statquiz.reports.issue import key_csv, key_lines, papers_csv
from statquiz.storage.ledger import Ledger, open_paper

# Without a page of its own, a web host may list the folder, and with it every paper and name.
_INDEX = (
    '<!DOCTYPE html><html lang="en"><meta charset="utf-8"><meta name="robots" content="noindex">'
    "<title>Your paper</title><p>Open the link that your instructor sent you.</p></html>\n"
)

#: A paper's files by name, and its lines of `key.csv`.
Rendered = tuple[dict[str, Pieces], str]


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


def write_papers(
    ledger: Ledger, workers: Workers, ready: Mapping[str, Rendered], standing: Mapping[str, str]
) -> list[str]:
    """Write every paper from the ledger, which also finishes a build that was cut short.

    `papers.csv` is removed first and written last, so that such a build does not look complete.
    The papers that are `ready`, by code, need not be read back. Those that are `standing`, with
    their lines of `key.csv`, are left as they are. Gives notes for the instructor.
    """
    seats, formats, folder = ledger.seats(), ledger.sources.formats, ledger.folder
    removed: Counter[str] = Counter()
    was_printed = folder.print_file.exists()
    for path in (folder.papers_table, folder.key, folder.print_file):
        path.unlink(missing_ok=True)
    codes = [seat.code for seat in seats if seat.code not in ready and seat.code not in standing]
    stored = workers.map(
        partial(_read_back, formats), map(ledger.body, codes), len(codes), "Writing papers"
    )
    folder.papers.mkdir(exist_ok=True)
    if not folder.papers_index.exists():
        write(folder.papers_index, _INDEX)
    key, notes = dict(standing), []
    for code, (files, lines) in chain(ready.items(), zip(codes, stored, strict=True)):
        removed.update(_write_files(folder.papers / code, files, formats))
        key[code] = lines
    if "pdf" in formats:
        from statquiz.commands.printing import print_papers

        notes = print_papers(ledger, workers, standing)
    else:
        _remove_printed_keys(folder.printed_keys, ledger.class_list.by_code)
    write(folder.key, key_csv(key[seat.code] for seat in seats))
    write(folder.papers_table, papers_csv(seats, ledger.sources.base_url))
    return notes + _on_removed(removed, was_printed=was_printed)


def _remove_printed_keys(keys: Path, codes: Iterable[str]) -> None:
    """They would not follow a correction. Any other file in their folder is left there."""
    if keys.is_dir():
        for code in codes:
            (keys / f"{code}.pdf").unlink(missing_ok=True)
        if not any(keys.iterdir()):
            keys.rmdir()


def _on_removed(removed: Counter[str], *, was_printed: bool) -> list[str]:
    """A note for each format whose files are gone. `removed` counts them by file name."""
    return [
        f"Removed {file} from {counted(removed[file], 'paper')}"
        f"{', and print.pdf and the printed keys' if name == 'pdf' and was_printed else ''},"
        f" since `{name}` is no longer among the formats."
        " To have that back, add it to them and build again."
        for name, file in FORMATS.items()
        if removed[file]
    ]


def render(formats: tuple[str, ...], papers: Sequence[Paper]) -> list[Rendered]:
    return list(zip(pieces_of_each(papers, formats), [*map(key_lines, papers)], strict=True))


def _read_back(formats: tuple[str, ...], body: bytes) -> Rendered:
    return render(formats, [open_paper(body)])[0]


def _write_files(own: Path, files: dict[str, Pieces], formats: tuple[str, ...]) -> set[str]:
    """Write one paper's files, and say which were removed for being of other formats."""
    if not own.exists():
        write_folder(own, files)
        return set()
    present = {path.name for path in own.iterdir()}
    filled = {name for name in present if _is_written_on(own / name)}
    for inner in {name.partition("/")[0] for name in files if "/" in name}:
        (own / inner).mkdir(exist_ok=True)
    for name in files.keys() - filled:
        write(own / name, b"".join(files[name]))
    unwanted = {FORMATS[each] for each in FORMATS if each not in formats} & (present - filled)
    for name in unwanted:
        (own / name).unlink()
    return unwanted


def _is_written_on(path: Path) -> bool:
    """Whether something was typed into a sheet, a notebook or a document where it lies."""
    from statquiz.submissions.formats.programs import is_untouched
    from statquiz.submissions.formats.sheet import read_sheet

    if path.name in (FORMATS[each] for each in CODE_FORMATS):
        return not is_untouched(path.read_bytes())
    if path.name != SHEET_FILE:
        return False
    sheet = read_sheet(decode(path.read_bytes()))
    return bool(sheet.answers or sheet.student or sheet.problems)
