"""statquiz beside its peers, in one run: `python -m benchmarks.speed [PART ...]`.

Every figure is for a whole command in a new process, start-up included. To time R/exams too,
set REXAMS to a folder of like exercises written for it.
"""

from __future__ import annotations

import json
import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from statistics import median

import click
import psutil

import statquiz
from benchmarks.classes import CORE, make_class, notebook, simulated_sheets, write_course
from statquiz.render.sheet import write_sheet

#: R/exams 2.4-2 on four like exercises, for a run that does not time it.
REXAMS_SECONDS_PER_VARIANT = 0.036
#: A figure is the median of so many runs, where they are short enough.
RUNS = 5
_OTTER = str(Path(sys.executable).with_name("otter"))
_STATQUIZ = (sys.executable, "-m", "statquiz")
_SECONDS_BETWEEN_SAMPLES = 0.2


@dataclass(frozen=True, slots=True)
class Cost:
    seconds: float
    cpu: float
    megabytes: float


def timed(*command: object, environment: Mapping[str, str] | None = None) -> Cost:
    before, start = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    run = partial(subprocess.run, env=environment, capture_output=True, check=True)
    peak = 0
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(run, list(map(str, command)))
        while wait([running], _SECONDS_BETWEEN_SAMPLES).not_done:
            peak = max(peak, _resident_bytes())
        running.result()
    seconds, after = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
    cpu = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return Cost(seconds, cpu, peak / 2**20)


def _resident_bytes() -> int:
    """Of all the command's processes together. A page that two share counts twice."""
    total = 0
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            total += process.memory_info().rss
    return total


def worked(answers: Mapping[str, str]) -> list[str]:
    """Cells that run a bootstrap, as a student's would, and then give the answers."""
    bootstrap = (
        "np.median(np.random.default_rng().choice(np.arange(12), (10000, 12)), axis=1).std()"
    )
    given = (f"answers[{label!r}] = {text!r}" for label, text in answers.items())
    return ["import numpy as np\nanswers = {}", bootstrap, *given]


@cache
def stock_otter() -> float:
    """Seconds for `otter run` with no plugin, on a like notebook with a test for each part."""
    answers = {f"q{number}": "0.5" for number in range(17)}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "tests").mkdir()
        for label in answers:
            case = {"code": f">>> abs(float(answers[{label!r}]) - 0.5) < 0.005\nTrue"}
            test = {"name": label, "suites": [{"cases": [case]}]}
            (folder / "tests" / f"{label}.py").write_text(f"OK_FORMAT = True\ntest = {test!r}")
        (folder / "work.ipynb").write_text(notebook(worked(answers)))
        subprocess.run([_OTTER, "generate"], cwd=folder, check=True)
        run = (_OTTER, "run", "-a", folder / "autograder.zip", "-o", folder, folder / "work.ipynb")
        seconds = median(timed(*run).seconds for _ in range(RUNS))
        tests = json.loads((folder / "results.json").read_text())["tests"]
        assert sum(test.get("score", 0) for test in tests) == len(answers)
        return seconds


def rexams(folder: Path) -> float:
    """CPU seconds for one variant of one exercise, as HTML with no solution."""
    if "REXAMS" not in os.environ:
        return REXAMS_SECONDS_PER_VARIANT
    files = sorted(Path(os.environ["REXAMS"]).glob("*.R[mn][dw]"))
    script = "a <- commandArgs(TRUE); exams::exams2html(a[-1], n=100, dir=a[1], solution=FALSE)"
    return timed("Rscript", "-e", script, folder, *files).cpu / (100 * len(files))


def build_and_grade(folder: Path, students: int) -> tuple[Cost, Cost]:
    build = timed(*_STATQUIZ, *write_course(folder, students))
    with zipfile.ZipFile(folder / "sheets.zip", "w") as archive:
        for paper, answers in simulated_sheets(folder / "out"):
            archive.writestr(f"{paper.code}.txt", write_sheet(paper, answers))
    shutil.rmtree(folder / "out" / "papers")
    grade = timed(*_STATQUIZ, "grade", folder / "out", folder / "sheets.zip")
    assert (folder / "out" / "results" / "grades.csv").read_text().count(",graded") == students
    return build, grade


def sheets(folder: Path) -> None:
    """The two take turns, so that a slow spell of the machine falls on both."""
    runs = [(*build_and_grade(folder / str(run), 1_000), rexams(folder)) for run in range(RUNS)]
    builds, grades, peers = zip(*runs, strict=True)
    each, peer = median(build.cpu for build in builds) / (1_000 * len(CORE)), median(peers)
    how = "timed here" if "REXAMS" in os.environ else "as timed on another machine"
    click.echo(
        f"build, 1,000 students: {median(build.seconds for build in builds):.1f} s;"
        f" {1000 * each:.2f} ms of CPU a variant,"
        f" {peer / each:.1f} times less than R/exams' {1000 * peer:.0f} ms, {how}"
    )
    _against_otter("grade, 1,000 sheets", median(grade.seconds for grade in grades) / 1_000)


def notebooks(folder: Path) -> None:
    out = make_class(folder, 100)
    (folder / "work").mkdir()
    for paper, answers in simulated_sheets(out):
        sources = [f"# paper: {paper.code}", *worked(answers)]
        (folder / "work" / f"{paper.code}.ipynb").write_text(notebook(sources))
    seconds = timed(*_STATQUIZ, "grade", out, folder / "work").seconds
    assert (out / "results" / "grades.csv").read_text().count(",graded") == 100
    _against_otter("grade, 100 notebooks", seconds / 100)


def autograder(folder: Path) -> None:
    """Put Python 3.10 first on the PATH to have Gradescope's."""
    out, root = make_class(folder, 300), folder / "autograder"
    with zipfile.ZipFile(statquiz.export("gradescope", out, out=folder / "a.zip").file) as archive:
        archive.extractall(root / "source")
    environment = {**os.environ, "AUTOGRADER_DIR": str(root)}
    subprocess.run(["bash", root / "source" / "setup.sh"], env=environment, check=True)
    (root / "submission").mkdir()
    costs = []
    for _, (paper, answers) in zip(range(7), simulated_sheets(out), strict=False):
        (root / "submission" / "quiz.ipynb").write_text(notebook(worked(answers)))
        users = [{"email": paper.student and paper.student.email}]
        (root / "submission_metadata.json").write_text(json.dumps({"users": users}))
        costs.append(timed("bash", root / "source" / "run_autograder", environment=environment))
        assert json.loads((root / "results" / "results.json").read_text())["score"] > 0
    peak = max(each.megabytes for each in costs)
    _against_otter(f"run_autograder, a notebook ({peak:.0f} MB)", median(c.seconds for c in costs))


def pdf(folder: Path) -> None:
    courses = (write_course(folder / str(run), 300) for run in range(RUNS))
    runs = sorted(timed(*_STATQUIZ, *each, "--format", "pdf").seconds for each in courses)
    span = f"{runs[0]:.1f} to {runs[-1]:.1f}"
    click.echo(f"build, 300 papers and keys as PDF: {median(runs):.1f} s ({span})")


def scale(folder: Path, sizes: tuple[int, ...] = (1_000, 10_000)) -> None:
    for size in sizes:
        for name, cost in zip(
            ("build", "grade"), build_and_grade(folder / str(size), size), strict=True
        ):
            each = 1000 * cost.seconds / size
            click.echo(f"{name}, {size:,} students: {each:.2f} ms each, {cost.megabytes:.0f} MB")


def _against_otter(what: str, seconds: float) -> None:
    stock = stock_otter()
    click.echo(
        f"{what}: {1000 * seconds:.1f} ms each,"
        f" {stock / seconds:.1f} times less than stock Otter's {stock:.2f} s"
    )


PARTS: dict[str, Callable[[Path], None]] = {
    "sheets": sheets,
    "notebooks": notebooks,
    "autograder": autograder,
    "pdf": pdf,
    "scale": scale,
    "huge": lambda folder: scale(folder, (100_000,)),
}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
def main(parts: tuple[str, ...]) -> None:
    """Run the PARTS; by default all but `huge`, which needs 5 GB of disk."""
    for name in parts or list(PARTS)[:-1]:
        with tempfile.TemporaryDirectory() as folder:
            PARTS[name](Path(folder))


if __name__ == "__main__":
    main()
