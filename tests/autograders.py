"""Gradescope's folders and its two scripts, run here as it runs them."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from dataclasses import dataclass
from datetime import datetime, timezone
from pathlib import Path

import pytest
from filelock import FileLock

import statquiz
from classes import BOXES, Course


def total(results):
    """What Gradescope makes of some results: their score, or else the sum of their tests."""
    return results.get("score", sum(test["score"] for test in results["tests"]))


@dataclass(frozen=True)
class Gradescope:
    """An autograder's folder, as Gradescope lays it out."""

    root: Path
    environment: dict

    def run(self, script):
        command = ["bash", self.root / "source" / script]
        subprocess.run(command, env=self.environment, cwd=self.root, check=True, timeout=500)

    def load(self, course):
        statquiz.export("gradescope", course.out, out=course.folder / "autograder.zip")
        shutil.rmtree(self.root / "source", ignore_errors=True)
        with zipfile.ZipFile(course.folder / "autograder.zip") as archive:
            archive.extractall(self.root / "source")

    def submit(self, files, *students, previous=None, sent=None):
        """Upload files by name. `previous` are the results of the upload before."""
        shutil.rmtree(self.root / "submission", ignore_errors=True)
        for name, content in files.items():
            path = self.root / "submission" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        earlier = {"submission_time": "2025-01-01T10:00:00.5-08:00", "results": previous}
        metadata = {
            "created_at": sent or datetime.now(timezone.utc).isoformat(),
            "users": [{"email": f"s{id}@example.edu", "name": "A", "sid": None} for id in students],
            "previous_submissions": [earlier | {"score": total(previous)}] if previous else [],
        }
        (self.root / "submission_metadata.json").write_text(json.dumps(metadata))
        self.run("run_autograder")
        return json.loads((self.root / "results" / "results.json").read_text())


def otter_output(*words, cwd=None):
    """Run Python for Otter, whose logo and crosses cannot go into a pipe in Windows's encoding."""
    options = {"cwd": cwd, "env": os.environ | {"PYTHONIOENCODING": "utf-8"}, "timeout": 120}
    return subprocess.check_output([sys.executable, *words], encoding="utf-8", **options)


def python_310():
    python = shutil.which(os.environ.get("STATQUIZ_PYTHON310") or "python3.10")
    if not python or subprocess.run([python, "-V"], capture_output=True).returncode:
        pytest.skip("Python 3.10 is not installed; set STATQUIZ_PYTHON310 to one")
    return python


def _autograder_in(root):
    environment = {k: v for k, v in os.environ.items() if not k.startswith("PYTHON")}
    path = f"{Path(python_310()).parent}:/usr/bin:/bin"
    return Gradescope(root, environment | {"AUTOGRADER_DIR": str(root), "PATH": path})


def _image(tmp_path_factory):
    """The folder in which `setup.sh` has run. The first process to need it makes it for all."""
    base = tmp_path_factory.getbasetemp()
    image = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "autograder-image"
    with FileLock(image.with_suffix(".lock")):
        if not (image / "ready").exists():
            course = Course.make(tmp_path_factory.mktemp("course"), exercises={"boxes": BOXES})
            course.build()
            made = _autograder_in(image)
            made.load(course)
            made.run("setup.sh")
            (image / "ready").touch()
    return image


@pytest.fixture(scope="session")
def gradescope(tmp_path_factory, bubblewrap):
    """It has what the real `setup.sh` installed, under Python 3.10 and with no statquiz."""
    made = _autograder_in(root := tmp_path_factory.mktemp("autograder"))
    installed = _image(tmp_path_factory) / "venv"
    shutil.copytree(installed, root / "venv", symlinks=True, copy_function=os.link)
    probe = "import sys, importlib.util as u; print(sys.version_info[:2], u.find_spec('statquiz'))"
    seen = subprocess.check_output([root / "venv/bin/python", "-Ic", probe], text=True)
    assert seen == "(3, 10) None\n"
    return made
