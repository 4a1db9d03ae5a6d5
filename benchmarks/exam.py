"""A class sits a timed exam on loopback: `python -m benchmarks.exam [--students N]`.

Students press Start until 20 seconds before the end, and save every 15 seconds. It ends for all in
the same second. In a second round the server is killed in the middle, and started again.
The exit status is 1 if a request fails, work is lost, a clock moves, or the server is slow.
"""

from __future__ import annotations

import asyncio
import csv
import gc
import random
import resource
import shutil
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from datetime import datetime, timezone
from pathlib import Path
from urllib.parse import urlsplit

import click
import numpy as np

import statquiz
from benchmarks.classes import simulated_sheets, write_course
from benchmarks.exam_page import ExamPage, Request
from benchmarks.load import links
from benchmarks.sites import running
from statquiz.grading.policy import GRACE

_SLOW = 0.5
# Time for the server to start before the first student comes.
_LEAD = 5
_LAST_START = 20


def build_course(folder: Path, students: int) -> dict[str, dict[str, str]]:
    """Build a course with the quiz `exam`, and give what each student will answer, by their ID."""
    write_course(folder, students)
    with (folder / "quiz.yaml").open("a") as quiz:
        quiz.write("time_limit: 50\nopens: 2020-01-01 09:00 UTC\n")
    course = "title: Statistics\nroster: roster.csv\nquizzes:\n  exam: {file: quiz.yaml}\n"
    (folder / "course.yaml").write_text(course)
    statquiz.build(folder / "course.yaml", seed=1)
    return {
        paper.student.id: {label: text for label, text in answers.items() if text}
        for paper, answers in simulated_sheets(folder / "exam")
        if paper.student
    }


def sit_exam(
    folder: Path, sheets: dict[str, dict[str, str]], seconds: int, typing: float, *, kill: bool
) -> dict[str, float]:
    """The figures of one round. The share `typing` of the class types its last answer at zero."""
    zero, chance, log = int(time.time()) + _LEAD + seconds, random.Random(0), list[Request]()
    # The time is set here and not in the quiz, so that both rounds can use one build.
    due = datetime.fromtimestamp(zero, timezone.utc).isoformat()
    rows = "".join(f"{student},exam,{due}\n" for student in sheets)
    (folder / "private" / "students.csv").write_text(f"student,quiz,due\n{rows}")
    serve, before = ("serve", folder / "course.yaml", "--port"), _children_cpu()
    with ExitStack() as servers:
        server, address = servers.enter_context(running(*serve, 0))
        urls = links(folder)
        pages = [ExamPage(f"{url}exam/", log, chance) for url in urls]
        outage = [0.0, 0.0]

        def restart() -> None:
            time.sleep(max(zero - 0.45 * seconds - time.time(), 0))
            outage[0] = time.time()
            server.kill()
            server.wait()
            servers.enter_context(running(*serve, urlsplit(address).port))
            outage[1] = time.time()

        async def whole_class() -> None:
            first = max(zero - seconds, time.time())
            sittings = [
                page.sit(
                    own, chance.uniform(first, zero - _LAST_START), zero, chance.random() < typing
                )
                for page, own in zip(pages, sheets.values(), strict=True)
            ]
            await asyncio.gather(*sittings, *([asyncio.to_thread(restart)] if kill else []))

        asyncio.run(whole_class())
    cpu = _children_cpu() - before
    time.sleep(max(zero + GRACE.total_seconds() + 1 - time.time(), 0))
    answered = [each for each in log if each.status in (200, 303)]
    cut_off = [
        r for r in log if not r.status and r.began < outage[1] and r.began + r.seconds > outage[0]
    ]

    def percentile(is_counted: Callable[[Request], bool], rank: int = 95) -> float:
        waits = [each.seconds for each in answered if is_counted(each)]
        return round(float(np.percentile(waits or [0], rank)), 3)

    return {
        "requests": len(answered),
        "errors": len(log) - len(answered) - len(cut_off),
        "students who lost work": _losses(folder, sheets),
        # A reply's clock is as old as its journey, so the earliest of a page's is the truest.
        "clocks that moved": sum(abs(min(page.zeros) - zero) > 2 for page in pages),
        "95th percentile (s)": percentile(lambda each: True),
        "  of opening and starting": percentile(lambda each: each.kind == "page"),
        "  of saves": percentile(lambda each: each.kind == "save"),
        "saves at zero": sum(each.kind == "at zero" for each in answered),
        "  the slowest (s)": percentile(lambda each: each.kind == "at zero", 100),
        "server down (s)": round(outage[1] - outage[0], 1),
        "  tries made again for that": len(cut_off),
        "server's CPU per request (ms)": round(1000 * cpu / len(answered), 2),
    }


def _losses(folder: Path, sheets: dict[str, dict[str, str]]) -> int:
    """How many students `grade` does not mark on exactly what they typed."""
    results = statquiz.grade(folder / "course.yaml").quizzes["exam"].folder
    marked: dict[str, dict[str, str]] = {}
    with (results / "parts.csv").open(encoding="utf-8-sig", newline="") as file:
        for row in csv.DictReader(file):
            # An apostrophe keeps a spreadsheet from taking an answer for a formula.
            if typed := row["typed"].removeprefix("'"):
                marked.setdefault(row["student"], {})[row["label"]] = typed
    return sum(marked.get(student) != answers for student, answers in sheets.items())


def _children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


@click.command()
@click.option("--students", default=2000, show_default=True)
@click.option("--seconds", default=60, type=click.IntRange(36), help="How long the exam lasts.")
@click.option("--typing", default=0.25, show_default=True, help="The share who type until zero.")
def main(students: int, seconds: int, typing: float) -> None:
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(students + 1000, most % 2**63), most))
    has_failed = False
    with tempfile.TemporaryDirectory() as temporary:
        built, folder = Path(temporary, "built"), Path(temporary, "course")
        sheets = build_course(folder, students)
        shutil.copytree(folder, built, ignore=shutil.ignore_patterns("*.html"))
        for kill in (False, True):
            gc.freeze()  # A pause of the students' own would be taken for the server's.
            found = sit_exam(folder, sheets, seconds, typing, kill=kill)
            click.echo("Killed in the middle" if kill else "Undisturbed")
            click.echo("".join(f"  {name}: {value}\n" for name, value in found.items()))
            faults = ("errors", "students who lost work", "clocks that moved")
            has_failed |= any(map(found.get, faults)) or found["95th percentile (s)"] >= _SLOW
            shutil.rmtree(folder)
            shutil.copytree(built, folder)
    sys.exit(has_failed)


if __name__ == "__main__":
    main()
