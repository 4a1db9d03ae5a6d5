"""Otter's own `grade` and `check`, as its users run them."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from types import SimpleNamespace

import nbformat
import pytest
import yaml
from nbclient import NotebookClient

import statquiz
from autograders import otter_output, python_310
from benchmarks.classes import notebook
from classes import BOOT_SE, BOXES, SPREAD, Course, archive, cells, put, rows

pytestmark = pytest.mark.slow


class Folder:
    """Does for Otter what a container does, with no bubblewrap in it."""

    id = "folder"

    def __init__(self, root, source, python):
        self.root, self.python = root, python
        shutil.copytree(source, root / "source")
        for name in ("submission", "results"):
            (root / name).mkdir()
        (root / "submission_metadata.json").touch()

    def path(self, inside):
        return self.root / inside.removeprefix("/autograder/")

    def run(self):
        command = [self.python, self.root / "source" / "run_otter.py"]
        environment = {"PATH": str(self.python.parent), "HOME": str(self.root)}
        self.done = subprocess.run(command, env=environment, capture_output=True, text=True)

    def remove(self):
        pass


class Docker:
    """The few calls that `otter grade` makes."""

    def __init__(self, scratch, python):
        self.scratch, self.python, self.made = scratch, python, []
        self.container = SimpleNamespace(
            create=self.create,
            copy=self.copy,
            start=Folder.run,
            wait=lambda folder: folder.done.returncode,
            logs=lambda folder: folder.done.stderr,
        )

    def build(self, context, **options):
        shutil.copytree(context, self.scratch / "image")

    def create(self, image, **options):
        root = self.scratch / str(len(self.made))
        self.made.append(Folder(root, self.scratch / "image", self.python))
        return self.made[-1]

    def copy(self, *ends):
        shutil.copyfile(*(end[0].path(end[1]) if isinstance(end, tuple) else end for end in ends))


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    own = {"boxes": BOXES, "spread": SPREAD}
    made = Course.make(tmp_path_factory.mktemp("course"), exercises=own, students=4)
    made.build(formats="notebook")
    statquiz.export("otter", made.out, out=made.folder / "otter.zip")
    return made


@pytest.fixture(scope="module")
def python(course, tmp_path_factory):
    """The zip's own packages, in a folder that only root may enter, as in Otter's image."""
    if sys.platform != "linux" or os.geteuid() != 0:
        pytest.skip("Otter's containers run as root")
    home = tmp_path_factory.mktemp("root")
    subprocess.run([python_310(), "-m", "venv", home / "otter-env"], check=True)
    with zipfile.ZipFile(course.folder / "otter.zip") as made:
        wanted = yaml.safe_load(made.read("environment.yml"))["dependencies"][-1]["pip"]
    python = home / "otter-env" / "bin" / "python"
    subprocess.run([python, "-m", "pip", "install", "--quiet", "--no-compile", *wanted], check=True)
    return python


@pytest.mark.parametrize("ext", ["ipynb", "py", "zip"])
def test_otter_grade_gives_the_marks_that_grade_gives(
    course, python, isolation, tmp_path, monkeypatch, ext
):
    from otter.grade import main as otter_grade

    python.parents[2].chmod(0o700)
    key, codes = course.key(), course.codes()
    peek = f"import os\nif os.path.exists({str(tmp_path / '0/source/files')!r}): answers.clear()"
    work = {
        "001": [
            *cells(codes["001"], {"1a": key["001"]["1a"], "1b": key["001"]["1b"]}),
            BOOT_SE,
            peek,
        ],
        "002": [*cells(codes["002"], {"1a": "5"}), BOOT_SE, peek],
        "003": [*cells(codes["003"], {}), "import datascience as d\nanswers['1a'] = d.x"],
    }
    for id, code in work.items():
        path = tmp_path / "in" / f"{id}.{ext}"
        if ext == "zip":
            archive(path, {"week 1/quiz.ipynb": notebook(code), "__zip_filename__": "quiz.zip"})
        else:
            put(path, notebook(code) if ext == "ipynb" else "\n".join(code))
    monkeypatch.setattr("otter.grade.containers.docker", docker := Docker(tmp_path, python))
    options = {"autograder": str(course.folder / "otter.zip"), "ext": ext, "containers": 1}
    options["summaries"] = True
    otter_grade(name="quiz", paths=[str(tmp_path / "in")], output_dir=str(tmp_path), **options)
    assert [each.done.returncode for each in docker.made] == [0] * 3, docker.made[0].done.stderr
    table = {row["file"][:3]: row for row in rows(tmp_path / "final_grades.csv")}
    totals = {id: table[id]["total_points_earned"] for id in work}
    own = Course(shutil.copytree(course.folder, tmp_path / "own"))
    own.grade(tmp_path / "in")
    assert own.scores() == {"001": 4, "002": 1, "003": "review", "004": "missing"}
    assert totals == {"001": "4.0", "002": "1.0", "003": ""}
    assert [table[id]["1a"] for id in work] == ["2.0", "0.0", ""]
    assert "pip install datascience" in (tmp_path / "grading-summaries" / "003.txt").read_text()


def filled(course, tmp_path):
    folder = shutil.copytree(course.page("001").parent, tmp_path / "paper")
    book = nbformat.read(folder / "quiz.ipynb", 4)
    for cell in book.cells:
        cell.source = cell.source.replace('["1a"] = ...', '["1a"] = 7').replace(
            '["1b"] = ...', '["1b"] = "Z"'
        )
    nbformat.write(book, folder / "quiz.ipynb")
    return folder, book


def test_grader_check_works_beside_another_assignments_tests(course, tmp_path):
    folder, book = filled(course, tmp_path)
    shutil.rmtree(folder / "tests")
    put(folder / "tests" / "q9.py", "OK_FORMAT = True\ntest = {}")
    NotebookClient(book, resources={"metadata": {"path": str(folder)}}).execute()
    checks = [cell for cell in book.cells if cell.source.startswith("grader.check(")]
    said = [json.dumps(cell.outputs) for cell in checks]
    assert ("All test cases passed" in said[0], "one of the letters" in said[1]) == (True, True)


@pytest.mark.parametrize(
    ("more", "words"),
    [([], "one of the letters"), (["-q", "q1a"], "q1a results: All test cases passed!")],
)
def test_otter_check_tests_the_form_of_the_answers(course, tmp_path, more, words):
    folder, _ = filled(course, tmp_path)
    assert words in otter_output("-m", "otter", "check", "quiz.ipynb", *more, cwd=folder)
