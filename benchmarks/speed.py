"""statquiz beside its peers, in one run: `python -m benchmarks.speed [PART ...]`.

Every figure but those of `variants` is for a whole command, start-up included. To time R/exams too,
set REXAMS to a folder of like exercises written for it.
"""

from __future__ import annotations

import compileall
import json
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable, Mapping
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import islice
from pathlib import Path
from statistics import median

import click

import statquiz
import statref
from benchmarks.classes import (
    CORE,
    make_class,
    notebook,
    simulated_sheets,
    write_course,
    write_term,
)
from benchmarks.timing import STATQUIZ, Cost, timed
from benchmarks.variants import slowest_exercises
from statquiz.render.sheet import write_sheet

#: R/exams 2.4-2 on four like exercises, for a run that does not time it.
REXAMS_SECONDS_PER_VARIANT = 0.036
#: A figure is the median of so many runs, where they are short enough.
RUNS = 5
FEW_RUNS = 3
QUIZZES_IN_A_TERM = 12
_OTTER = str(Path(sys.executable).with_name("otter"))


def worked(answers: Mapping[str, str]) -> list[str]:
    """Cells that run a bootstrap, as a student's would, and then give the answers."""
    bootstrap = (
        "np.median(np.random.default_rng().choice(np.arange(12), (10000, 12)), axis=1).std()"
    )
    given = (f"answers[{label!r}] = {text!r}" for label, text in answers.items())
    return ["import numpy as np\nanswers = {}", bootstrap, *given]


@cache
def stock_otter() -> float:
    """Seconds for Otter by itself, timed once for all the parts that compare with it."""
    return time_otter(RUNS)


def time_otter(runs: int) -> float:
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
        seconds = median(timed(*run).seconds for _ in range(runs))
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


def zip_of_sheets(out: Path, students: int | None = None) -> Path:
    """The sheets of a quiz's first so many students, or of all, in a zip beside its folder."""
    with zipfile.ZipFile(file := out.with_suffix(".zip"), "w") as archive:
        for paper, answers in islice(simulated_sheets(out), students):
            archive.writestr(f"{paper.code}.txt", write_sheet(paper, answers))
    return file


def graded(out: Path) -> int:
    return (out / "results" / "grades.csv").read_text().count(",graded")


def build_and_grade(folder: Path, students: int) -> tuple[Cost, Cost]:
    build, out = timed(*STATQUIZ, *write_course(folder, students)), folder / "out"
    if students > 1_000:  # This saves room. A disk may be slow just after it, though.
        shutil.rmtree(out / "papers")
    grade = timed(*STATQUIZ, "grade", out, zip_of_sheets(out))
    assert graded(out) == students
    return build, grade


def sheets(folder: Path) -> None:
    """They take turns, so that a slow spell of the machine falls on all of them."""
    time_otter(1)  # Its first start reads it from the disk.
    runs = [
        (rexams(folder), *build_and_grade(folder / str(run), 1_000), time_otter(1))
        for run in range(RUNS)
    ]
    peers, builds, grades, otters = zip(*runs, strict=True)
    each, peer = median(build.cpu for build in builds) / (1_000 * len(CORE)), median(peers)
    how = "timed here" if "REXAMS" in os.environ else "as timed on another machine"
    click.echo(
        f"build, 1,000 students: {median(build.seconds for build in builds):.1f} s;"
        f" {1000 * each:.2f} ms of CPU a variant,"
        f" {peer / each:.1f} times less than R/exams' {1000 * peer:.0f} ms, {how}"
    )
    seconds = [grade.seconds / 1_000 for grade in grades]
    _against_otter("grade, 1,000 sheets", median(seconds), median(otters))
    ratios = sorted(round(otter / own) for own, otter in zip(seconds, otters, strict=True))
    click.echo(f"grade, 1,000 sheets, each run against the Otter run after it: {ratios}")


def late(folder: Path) -> None:
    """One more student after a build of 1,000, and their sheet after the others are graded."""
    students, sheets = [], []
    for run in range(FEW_RUNS):
        own, out = folder / str(run), folder / str(run) / "out"
        build = timed(*STATQUIZ, *write_course(own, 1_000))
        students.append(timed(*STATQUIZ, *write_course(own, 1_001)).cpu / build.cpu)
        ((paper, answers),) = islice(simulated_sheets(out), 1_000, None)
        (own / "late.txt").write_text(write_sheet(paper, answers))
        grade = timed(*STATQUIZ, "grade", out, zip_of_sheets(out, 1_000))
        sheets.append(timed(*STATQUIZ, "grade", out, own / "late.txt").cpu / grade.cpu)
        assert graded(out) == 1_001
    click.echo(f"build, one late student: {median(students):.2f} of the CPU for 1,000")
    click.echo(f"grade, one late sheet: {median(sheets):.2f} of the CPU for 1,000")


def formats(folder: Path) -> None:
    def build(run: int, format: str) -> float:
        arguments = write_course(folder / f"{format}{run}", 1_000)
        return timed(*STATQUIZ, *arguments, "--format", format).cpu

    ratio = median(build(run, "notebook") / build(run, "html") for run in range(FEW_RUNS))
    click.echo(f"build, 1,000 notebooks: {ratio:.2f} times the CPU for HTML")


def listing(_: Path) -> None:
    runs = [(timed(*STATQUIZ, "list").cpu, timed(*STATQUIZ, "--help").cpu) for _ in range(RUNS)]
    listed, helped = map(median, zip(*runs, strict=True))
    click.echo(f"list: {listed:.2f} s of CPU, {listed / helped:.1f} times that of --help")


def variants(_: Path) -> None:
    core, slowest = slowest_exercises()
    shown = ", ".join(f"{id} {seconds / core:.1f}" for id, seconds in slowest.items())
    click.echo(f"the slowest variants, in core ones of {1000 * core:.2f} ms: {shown}")


def notebooks(folder: Path) -> None:
    out = make_class(folder, 100)
    (folder / "work").mkdir()
    for paper, answers in simulated_sheets(out):
        sources = [f"# paper: {paper.code}", *worked(answers)]
        (folder / "work" / f"{paper.code}.ipynb").write_text(notebook(sources))
    seconds = timed(*STATQUIZ, "grade", out, folder / "work").seconds
    assert graded(out) == 100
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
    runs = sorted(timed(*STATQUIZ, *each, "--format", "pdf").seconds for each in courses)
    span = f"{runs[0]:.1f} to {runs[-1]:.1f}"
    click.echo(f"build, 300 papers and keys as PDF: {median(runs):.1f} s ({span})")


def scale(folder: Path, sizes: tuple[int, ...] = (1_000, 10_000)) -> None:
    for size in sizes:
        _per_student(f"{size:,} students", size, build_and_grade(folder / str(size), size))


def course(folder: Path, sizes: tuple[int, ...] = (1_000, 10_000)) -> None:
    """A whole term is built at once, and graded at once from a zip for each quiz."""
    for size in sizes:
        file = write_term(folder / str(size), size, QUIZZES_IN_A_TERM)
        build = timed(*STATQUIZ, "build", file, "--seed", 1)
        quizzes = [each.parent for each in file.parent.glob("*/papers")]
        with ProcessPoolExecutor() as pool:
            list(pool.map(shutil.rmtree, (out / "papers" for out in quizzes)))
            zips = list(pool.map(zip_of_sheets, quizzes))
        grade = timed(*STATQUIZ, "grade", file, *zips)
        assert sum(map(graded, quizzes)) == size * QUIZZES_IN_A_TERM
        _per_student(f"{size:,} students by {len(quizzes)} quizzes", size, (build, grade))
        shutil.rmtree(file.parent)


def _per_student(what: str, students: int, costs: tuple[Cost, Cost]) -> None:
    for name, cost in zip(("build", "grade"), costs, strict=True):
        click.echo(
            f"{name}, {what}: {1000 * cost.seconds / students:.2f} ms each"
            f" ({1000 * cost.cpu / students:.2f} of CPU), {cost.megabytes:.0f} MB"
        )


def _against_otter(what: str, seconds: float, otter: float | None = None) -> None:
    stock = otter or stock_otter()
    click.echo(
        f"{what}: {1000 * seconds:.1f} ms each,"
        f" {stock / seconds:.1f} times less than stock Otter's {stock:.2f} s"
    )


_Part = Callable[[Path], None]
#: What is run by default: about four minutes on two cores.
USUAL: dict[str, _Part] = {
    "sheets": sheets,
    "variants": variants,
    "late": late,
    "formats": formats,
    "list": listing,
}
PARTS: dict[str, _Part] = {
    **USUAL,
    "notebooks": notebooks,
    "autograder": autograder,
    "pdf": pdf,
    "scale": scale,
    "course": course,
    "huge": lambda folder: scale(folder, (100_000,)),
}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
def main(parts: tuple[str, ...]) -> None:
    """Run the PARTS; by default the first five. `course` needs 10 GB of disk, and `huge` 5 GB."""
    for package in (statquiz, statref):  # As an installer does, or each start would compile them.
        compileall.compile_dir(package.__path__[0], quiet=1)
    for name in parts or USUAL:
        with tempfile.TemporaryDirectory() as folder:
            PARTS[name](Path(folder))


if __name__ == "__main__":
    main()
