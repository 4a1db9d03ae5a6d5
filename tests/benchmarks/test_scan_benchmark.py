"""The benchmark of scanned exams runs, and can fail."""

import numpy as np
import pytest
from click.testing import CliRunner

pytest.importorskip("resource", reason="the benchmarks time commands as only Unix can")

from benchmarks.scans import boxes
from benchmarks.scans.__main__ import main
from benchmarks.scans.digits import handwritten_digits
from benchmarks.scans.exams import run_exams
from statquiz.scans.readings import BoxReading, Seen

pytestmark = pytest.mark.slow


def test_no_digit_is_in_both_halves():
    tuning, test = (np.concatenate(handwritten_digits(half)) for half in ("tuning", "test"))
    assert len({each.tobytes() for each in (*tuning, *test)}) == 5000


def test_two_exams_go_through_grade(tmp_path):
    lines = {line.name: line for line in run_exams(tmp_path, 2, "tuning", 3)}
    assert lines["Pages dropped or given to the wrong student"].figure.startswith("0 of 7 ")
    assert lines["Written answers that lose a mark unseen"].met


def test_a_reader_that_misses_writing_fails_it(monkeypatch):
    def blind(role, writings, **options):
        return [BoxReading("", Seen.EMPTY, sure=True) for _ in writings]

    monkeypatch.setattr(boxes, "read_written", blind)
    monkeypatch.setattr(boxes, "_PAPERS", 1)
    ran = CliRunner().invoke(main, ["--exams", "0", "--wrong", "20", "--half", "tuning"])
    assert ran.exit_code == 1
    assert "26 of 26 (100.00%)" in ran.output
