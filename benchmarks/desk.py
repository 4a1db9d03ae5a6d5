"""Every page of the instructor's desk in a large course: `python -m benchmarks.desk`.

It follows the desk's own links on a real server, and times one page of each kind: at its first
visit, and again after a student has handed in. It fails if any takes half a second or more.
"""

from __future__ import annotations

import random
import re
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urldefrag, urlencode, urljoin

import click
from bs4 import BeautifulSoup

import statquiz
from benchmarks.classes import CORE, simulated_sheets
from benchmarks.load import OPENER, links
from benchmarks.sites import running
from statquiz.storage.ledger import Ledger
from statquiz.storage.migrations import open_record
from statquiz.submissions.hand_in import online_hand_in

SLOWEST = 0.5
_ESSAY = "title: Essay\nparts:\n  why: {kind: text, ask: Explain., answer: By chance., points: 4}\n"
_BEHIND_FORMS = ("-/bank/?show=two-groups-test&variant=2", "-/bank/new/?pick=two-groups-test")
# One answer in so many is typed unclearly, so that the review queue has work.
_UNCLEAR = 1_000


def make_course(folder: Path, students: int, quizzes: int) -> Path:
    """Everyone has handed in every quiz online. The first has an essay, and is still open."""
    (folder / "exercises").mkdir(parents=True)
    (folder / "exercises" / "essay.yaml").write_text(_ESSAY)
    lines = (f"{n},Student {n},s{n}@example.edu,{'AB'[n % 2]}\n" for n in range(1, students + 1))
    (folder / "roster.csv").write_text("id,name,email,section\n" + "".join(lines))
    names = [f"week{n}" for n in range(1, quizzes + 1)]
    for name in names:
        is_first = name == names[0]
        rules = "opens: 2021-01-01 UTC\n" + "due: 2021-02-01 UTC\n" * (not is_first)
        questions = ", ".join([*CORE, *["essay"] * is_first])
        (folder / f"{name}.yaml").write_text(f"title: {name}\n{rules}questions: [{questions}]\n")
    listed = "".join(f"  {name}: {name}.yaml\n" for name in names)
    (course := folder / "course.yaml").write_text(
        f"title: Term\nroster: roster.csv\nquizzes:\n{listed}"
    )
    chance = random.Random(0)
    for built in statquiz.build(course, seed=1).quizzes.values():
        with Ledger(built.folder) as ledger, open_record(ledger) as record, record.transaction():
            for paper, answers in simulated_sheets(built.folder):
                typed = {
                    k: v + " or 5" * (not chance.randrange(_UNCLEAR))
                    for k, v in answers.items()
                    if v
                }
                if paper.questions[-1].exercise == "essay":
                    typed[paper.questions[-1].parts[0].label] = f"Essay {paper.code}."
                record.add_online(online_hand_in(paper.code, typed, None))
    return course


def visit(address: str, form: dict[str, str] | None = None) -> tuple[float, str]:
    """The seconds that a page takes, and its HTML. A download has none."""
    began = time.perf_counter()
    with OPENER.open(address, urlencode(form).encode() if form else None, 600) as reply:
        is_page = reply.headers.get_content_type() == "text/html"
        body = reply.read()
    return time.perf_counter() - began, body.decode() if is_page else ""


def kinds_of_page(top: str) -> Iterator[tuple[str, str, float]]:
    """Each kind of page that links lead to from `top`, with an address and its first time."""
    waiting, seen = [top, *(top + each for each in _BEHIND_FORMS)], set()
    while waiting:
        address = waiting.pop(0)
        path = re.sub(r"(?<=bank/)[^/?]+|(?<==)[^&]*", "*", address.removeprefix(top))
        kind = re.sub(r"week(?!1/)\d+", "QUIZ", path).replace("week1/", "ESSAY/")
        kind = re.sub(r"[^/?&]*\d[^/?&]*|[^/?&]+\.\w+(?=/)", "*", kind)
        if kind not in seen and address.startswith(top):
            seen.add(kind)
            seconds, page = visit(address)
            yield kind or "(the course)", address, seconds
            anchors = BeautifulSoup(page, "html.parser").select("a[href]")
            waiting += [urldefrag(urljoin(address, str(each["href"]))).url for each in anchors]


def settle(process_id: int) -> float:
    """Wait until the server has marked the class in the background, and say how long that took."""
    import psutil

    began, server = time.perf_counter(), psutil.Process(process_id)
    while server.cpu_percent(3) > 5:
        pass
    return time.perf_counter() - began


@click.command(help=__doc__)
@click.option("--students", default=1_000, show_default=True)
@click.option("--quizzes", default=12, show_default=True)
@click.option("--keep", type=Path, help="Make the course in this folder, or use the one there.")
def main(students: int, quizzes: int, keep: Path | None) -> None:
    with tempfile.TemporaryDirectory() as temporary:
        folder = keep or Path(temporary, "course")
        course = (
            folder / "course.yaml" if folder.exists() else make_course(folder, students, quizzes)
        )
        with running("serve", course, "--port", 0) as (server, _):
            click.echo(f"Marked in the background after the start, in {settle(server.pid):.0f} s.")
            top = (folder / "private" / "instructor-link.txt").read_text().strip()
            urls = links(folder)
            click.echo("First visit (s)  After a hand-in (s)  Page")
            times = []
            for number, (kind, address, first) in enumerate(list(kinds_of_page(top))):
                form = {"1a": f"0.{time.time_ns()}", "action": "submit"}
                visit(f"{urls[number % len(urls)]}week1/", form)
                times += [first, again := visit(address)[0]]
                click.echo(f"{first:15.2f}  {again:19.2f}  {kind}")
    click.echo(f"{len(times) // 2} kinds of page. The slowest took {max(times):.2f} s.")
    raise SystemExit(max(times) >= SLOWEST)


if __name__ == "__main__":
    main()
