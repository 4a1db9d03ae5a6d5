"""The command: its options, its table and its exit status."""

from __future__ import annotations

import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import click

from benchmarks.fairness.handwriting import to_digits
from benchmarks.fairness.sitting import examine
from benchmarks.fairness.tallies import Student, Tallies
from statquiz.authoring.exercise_reader import read_exercise
from statquiz.authoring.library import BANK, Library
from statquiz.errors import AuthorError


def table(tallies: Tallies) -> str:
    """Markdown: honest answers that lost a point, then mistaken answers that were accepted."""
    lines = []
    for honest, who, what in ((True, "Honest", "rejected"), (False, "Mistaken", "accepted")):
        lines += ["", f"| {who} student | Answers | statquiz {what} | 1% tolerance {what} |"]
        lines.append("|-|-:|-:|-:|")
        for student in (each for each in Student if each.honest == honest):
            answers, *unfair = tallies.totals(c for c in tallies.answers if c.student is student)
            cells = [f"{n:,} ({to_digits(100 * n / answers, 2):f}%)" if n else "0" for n in unfair]
            lines.append(f"| {student.value} | {answers:,} | {' | '.join(cells)} |")
    return "\n".join(lines)


def measure(library: Library, variants: int, id: str) -> Tallies:
    tallies, start = Tallies(), time.process_time()
    try:
        examine(read_exercise(library.files(id)), variants, tallies)
    except AuthorError as error:
        tallies.gaps.append(f"{id}: {error}")
    except Exception as error:  # A model solution is any Python; the others must still run.
        tallies.gaps.append(f"{id}: {error!r}")
    click.echo(f"{id}: {time.process_time() - start:.1f} s of CPU", err=True)
    return tallies


@click.command()
@click.argument("ids", nargs=-1)
@click.option("--variants", type=click.IntRange(1), default=1000, show_default=True)
@click.option("--jobs", type=click.IntRange(1), default=1, help="Exercises to run at once.")
@click.option(
    "--course",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    default=BANK,
    help="A course folder whose own exercises to use, in place of the bank.",
)
def main(ids: tuple[str, ...], variants: int, jobs: int, course: Path) -> None:
    """Mark simulated students on the exercises IDS, or on all. Exits 1 if the marking is unfair."""
    library, tallies = Library(course), Tallies()
    with ProcessPoolExecutor(jobs) as pool:
        each = pool.map if jobs > 1 else map
        for found in each(partial(measure, library, variants), ids or library.own or library.paths):
            tallies.add(found)
    click.echo(table(tallies))
    faults = tallies.faults()
    click.echo("\n" + ("\n".join(f"FAULT {fault}" for fault in faults) or "No faults."))
    raise SystemExit(1 if faults else 0)
