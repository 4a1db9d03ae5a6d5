"""`--format pdf`: each paper, each key, and one file for the printer."""

from __future__ import annotations

import io
from functools import partial
from pathlib import Path

from pypdf import PdfReader, PdfWriter

from statquiz.intake.directory import describe
from statquiz.ledger import Ledger, open_paper
from statquiz.render.paper import FORMATS, PRINT_FILE
from statquiz.workflows.folders import write
from statquiz.workflows.parallel import Workers


def print_papers(ledger: Ledger, folder: Path, workers: Workers) -> list[str]:
    """Write the PDFs, and say whose names could not be printed."""
    seats, keys = ledger.seats(), folder / "private" / "keys"
    keys.mkdir(exist_ok=True)
    setter = partial(_set, ledger.sources.page_size, ledger.sources.large_print)
    bodies = (ledger.body(seat.code) for seat in seats)
    made = workers.map(setter, bodies, len(seats), "Setting PDFs", is_slow=True)
    whole, notes = PdfWriter(), []
    for (paper, key, name), seat in zip(made, seats, strict=True):
        write(folder / "papers" / seat.code / FORMATS["pdf"], paper)
        write(keys / f"{seat.code}.pdf", key)
        # Unless it is strict, the reader looks over every object for damage to repair.
        for page in PdfReader(io.BytesIO(paper), strict=True).pages:
            whole.add_page(page)
        if len(whole.pages) % 2:  # Printed on both sides, the next paper starts a fresh sheet.
            whole.add_blank_page()
        if seat.student and seat.student.name not in name:
            notes.append(
                f"No font here can print the name of {describe(seat.student)}, so the PDF leaves"
                " it out. Install one that can, such as Noto Sans CJK, and build again."
            )
    content = io.BytesIO()
    whole.write(content)
    write(folder / "private" / PRINT_FILE, content.getvalue())
    return notes


def _set(page_size: str, large_print: bool, body: bytes) -> tuple[bytes, bytes, str]:
    # Imported in the worker: a process that has loaded Typst can no longer fork any.
    from statquiz.render.pdf.document import Layout, key_pdf, paper_pdf, printed_name

    paper, layout = open_paper(body), Layout(page_size, large_print)
    return paper_pdf(paper, layout), key_pdf(paper, layout), printed_name(paper)
