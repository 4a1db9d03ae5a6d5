"""A class hands in at its deadline, on loopback: `python -m benchmarks.load [--students N]`.

A second round kills the server in the middle, starts it again, and looks for every receipt.
`benchmarks.exam` is the same for drafts.
"""

from __future__ import annotations

import csv
import random
import re
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta, timezone
from http.client import HTTPException
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

import click
import numpy as np

import statquiz
from benchmarks.classes import make_class, simulated_sheets
from benchmarks.sites import running

#: Goes to this computer directly, whatever proxy is set.
OPENER = build_opener(ProxyHandler({}))


def receipt_at(url: str, answers: dict[str, str] | None = None) -> str:
    """Hand in, or else ask again for the last receipt. Empty if none comes."""
    form = urlencode({**answers, "action": "submit"}).encode() if answers else None
    try:
        with OPENER.open(url if form else f"{url}receipt", form, 30) as page:
            found = re.search(r'id="receipt">(\w+)', page.read().decode())
    except (OSError, HTTPException):
        return ""
    return found[1] if found else ""


def links(out: Path) -> list[str]:
    with (out / "private" / "links.csv").open() as file:
        return [row["url"] for row in csv.DictReader(file)]


def rush(folder: Path, students: int, seconds: float, *, kill: bool) -> dict[str, float]:
    began = time.time()
    out = make_class(folder, students)
    sheets = [answers for _, answers in simulated_sheets(out)]
    # Time to build again, on one core, and to start the server.
    lead = 2 * (time.time() - began) + 5
    due = (datetime.now(timezone.utc) + timedelta(seconds=lead + seconds)).replace(microsecond=0)
    with (folder / "quiz.yaml").open("a") as quiz:
        quiz.write(f"due: {due.isoformat()}\n")
    statquiz.build(folder / "quiz.yaml", out=out)

    def student(url: str, answers: dict[str, str], moment: float) -> tuple[str, float]:
        time.sleep(max(moment - time.time(), 0))
        return receipt_at(url, answers), time.time() - moment

    with running("serve", out, "--port", 0) as (server, _), ThreadPoolExecutor(students) as pool:
        start, chance = max(due.timestamp() - seconds, time.time()), random.Random(0)
        moments = [start + seconds * chance.random() for _ in sheets]
        if kill:
            threading.Timer(start + seconds / 2 - time.time(), server.kill).start()
        receipts, waits = zip(*pool.map(student, links(out), sheets, moments), strict=True)
    with running("serve", out, "--port", 0):
        lost = sum(
            receipt_at(url) != each for url, each in zip(links(out), receipts, strict=True) if each
        )
    return {
        "receipts": sum(map(bool, receipts)),
        "lost": lost,
        "graded": sum(each.status == "graded" for each in statquiz.grade(out).grades),
        "95th percentile (s)": round(float(np.percentile(waits, 95)), 3),
    }


@click.command()
@click.option("--students", default=500, show_default=True)
def main(students: int) -> None:
    for kill in (False, True):
        with tempfile.TemporaryDirectory() as folder:
            found = rush(Path(folder), students, 10, kill=kill)
        click.echo(f"{'Killed half way' if kill else 'Undisturbed'}: {found}")


if __name__ == "__main__":
    main()
