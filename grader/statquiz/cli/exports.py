"""The command that takes a quiz to another system."""

from __future__ import annotations

from pathlib import Path

import click

import statquiz
from statquiz.platforms.targets import TARGETS


@click.command()
@click.argument("target", type=click.Choice(list(TARGETS), case_sensitive=False))
@click.argument("folder", metavar="DIR", type=Path)
@click.option("--out", required=True, type=Path, metavar="FILE", help="The file to write.")
def export(target: str, folder: Path, out: Path) -> None:
    """Write a built quiz as one file for an autograder or a learning system."""
    exported = statquiz.export(target, folder, out=out)
    for note in exported.notes:
        click.echo(f"Note: {note}")
    click.echo(f"Wrote {exported.file}. It holds the answers: keep it from students.")
    click.echo(f"\nNext: {exported.next_step}")
