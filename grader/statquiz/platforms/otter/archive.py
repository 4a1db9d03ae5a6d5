"""The zip that `otter run` and `otter grade` take, made by Otter's own generator."""

from __future__ import annotations

import json
import tempfile
import zipfile
from importlib.util import find_spec
from pathlib import Path

from statquiz.errors import InputError
from statquiz.files.shell import install_line
from statquiz.files.writing import MARKER
from statquiz.platforms.autograder.bundle import PINS, bundle_files, zipped
from statquiz.platforms.autograder.r_packages import conda_names
from statquiz.platforms.otter.layout import BUNDLE, STAND_IN_SCRIPT
from statquiz.platforms.targets import ExportFile
from statquiz.storage.ledger import Ledger

_CONFIG = {
    "plugins": [f"{__package__}.plugin.Statquiz"],
    # Marks wait until they are published, and no summary says that tests have passed.
    "show_hidden": True,
    "force_public_test_summary": False,
}
# Otter needs one test file. The plugin puts the real results in its place.
_TEST = (
    'OK_FORMAT = True\ntest = {"name": "quiz", "suites": [{"cases": [{"code": ">>> 1\\n1"}]}]}\n'
)
_RUNNER = f'''"""Runs Otter's autograder with the statquiz that this zip carries."""

import sys
from pathlib import Path

root = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(root / "source" / "files" / "{BUNDLE}" / "lib"))

from otter.run.run_autograder import main

from {__package__}.layout import upload_aside

with upload_aside(root):
    main(str(root))
'''


def make(ledger: Ledger) -> ExportFile:
    if find_spec("otter") is None:
        mend = f"Install it with `{install_line('otter')}`."
        raise InputError("This export needs Otter.", mend)
    carried = bundle_files(ledger) | {MARKER: b""}
    own = carried.get(ledger.folder.name_of(ledger.folder.requirements), b"")
    files = _generated(PINS.read_bytes() + own, conda_names(ledger))
    files["run_otter.py"] = _RUNNER.encode()
    if ledger.blueprint.quiz.language == "r":
        # `otter run` loads no plugin unless it finds a notebook or a Python script to grade.
        files[f"files/{STAND_IN_SCRIPT}"] = b""
    files |= {f"files/{BUNDLE}/{name}": data for name, data in carried.items()}
    next_step = (
        "mark a folder of notebooks with `otter grade -n quiz -a THIS_ZIP FOLDER`, or one with\n"
        "`otter run -a THIS_ZIP SUBMISSION`. Its results hold the solutions, so keep them to\n"
        "yourself until the quiz is over. On Gradescope, publish grades only then."
    )
    return ExportFile(zipped(files), next_step)


def _generated(requirements: bytes, from_conda: list[str]) -> dict[str, bytes]:
    """Otter's language stays Python, in which the plugin runs. R only joins its environment."""
    from otter.generate import main as generate

    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        (scratch / "quiz.py").write_text(_TEST)
        (scratch / "config.json").write_text(json.dumps(_CONFIG))
        (scratch / "requirements.txt").write_bytes(requirements)
        (scratch / "environment.yml").write_text(json.dumps({"dependencies": from_conda}))
        generate(
            tests_dir=name,
            output_path=str(scratch / "out.zip"),
            config=str(scratch / "config.json"),
            requirements=str(scratch / "requirements.txt"),
            environment=str(scratch / "environment.yml"),
            python_version="3.10",
        )
        with zipfile.ZipFile(scratch / "out.zip") as archive:
            return {each: archive.read(each) for each in archive.namelist()}
