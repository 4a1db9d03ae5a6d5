"""What the lower layers load when they are imported."""

import subprocess
import sys

import pytest

TYPESETTING = (
    *("jinja2", "markupsafe", "markdown", "markdown_it", "math_core"),
    *("statquiz.prose", "statquiz.render"),
)


def loaded_by(module):
    program = f"import sys, {module}; print(*sys.modules)"
    return set(subprocess.check_output([sys.executable, "-c", program], text=True).split())


def test_the_marker_loads_no_templates_and_no_markdown():
    loaded = loaded_by("statquiz.marking.marker")
    assert "statquiz.keys.solver" in loaded
    assert not loaded.intersection(TYPESETTING)


def test_a_first_build_loads_nothing_that_only_grading_or_notebooks_need():
    loaded = loaded_by("statquiz.commands.build")
    assert "statquiz.render.page" in loaded
    unneeded = ("grading", "submissions", "storage.record", "render.notebook", "execution.job")
    assert loaded.isdisjoint(f"statquiz.{name}" for name in unneeded)


@pytest.mark.parametrize("module", ["statquiz.formulas.functions", "statquiz.prose.prose"])
def test_formulas_and_prose_know_nothing_of_an_authors_files(module):
    assert "statquiz.authoring" not in loaded_by(module)
