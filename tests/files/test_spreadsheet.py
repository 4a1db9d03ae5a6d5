"""What a spreadsheet is given stays text."""

import pytest

from statquiz.files.spreadsheet import csv_lines


@pytest.mark.parametrize("typed", ["=1+1", "\0=1+1", "=1\0+1"])
def test_a_formula_stays_text_whatever_unseen_character_it_has(typed):
    assert csv_lines([[typed]]) == "'=1+1\r\n"
