"""`check` on the whole bank. `statquiz check --variants 1000` is the full run."""

import pytest

import statquiz
from statquiz.authoring.library import BANK, Library
from statquiz.checks.survey import FEWEST_VARIANTS


@pytest.mark.parametrize("id", Library(BANK).paths)
def test_the_exercise_has_no_fault_and_is_proven(id):
    (checked,) = statquiz.check(id, variants=FEWEST_VARIANTS - 10, course=BANK)
    assert [str(finding) for finding in checked.findings] == []
