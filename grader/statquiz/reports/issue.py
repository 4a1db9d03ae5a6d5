"""The instructor's private tables of what was issued."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from statquiz.papers.blueprint import Seat
from statquiz.papers.paper import Paper, Student
from statquiz.reports.spreadsheet import to_csv

_NOBODY = Student("")


def paper_url(base_url: str, code: str) -> str:
    return f"{base_url.rstrip('/')}/{code}/quiz.html"


def papers_csv(seats: Sequence[Seat], base_url: str) -> bytes:
    numbered = any(seat.version for seat in seats)
    header = ["student", "name", "email", "paper"]
    header += ["version"] * numbered + ["url"] * bool(base_url)
    rows = []
    for seat in seats:
        student = seat.student or _NOBODY
        version = [str(seat.version or "")] * numbered
        url = [paper_url(base_url, seat.code)] if base_url else []
        rows.append([student.id, student.name, student.email, seat.code, *version, *url])
    return to_csv(header, rows)


def key_rows(paper: Paper) -> Iterator[tuple[str, ...]]:
    student = (paper.student or _NOBODY).id
    for question in paper.questions:
        for part in question.parts:
            yield (student, paper.code, part.label, question.exercise, part.name, part.answer)


def key_csv(rows: Iterable[tuple[str, ...]]) -> bytes:
    return to_csv(("student", "paper", "label", "exercise", "part", "answer"), rows)
